package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"recess/bot/spec"
	"recess/internal/refusal"
)

const (
	apology        = "Sorry, something went wrong on my side. Please try again."
	busy           = "Sorry, I'm too busy just now, so I haven't done that. Please try again in a moment."
	restarting     = "I'm restarting, so I haven't done that. Please try again in a moment."
	unknownRequest = "I don't know that command or button. It may be from another version of Recess."

	handlerTimeout = 30 * time.Second
	// shutdownReplyTime is the last part of a shutdown, which is kept for sending replies.
	shutdownReplyTime = 3 * time.Second
)

// Options are a Bot's settings.
type Options struct {
	Log *slog.Logger
	// UserRate is how many actions a second one user may keep up.
	// 0 turns off both that limit and the limit on a user's public messages.
	UserRate float64
	// RedrawGap is the least time between two edits of a message with Crowd routes.
	RedrawGap time.Duration
	// Site is where links to the website lead.
	Site Site
	// Refusals word the errors that handlers return.
	Refusals refusal.Wordings
	// Guard may be nil, for a bot with no moderation.
	Guard Guard
	// IsTA says who may post without limit. It may be nil.
	IsTA func(context.Context, *Request) (bool, error)
	// Meter may be nil.
	Meter Meter
	// Seen is told of each interaction from inside a server, which proves that its user is a member. It may be nil.
	Seen func(guildID, userID, username string)
}

// Meter records how well the bot keeps up.
type Meter interface {
	// Acknowledged records the time from an interaction's arrival until Discord accepted its first answer.
	Acknowledged(after time.Duration)
	// TurnedAway records an interaction that the bot was too busy for.
	TurnedAway()
}

type noMeter struct{}

func (noMeter) Acknowledged(time.Duration) {}
func (noMeter) TurnedAway()                {}

// Bot answers interactions. Call Handle from any number of goroutines.
type Bot struct {
	session     Session
	log         *slog.Logger
	guard       Guard
	refusals    refusal.Wordings
	meter       Meter
	seen        func(guildID, userID, username string)
	isTA        func(context.Context, *Request) (bool, error)
	site        Site
	redrawGap   time.Duration
	definitions []*discordgo.ApplicationCommand
	commands    map[string]Command
	commandIDs  atomic.Pointer[map[string]string] // by name; empty until Register succeeds
	roleCache   roleCache

	quietServers sync.Map // from a server's id to what the guard last said of quiet mode there

	recent       *recentActivity
	posts        *postCounts // nil if there is no limit
	inFlight     inFlight
	messageLocks keyedLock // orders the presses that redraw each message
	channelLocks keyedLock // orders the redraws that go through each channel
	memberLocks  keyedLock // orders each member's heavy work
	handlerSlots *semaphore.Weighted
	heavySlots   *semaphore.Weighted
	editor       editor

	// working is the context of every handler, and of every wait for a handler's turn.
	working     context.Context
	stopWorking context.CancelFunc
	busyWarning rate.Sometimes
}

// New makes a bot. It fails if a command's definition and routes do not agree.
func New(session Session, commands []Command, options Options) (*Bot, error) {
	recent, err := newRecentActivity(options.UserRate)
	if err != nil {
		return nil, err
	}
	b := &Bot{
		session:      session,
		log:          cmp.Or(options.Log, slog.Default()),
		guard:        options.Guard,
		refusals:     options.Refusals,
		meter:        cmp.Or[Meter](options.Meter, noMeter{}),
		seen:         options.Seen,
		isTA:         options.IsTA,
		site:         options.Site,
		redrawGap:    options.RedrawGap,
		commands:     map[string]Command{},
		roleCache:    newRoleCache(session),
		recent:       recent,
		handlerSlots: newHandlerSlots(),
		heavySlots:   newHeavySlots(),
		busyWarning:  rate.Sometimes{Interval: time.Minute},
	}
	b.commandIDs.Store(new(map[string]string))
	b.working, b.stopWorking = context.WithCancel(context.Background())
	if options.UserRate != 0 {
		if b.posts, err = newPostCounts(); err != nil {
			return nil, err
		}
	}
	for _, command := range commands {
		if err := command.check(); err != nil {
			return nil, err
		}
		b.commands[command.Definition.Name] = command
		b.definitions = append(b.definitions, command.Definition)
	}
	return b, spec.Commands(b.definitions)
}

// Handle answers one interaction, and returns when the answer has been sent.
// It finishes a move even if ctx ends, and it never panics.
func (b *Bot) Handle(ctx context.Context, event Event) {
	defer logPanic(b.log)
	if event.Interaction == nil || event.ID == "" || b.recent.isRepeat(event.ID) {
		return
	}
	admission := b.inFlight.enter()
	defer b.inFlight.leave(admission)
	ctx = context.WithoutCancel(ctx)
	req := newRequest(event, *b.commandIDs.Load())
	req.Site, req.roleCache, req.refusals = b.site, b.roleCache, b.refusals
	if b.seen != nil && req.GuildID != "" {
		b.seen(req.GuildID, req.UserID, req.Username)
	}
	out := &sender{session: b.session, log: b.log, meter: b.meter, to: event.Interaction, arrived: req.Arrived}
	route, known := b.route(req)
	req.out, req.IsReadOnly, req.alwaysOpen = out, route.readOnly, route.alwaysOpen
	req.IsForAnyChannel = b.commands[req.command].AnyChannel
	if route.asCommand {
		req.treatAsCommand()
	}

	var err error
	isAutocomplete := event.Type == discordgo.InteractionApplicationCommandAutocomplete
	switch {
	case admission == dropped, admission == refusedBusy && isAutocomplete:
		b.meter.TurnedAway()
		return
	case isAutocomplete:
		err = b.suggest(ctx, req, out)
	case admission == refusedBusy:
		err = out.send(ctx, b.busyNote())
	case admission == refusedStopping:
		err = out.send(ctx, Note(restarting))
	case !b.Allow(req.UserID):
		err = out.send(ctx, Note(refusal.TooFast))
	case !known:
		err = out.send(ctx, Note(unknownRequest))
	case route.opensForm(req):
		err = b.openForm(ctx, req, route, out)
	default:
		err = b.reply(ctx, req, route, out)
	}
	if err != nil {
		b.log.Error("could not answer", "route", req.command+" "+req.action, "error", err)
	} else if b.log.Enabled(ctx, slog.LevelDebug) {
		b.log.Debug("answered", "route", req.command+" "+req.action, "took", time.Since(out.arrived))
	}
}

// Allow counts one action by a user, and reports whether the user is within Options.UserRate.
// The website calls it too, so that both share one count.
func (b *Bot) Allow(userID string) bool { return b.recent.allow(userID) }

// Shutdown turns new interactions away, and waits for those in flight or until ctx ends. Shortly before
// ctx's deadline, it gives up the moves that are still not made, so that there is time to tell their players.
func (b *Bot) Shutdown(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok {
		defer time.AfterFunc(time.Until(deadline)-shutdownReplyTime, b.stopWorking).Stop()
	}
	return b.inFlight.drain(ctx)
}

func (b *Bot) route(req *Request) (Route, bool) {
	routes := b.commands[req.command].Slash
	if req.isControl {
		routes = b.commands[req.command].Controls
	}
	route, known := routes[req.action]
	return route, known && req.UserID != ""
}

func (b *Bot) openForm(ctx context.Context, req *Request, route Route, out *sender) error {
	modal, err := runWithoutDeferral(ctx, b, req, route.form)
	if errors.Is(err, ErrSkipForm) {
		return b.reply(ctx, req, route, out)
	}
	if err != nil {
		return out.send(ctx, b.noteFor(req, err))
	}
	err = out.respond(ctx, Response{Type: discordgo.InteractionResponseModal, Modal: modal})
	return out.apologiseIfRefused(ctx, err)
}

// suggest answers an autocomplete. It does not count towards the user's rate, which typing would use up.
// Discord cannot show an error there, so a failure offers no choices.
func (b *Bot) suggest(ctx context.Context, req *Request, out *sender) error {
	response := Response{Type: discordgo.InteractionApplicationCommandAutocompleteResult}
	var err error
	if suggest := b.commands[req.command].Suggest; suggest != nil {
		response.Choices, err = runWithoutDeferral(ctx, b, req, suggest)
		response.Choices = response.Choices[:min(len(response.Choices), spec.MaxChoices)]
	}
	if errors.As(req.AsUserError(err), new(UserError)) {
		err = nil
	}
	return errors.Join(err, out.respond(ctx, response))
}

func (b *Bot) busyNote() Message {
	b.meter.TurnedAway()
	b.busyWarning.Do(func() { b.log.Warn("too busy; turning some commands and presses away") })
	return Note(busy)
}

func (b *Bot) noteFor(req *Request, err error) Message {
	if refused, ok := errors.AsType[UserError](req.AsUserError(err)); ok {
		return Note(string(refused))
	}
	b.log.Error("handler failed", "route", req.command+" "+req.action, "error", err)
	return Note(apology)
}

// runSafely runs a command's code under a time limit, and turns a panic into an error.
func runSafely[T any](ctx context.Context, run func(context.Context) (T, error)) (result T, err error) {
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return run(ctx)
}

// logPanic is deferred at the top of a goroutine, where a panic would end the process.
func logPanic(log *slog.Logger) {
	if p := recover(); p != nil {
		log.Error("panic while answering", "panic", p, "stack", string(debug.Stack()))
	}
}
