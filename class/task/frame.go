package task

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/taskweb"
	"recess/internal/refusal"
	"recess/internal/words"
)

// show puts the game's view between the assignment's heading and, once the version is finished, its result.
func (g Game[G, State]) show(ctx context.Context, req *bot.Request, play Play[G, State]) (bot.Message, error) {
	message, err := g.View(ctx, req, play)
	if err != nil {
		return bot.Message{}, err
	}
	work := play.Work
	var linkAdvice string
	if work.NeedsLink {
		linkAdvice = LinkAdvice(req)
	}
	standing := words.Join("\n", work.Outcome(req.Arrived), linkAdvice)
	if work.IsFinished {
		// On a phone, only the end of a long message is in sight.
		message.Embeds = append(message.Embeds, bot.Card("", standing))
		standing = ""
	}
	heading := "📚 " + ui.Bold(work.Title) + " · due " + ui.RelativeTime(work.Deadline())
	link := req.Site.Link("Do it on the website", taskweb.AssignmentPath(work.GuildID, work.ID))
	heading = words.Join(" · ", heading, link)
	message.Content = words.Join("\n", heading, standing, message.Content)
	return message, nil
}

// LinkAdvice asks a member to link to the class list.
func LinkAdvice(req *bot.Request) string {
	return "⚠️ Link yourself with " + req.Mention("class join") + ", so that your work gets into the gradebook. " +
		"Your results are kept meanwhile."
}

// Refusal is the refusal.Wording for homework that has gone, or that is not the member's.
func Refusal(err error, style refusal.Style) *refusal.Refusal {
	if other, ok := errors.AsType[OtherSectionError](err); ok {
		return refusal.Forbidden.WithText("That homework is for " + style.Name(other.Section) + ", and the " +
			"class list has you in another section. " + style.Command(Command) + " lists yours. " +
			"If the list is wrong, please tell a TA.")
	}
	switch {
	case errors.Is(err, homework.ErrNoAssignment):
		return refusal.NotFound.WithText("That homework has been deleted, so nothing was changed.")
	case errors.Is(err, homework.ErrNoWork):
		return refusal.NotFound.WithText("Nothing was changed, because your work on this went when you deleted " +
			"your data. " + style.Command(Command) + " starts it again.")
	}
	return nil
}
