package task

import (
	"context"
	"errors"
	"fmt"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/internal/refusal"
	"recess/internal/words"
)

// show puts the game's view between the assignment's heading and, once the version is finished, its result.
func (g Game[G, State]) show(ctx context.Context, req *bot.Request, play Play[G, State]) (bot.Message, error) {
	message, err := g.View(ctx, req, play)
	if err != nil {
		return bot.Message{}, err
	}
	work := play.work
	var linkAdvice string
	if work.NeedsLink {
		linkAdvice = LinkAdvice(req)
	}
	standing := words.Join("\n", standingText(work, req.Arrived), linkAdvice)
	if work.IsFinished {
		// On a phone, only the end of a long message is in sight.
		message.Embeds = append(message.Embeds, bot.Card("", standing))
		standing = ""
	}
	heading := "📚 " + ui.Bold(work.Title) + " · due " + ui.RelativeTime(work.Deadline())
	message.Content = words.Join("\n", heading, standing, message.Content)
	return message, nil
}

// LinkAdvice asks a member to link to the class list.
func LinkAdvice(req *bot.Request) string {
	return "⚠️ Link yourself with " + req.Mention("class join") + ", so that your work gets into the gradebook. " +
		"Your results are kept meanwhile."
}

// standingText says what the member's work has earned, and whether more work would count.
func standingText(work homework.Work, now time.Time) string {
	lateScore, hasLateWork := work.LateScore()
	var onTime, late string
	switch work.Status() {
	case homework.Excused:
		return "You are excused from this homework, so it has no grade."
	case homework.Done:
		score, _ := work.Grade(now)
		onTime = fmt.Sprintf("✅ **Done: %v/%v.** Your best result is saved.", score, work.Points)
	}
	switch {
	case hasLateWork:
		late = fmt.Sprintf("⏰ **Late.** Your result of %v/%v is saved, and counts only if a TA extends the deadline.",
			lateScore, work.Points)
	case !work.IsOpen(now) && !work.IsSettled():
		late = "⏰ The deadline has passed. Work from now on is kept and marked late, and scores only if a TA extends."
	}
	return words.Join("\n", onTime, late)
}

// Refusal is the refusal.Wording for homework that has gone.
func Refusal(err error, style refusal.Style) *refusal.Refusal {
	switch {
	case errors.Is(err, homework.ErrNoAssignment):
		return refusal.NotFound.WithText("That homework has been deleted, so nothing was changed.")
	case errors.Is(err, errNoWork):
		return refusal.NotFound.WithText("Nothing was changed, because your work on this went when you deleted " +
			"your data. " + style.Command(Command) + " starts it again.")
	}
	return nil
}
