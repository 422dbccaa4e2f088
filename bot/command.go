package bot

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot/spec"
)

// Command is a slash command, with the buttons, selects and modals that belong to it.
type Command struct {
	// Definition is the name, description and options that are registered with Discord.
	Definition *discordgo.ApplicationCommand
	// Teaches names the idea behind a game, for /help.
	Teaches string
	// Intro is set for a command that has a line and a start button on the first screen of /help.
	Intro *Intro
	// Slash has a route for each subcommand, such as "channel allow". A command without subcommands uses the key "".
	Slash map[string]Route
	// Controls has a route for each button, select and modal. The key is the action that was given to ControlID.
	Controls map[string]Route
	// Suggest autocompletes the option that Request.Focused names. Discord is given the first 25 choices.
	Suggest func(context.Context, *Request) ([]*discordgo.ApplicationCommandOptionChoice, error)
	// Home finds the server that a request is about, which the handler gets as Request.HomeID. Set it only if
	// that can differ from the server that the request came from, as it does for a pet in a direct message.
	Home func(context.Context, *Request) (guildID string, err error)
	// OpenTo looks up a user's rights, and returns a test of which keys of Slash /help should list for them.
	// If OpenTo is nil, the default permissions decide.
	OpenTo func(context.Context, *Request) (mayUse func(subcommand string) bool)
	// Lasting marks a game, such as a pet, that /mod end leaves alone and whose buttons it does not remove.
	Lasting bool
	// Unguarded marks a command that is not a game, and so works whatever the server's rules.
	Unguarded bool
	// AnyChannel marks a command whose replies are all private, and which works even where games are off.
	// A mute or a pause still stops it.
	AnyChannel bool
}

// check finds at start-up a subcommand without a route, a route without a subcommand, or a missing start button.
func (c Command) check() error {
	var declared []string
	for _, form := range spec.Forms(c.Definition) {
		declared = append(declared, strings.Join(form.Path[1:], " "))
	}
	slices.Sort(declared)
	if routed := slices.Sorted(maps.Keys(c.Slash)); !slices.Equal(declared, routed) {
		return fmt.Errorf("/%s declares the subcommands %q, but routes %q", c.Definition.Name, declared, routed)
	}
	if c.Intro != nil && !c.Controls[ActionLaunch].asCommand {
		return fmt.Errorf("/%s has an Intro, but no AsCommand route for its start button", c.Definition.Name)
	}
	return nil
}

// ControlID makes the custom id of a button, select or modal. A press reaches the
// command's route for action, with argument in Request.Argument. Ids stay on old
// messages for good, so a route must keep reading every id that it has handed out.
func ControlID(command, action, argument string) string {
	return command + ":" + action + ":" + argument
}

// Handler returns the reply to a request, and sends nothing itself. A refusal, such as a
// UserError, is shown privately. Any other error is logged, and shown as an apology.
type Handler func(context.Context, *Request) (Message, error)

// WithCheck tests the user's rights before each run of a handler, a form's opener or an autocomplete.
// That Discord hides a command is not enough: admins can unhide it, and its buttons and forms outlast the rights
// of whoever opened them.
func WithCheck[Result any](
	require func(context.Context, *Request) error, run func(context.Context, *Request) (Result, error),
) func(context.Context, *Request) (Result, error) {
	return func(ctx context.Context, req *Request) (none Result, err error) {
		if err := require(ctx, req); err != nil {
			return none, err
		}
		return run(ctx, req)
	}
}

// UserError is a refusal in markdown, which tells the user what to do next.
type UserError string

func (e UserError) Error() string { return string(e) }

// Route is a handler, together with where its reply goes. Make one with Public, Private, Redraw, Crowd or Form.
//
// The destination is fixed before the handler runs, because a slow reply is deferred,
// and a deferral is public or private for good.
type Route struct {
	delivery   delivery
	shared     bool
	heavy      bool
	crowd      bool
	readOnly   bool
	asCommand  bool
	alwaysOpen bool
	handle     Handler
	form       func(context.Context, *Request) (Modal, error)
	// formUnless names an option without which the route opens its form. Only OrForm sets it.
	formUnless string
	// privateIf may be nil.
	privateIf func(context.Context, *Request) bool
}

// delivery is where a reply goes.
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

// Redraw replaces the message that was pressed. Presses on one message are handled one at a time.
// The presses that arrive while an edit is on its way to Discord share the next edit.
func Redraw(handle Handler) Route { return Route{delivery: redraw, handle: handle} }

// Crowd is for the controls of a message that a whole class may press at once. No press waits for another.
//
// The handler's reply is private, and may be empty. The handler calls Request.Redraw to update the message,
// which is then edited at most once every Options.RedrawGap, and once more at the end.
// Give every control that redraws such a message a Crowd route, so that the edits stay in order.
func Crowd(handle Handler) Route {
	return Route{delivery: redraw, shared: true, crowd: true, handle: handle}
}

// Form opens a modal. A modal cannot be deferred, so open must return within 2 seconds.
func Form(open func(context.Context, *Request) (Modal, error)) Route { return Route{form: open} }

// OrForm makes a slash command open a modal, as Form does, when the user leaves out an option.
func (r Route) OrForm(option string, open func(context.Context, *Request) (Modal, error)) Route {
	r.form, r.formUnless = open, option
	return r
}

// ErrSkipForm is what the opener of a FormFirst route returns when it has nothing to ask.
var ErrSkipForm = errors.New("no form is needed")

// FormFirst makes a route open a modal, as Form does. If open returns ErrSkipForm, the route's handler answers.
func (r Route) FormFirst(open func(context.Context, *Request) (Modal, error)) Route {
	r.form = open
	return r
}

func (r Route) opensForm(req *Request) bool { return r.form != nil && req.Text(r.formUnless) == "" }

// Shared marks a route whose reply concerns several players, so that quiet mode leaves the reply public.
// The limit on a student's public messages still applies.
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

// ReadOnly marks a route that only shows or exports results. A TA may use the route, and its autocomplete,
// while games are paused or in a channel where games are off. The reply is then private.
func (r Route) ReadOnly() Route {
	r.readOnly = true
	return r
}

// AlwaysOpen marks a route that is no play, in a command that has some. It works whatever the server's rules.
func (r Route) AlwaysOpen() Route {
	r.alwaysOpen = true
	return r
}

// PrivateIf is for a Public route whose handler makes some replies private. check predicts whether this reply
// will be private, so that the placeholder of a slow reply is private too. check is skipped if
// Request.AskedForPublic is true. It runs ahead of every queue, so it must be quick.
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
