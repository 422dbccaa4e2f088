package gradebookcmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/deadline"
	"recess/class/homework"
	"recess/class/homeworkcmd"
	"recess/class/modcmd"
	"recess/class/moderation"
	"recess/class/roster"
	"recess/class/timezone"
	"recess/internal/words"
)

// earlierError stops an extension that would take time away, until the TA has confirmed it.
type earlierError struct{ present, wanted time.Time }

func (earlierError) Error() string { return "the new deadline is earlier" }

func (c command) extend(ctx context.Context, req *bot.Request) (bot.Message, error) {
	a, err := c.findAssignment(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	if a.WasLive() {
		return bot.Message{}, bot.UserError("Nothing changed, because " + ui.Name(a.Title) + " was a live quiz, " +
			"which can't be done later. " + req.Mention("gradebook excuse") + " lets an absent student off.")
	}
	zone, err := timezone.Of(ctx, c.db, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	student, err := c.findStudentIfAny(ctx, req, req.Text(studentOption))
	if err != nil {
		return bot.Message{}, err
	}
	message, err := c.moveDeadline(ctx, req, a.ID, student, func(present time.Time) (time.Time, error) {
		due, err := deadline.ParseExtension(req.Text(dueOption), present, req.Arrived, zone.Zone)
		switch {
		case err != nil:
			return due, err
		case student != nil && due.Before(a.Due):
			return due, homework.ErrBeforeClass
		case due.Before(present):
			return due, earlierError{present: present, wanted: due}
		}
		return due, nil
	})
	if earlier, ok := errors.AsType[earlierError](err); ok {
		return askToBringForward(a, student, earlier), nil
	}
	return message, err
}

// findStudentIfAny returns nil for empty text, which stands for the whole class.
func (c command) findStudentIfAny(ctx context.Context, req *bot.Request, typed string) (*roster.Student, error) {
	if typed == "" {
		return nil, nil
	}
	student, err := c.findStudent(ctx, req, typed)
	return &student, err
}

func askToBringForward(a homework.Assignment, student *roster.Student, earlier earlierError) bot.Message {
	var reference string
	if student != nil {
		reference = referenceTo(*student)
	}
	id := bot.ControlID(name, actionForward, fmt.Sprintf("%s:%d:%s", a.ID, earlier.wanted.Unix(), reference))
	return bot.Message{
		Content: fmt.Sprintf("Nothing has changed yet, because %s is earlier than the present deadline of %s for %s, "+
			"which is %s. Do you want to take that time away?",
			ui.Time(earlier.wanted), ui.Name(a.Title), whom(student), ui.Time(earlier.present)),
		Rows: ui.ConfirmOrKeep("Bring forward", id, bot.ControlID(name, actionKeep, "")),
	}
}

func whom(student *roster.Student) string {
	if student == nil {
		return "the class"
	}
	return studentName(*student)
}

func (c command) bringForward(ctx context.Context, req *bot.Request) (bot.Message, error) {
	id, rest, _ := strings.Cut(req.Argument, ":")
	digits, reference, _ := strings.Cut(rest, ":")
	seconds, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return bot.Message{}, fmt.Errorf("read a button's id: %w", err)
	}
	due := time.Unix(seconds, 0)
	if !due.After(req.Arrived) {
		return bot.Message{}, bot.UserError("Nothing changed, because " + ui.Time(due) + " is now in the past.")
	}
	student, err := c.findStudentIfAny(ctx, req, reference)
	if err != nil {
		return bot.Message{}, err
	}
	return c.moveDeadline(ctx, req, id, student, func(time.Time) (time.Time, error) { return due, nil })
}

// moveDeadline changes the deadline of one student, or of the class if student is nil.
func (c command) moveDeadline(
	ctx context.Context, req *bot.Request, id string, student *roster.Student, newDeadline homework.NewDeadline,
) (message bot.Message, err error) {
	var changed homework.Changed
	if student == nil {
		changed, err = c.store.ExtendForClass(ctx, class.ActorOf(req), id, newDeadline)
	} else {
		changed, err = c.store.ExtendForOne(ctx, class.ActorOf(req), id, *student, newDeadline)
	}
	if errors.Is(err, moderation.ErrNoChange) {
		return bot.Message{}, bot.UserError("Nothing changed, because that is the deadline already.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	due := changed.After.Deadline()
	outcome := fmt.Sprintf("%s is now due %s (%s) for %s. It was due %s.", ui.Name(changed.After.Title),
		ui.Time(due), ui.RelativeTime(due), whom(student), ui.Time(changed.Before.Deadline()))
	if due.Before(req.Arrived) {
		outcome += "\n⚠️ That is in the past too, so it only accepts work that was done by then. " +
			"A length of time is added to the old deadline."
	}
	var effects, bans string
	if student == nil {
		c.redrawCard(ctx, *changed.After.Assignment)
		effects = "Work done by then counts, even if it was late before. A student with a later deadline keeps it."
		bans = homeworkcmd.WarnOfBans(ctx, c.db, req, due, homeworkcmd.Everyone)
	} else {
		effects = words.Join("\n", effectOnStudent(changed, req.Arrived), unlinkedNote(*student))
		bans = homeworkcmd.WarnOfBans(ctx, c.db, req, due, func(userID string) bool { return userID == student.UserID })
	}
	return modcmd.Report(ctx, c.discord, req, changed.Logged, outcome, effects, bans), nil
}

func effectOnStudent(changed homework.Changed, now time.Time) string {
	before, _ := changed.Before.Grade(now)
	after, _ := changed.After.Grade(now)
	switch {
	case changed.After.IsExcused:
		return "They are excused from it, so they still get no grade."
	case changed.After.Status() == homework.NotSet:
		return "⚠️ It is for " + ui.Name(changed.After.Section) + ", and the class list has them in another section."
	case changed.After.Status() == homework.Done && (after > before || changed.Before.Status() == homework.Late):
		return fmt.Sprintf("Their late work now counts, and scores %v/%v.", after, changed.After.Points)
	}
	return "They see it in `/homework`. I haven't sent them a message."
}

// redrawCard brings an assignment's public card up to date, if it is known where that is.
func (c command) redrawCard(ctx context.Context, a homework.Assignment) {
	if a.MessageID == "" {
		return
	}
	at := bot.MessageRef{ChannelID: a.ChannelID, MessageID: a.MessageID}
	c.bot.Redraw(ctx, at, func(ctx context.Context) (bot.Message, error) {
		latest, err := c.store.Assignment(ctx, a.GuildID, a.ID)
		if errors.Is(err, homework.ErrNoAssignment) {
			return homeworkcmd.DeletedCard(a), nil
		}
		return homeworkcmd.Card(c.bot.Site(), latest), err
	})
}
