package homeworkcmd

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"log/slog"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/homework"
	"recess/class/modcmd"
	"recess/class/task"
	"recess/internal/sleep"
	"recess/internal/store"
)

const (
	// lookInterval is how often the chore looks for reminders, and how long it waits after Discord has failed it.
	lookInterval = time.Minute
	// sendGap spaces out a class's reminders, because Discord blocks a bot that opens many direct messages at once.
	sendGap = 500 * time.Millisecond
)

// reminders takes students' requests for a direct message a day before a deadline, and sends those messages.
// A request follows the student's own deadline, and is deleted once it has been answered.
type reminders struct {
	log     *slog.Logger
	store   *homework.Store
	discord bot.Messenger
	shard   store.Shard
	added   sleep.Alarm
}

func newReminders(env class.Env) reminders {
	return reminders{
		log: env.Log, store: env.Homework, discord: env.Discord, shard: env.Shard(),
		added: sleep.NewAlarm(),
	}
}

func reminderOf(req *bot.Request) homework.Reminder {
	return homework.Reminder{GuildID: req.GuildID, UserID: req.UserID, AssignmentID: req.Argument}
}

// add answers Remind me.
func (r reminders) add(ctx context.Context, req *bot.Request) (bot.Message, error) {
	work, err := r.store.Load(ctx, req.GuildID, req.UserID, req.Argument)
	if err != nil {
		return bot.Message{}, err
	}
	title, due := ui.Name(work.Title), ui.RelativeTime(work.Deadline())
	switch {
	case work.Status() == homework.NotSet:
		return bot.Message{}, task.OtherSectionError{Section: work.Section}
	case work.IsSettled():
		return bot.Note("No reminder is needed: you have nothing left to do for " + title + "."), nil
	case !work.IsOpen(req.Arrived):
		return bot.Note("It is too late for a reminder: " + title + " was due " + due + "."), nil
	case !work.RemindAt().After(req.Arrived):
		return bot.Note("It is too late for a reminder a day ahead: " + title + " is due " + due + "."), nil
	}
	if err := r.store.AddReminder(ctx, reminderOf(req)); err != nil {
		return bot.Message{}, err
	}
	if time.Until(work.RemindAt()) < lookInterval {
		r.added.Ring()
	}
	return bot.Message{
		Content: "🔔 I'll remind you of " + title + " once, on " + ui.Time(work.RemindAt()) +
			", unless you have full marks by then. It is a direct message, so allow those from this server.",
		Rows: []bot.Row{{ui.Button("Don't remind me", bot.ControlID(name, actionUnremind, work.ID))}},
	}, nil
}

func (r reminders) cancel(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return bot.Message{Content: "I won't remind you."}, r.store.DropReminder(ctx, reminderOf(req))
}

func (r reminders) chore() class.Chore {
	return class.Chore{Name: "send homework reminders", Do: r.sendDue, Wake: r.added, NeedsDiscord: true}
}

// sendDue sends the reminders that are due, and says how long to wait before looking again.
// Each shard sends those of its own servers, so no two processes send the same one.
func (r reminders) sendDue(ctx context.Context) (wait time.Duration, err error) {
	nextLook := time.Now().Add(lookInterval)
	requests, err := r.store.RemindersBy(ctx, nextLook)
	if err != nil {
		return lookInterval, err
	}
	for _, request := range requests {
		if !r.shard.Serves(request.GuildID) {
			continue
		}
		notBefore, err := r.answer(ctx, request)
		if failure, ok := errors.AsType[*bot.APIError](err); ok {
			r.log.Warn("could not send a homework reminder, and will try again", "error", err)
			return max(lookInterval, failure.RetryAfter), nil
		}
		if err != nil {
			return lookInterval, err
		}
		if !notBefore.IsZero() && notBefore.Before(nextLook) {
			nextLook = notBefore
		}
	}
	return time.Until(nextLook), nil
}

// answer sends a reminder or drops it, unless it is too early. It then returns when the reminder is due.
func (r reminders) answer(ctx context.Context, request homework.Reminder) (notBefore time.Time, err error) {
	// A class's reminders take minutes to send, and a student may cancel theirs meanwhile.
	isWanted, err := r.store.HasReminder(ctx, request)
	if err != nil {
		return time.Time{}, err
	}
	if !isWanted {
		return time.Time{}, nil
	}
	work, err := r.store.Load(ctx, request.GuildID, request.UserID, request.AssignmentID)
	if errors.Is(err, homework.ErrNoAssignment) {
		return time.Time{}, nil // the request has just gone with its assignment
	}
	if err != nil {
		return time.Time{}, err
	}
	if work.RemindAt().After(time.Now()) {
		return work.RemindAt(), nil
	}
	if !work.IsOpen(time.Now()) || work.IsSettled() || work.Status() == homework.NotSet {
		return time.Time{}, r.store.DropReminder(ctx, request)
	}
	return time.Time{}, r.send(ctx, request, work)
}

// send keeps the request if Discord may take the message later. The nonce keeps a retry from sending it twice.
func (r reminders) send(ctx context.Context, request homework.Reminder, work homework.Work) error {
	nonce := fnv.New64a()
	_, _ = fmt.Fprint(nonce, request, work.Deadline().Unix()) // a hash takes any write
	// A stop waits for this one message, which could otherwise be sent again after the restart.
	sending := context.WithoutCancel(ctx)
	err := r.discord.SendDM(sending, request.UserID, fmt.Sprintf("hw%x", nonce.Sum64()), r.message(ctx, work))
	if failure, ok := errors.AsType[*bot.APIError](err); ok && failure.MayPassLater() {
		return err
	}
	// Any other failure is a member who takes no direct messages, or who has left.
	if err := r.store.DropReminder(sending, request); err != nil {
		return err
	}
	return sleep.For(ctx, sendGap)
}

func (r reminders) message(ctx context.Context, work homework.Work) bot.Message {
	server := modcmd.ServerName(ctx, r.discord, work.GuildID)
	return bot.Message{Content: fmt.Sprintf(
		"🔔 Here is the reminder that you asked for: the homework %s is due %s, on %s. To do it, use `/homework` in %s.",
		ui.Bold(work.Title), ui.RelativeTime(work.Deadline()), ui.Time(work.Deadline()), server)}
}
