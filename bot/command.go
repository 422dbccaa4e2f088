package bot

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot/spec"
)

// Command is a slash command, with the buttons, selects and modals that belong to it.
type Command struct {
	Definition *discordgo.ApplicationCommand
	// Teaches names the idea behind a game, for /help.
	Teaches string
	// Slash has a route for each subcommand, such as "channel allow", or for "" if there are none.
	Slash map[string]Route
	// Controls has a route for each action that ControlID is given.
	Controls map[string]Route
	// Suggest autocompletes the option that Request.Focused names. Discord is given the first 25.
	Suggest func(context.Context, *Request) ([]*discordgo.ApplicationCommandOptionChoice, error)
	// Home finds the server that a request is about, if that may not be the one it
	// came from, as with a pet in a direct message. The handler gets it as Request.HomeID.
	Home func(context.Context, *Request) (guildID string, err error)
	// OpenTo reports whether a user may use the command, for /help, if its default permissions do not settle that.
	OpenTo func(context.Context, *Request) bool
	// Lasting marks a game that /mod end leaves alone, buttons and all, as it does a pet.
	Lasting bool
	// Unguarded marks a command that is no game, and so works whatever the server's rules.
	Unguarded bool
}

// check finds at start-up a subcommand without a route, or a route without a subcommand.
func (c Command) check() error {
	var declared []string
	for _, form := range spec.Forms(c.Definition) {
		declared = append(declared, strings.Join(form.Path[1:], " "))
	}
	slices.Sort(declared)
	if routed := slices.Sorted(maps.Keys(c.Slash)); !slices.Equal(declared, routed) {
		return fmt.Errorf("/%s declares the subcommands %q, but routes %q", c.Definition.Name, declared, routed)
	}
	return nil
}

// ControlID makes the custom id of a button, select or modal. A press reaches the
// command's route for action, with argument in Request.Argument. Ids stay on old
// messages for good, so a route must keep reading every id that it has handed out.
func ControlID(command, action, argument string) string {
	return command + ":" + action + ":" + argument
}

// Handler returns the reply to a request, and sends nothing itself. A UserError or a
// names.Error is shown privately. Any other error is logged, and shown as an apology.
type Handler func(context.Context, *Request) (Message, error)

// UserError is a refusal in markdown, which tells the user what to do next.
type UserError string

func (e UserError) Error() string { return string(e) }

// Route is a handler and where its reply goes. That is fixed before the handler
// runs, because a slow reply is deferred, and a deferral is public or private for good.
type Route struct {
	delivery delivery
	shared   bool
	heavy    bool
	crowd    bool
	readOnly bool
	handle   Handler
	form     func(context.Context, *Request) (Modal, error)
	// privateIf may be nil.
	privateIf func(context.Context, *Request) bool
}

type delivery int

const (
	publicMessage delivery = iota
	privateMessage
	redraw
)

// Public replies with a new message that everyone sees, unless the user set PrivateOption.
func Public(handle Handler) Route { return Route{delivery: publicMessage, handle: handle} }

// Private replies with a new message that only the user sees.
func Private(handle Handler) Route { return Route{delivery: privateMessage, handle: handle} }

// Redraw replaces the message that was pressed. Presses on one message are handled one at a time,
// and those that come while Discord is taking one edit share the next.
func Redraw(handle Handler) Route { return Route{delivery: redraw, handle: handle} }

// Crowd is for the controls of a message that a whole class may press at once. No press waits for another.
// The handler's reply is private, and may be empty. It calls Request.Redraw to bring the message up to date.
// Give every control that redraws such a message a Crowd route, so that the edits stay in order.
func Crowd(handle Handler) Route {
	return Route{delivery: redraw, shared: true, crowd: true, handle: handle}
}

// Form opens a modal. That cannot be deferred, so open must be quick.
func Form(open func(context.Context, *Request) (Modal, error)) Route { return Route{form: open} }

// Shared marks a route whose reply concerns several players, so that quiet mode leaves it public.
func (r Route) Shared() Route {
	r.shared = true
	return r
}

// Heavy marks a route whose handler can keep a core busy for long, as a search or a large picture does.
// Such handlers run one at a time for each member, and apart from the others.
func (r Route) Heavy() Route {
	r.heavy = true
	return r
}

// ReadOnly marks a route that only shows or hands over results. A TA may use it, and its
// autocomplete, while games are paused or in a channel where they are off. Its reply is then private.
func (r Route) ReadOnly() Route {
	r.readOnly = true
	return r
}

// PrivateIf is for a Public route whose handler makes some replies private, unless the user AskedForPublic.
// The check foretells that, so that a slow reply's placeholder is private too. It runs ahead of every queue, so it must be quick.
func (r Route) PrivateIf(check func(context.Context, *Request) bool) Route {
	r.privateIf = check
	return r
}

func (r Route) deliveryFor(req *Request) delivery {
	switch {
	case r.delivery == redraw && req.messageID != "":
		return redraw
	case r.delivery == privateMessage || req.Private():
		return privateMessage
	default:
		return publicMessage
	}
}

const privateOption = "private"

// PrivateOption lets the user keep the reply of a Public route to themselves.
func PrivateOption() *discordgo.ApplicationCommandOption {
	return &discordgo.ApplicationCommandOption{
		Type:        discordgo.ApplicationCommandOptionBoolean,
		Name:        privateOption,
		Description: "Show it only to you",
	}
}
