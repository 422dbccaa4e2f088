package petcmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/games/pet/pets"
	"recess/internal/words"
)

// notifier is the pets.Notifier that sends alerts through Discord.
type notifier struct {
	bot class.Bot
}

// OpenDM returns the channel for direct messages to a user.
func (n notifier) OpenDM(ctx context.Context, userID string) (string, error) {
	channelID, err := n.bot.OpenDM(ctx, userID)
	return channelID, toDeliveryError(err, false)
}

// Notify posts an alert. The alert's id is the nonce, so that Discord drops a repeated post.
func (n notifier) Notify(ctx context.Context, alert pets.Alert) error {
	message := alertMessage(alert, n.bot.Site(), n.bot.Mention)
	err := n.bot.Post(ctx, alert.ChannelID, alert.ID, message)
	return toDeliveryError(err, true)
}

// toDeliveryError turns an error from Discord into the error that tells package pets whether to try again.
// isPost says that the failed request was the alert itself, which may have arrived even though no answer did.
func toDeliveryError(err error, isPost bool) error {
	failure, ok := errors.AsType[*bot.APIError](err)
	if !ok {
		return err
	}
	switch {
	case failure.Code == discordgo.ErrCodeCannotSendMessagesInVoiceChannel:
		// Despite its name, this code stands for any channel that takes no text, such as a forum.
		return pets.ErrTakesNoMessages
	case failure.MayPassLater():
		return &pets.TemporaryError{
			Err:            err,
			RetryAfter:     failure.RetryAfter,
			MayHaveArrived: isPost && failure.Unanswered(),
		}
	default:
		return err
	}
}

// alertMessage words an alert. The news goes in the message's content, because a phone's notification shows that.
func alertMessage(alert pets.Alert, site bot.Site, mention func(command string) string) bot.Message {
	h := alert.Household
	var lines []string
	var living []pets.Pet
	for _, news := range alert.News {
		p := news.Pet
		if news.Died {
			lines = append(lines, fmt.Sprintf("%s Your %s %s has died of hunger.", p.Face(), p.Kind, ui.Name(p.Name)))
			continue
		}
		living = append(living, p)
		needs := needsText(news.Hungry, news.Bored)
		lines = append(lines, fmt.Sprintf("⚠️ Your %s %s is %s.", p.Kind, ui.Name(p.Name), needs))
	}

	var message bot.Message
	switch len(living) {
	case 0:
		lines = append(lines, adoptAgainText(alert, mention), missedAlertNote(h))
	case 1:
		message = textCard(site, h, living[0], "") // the card has its own note about a missed alert
	default:
		message.Rows = groupControls(h.Owner, living)
		lines = append(lines, missedAlertNote(h))
	}

	hint := mention("pet alerts") + " moves or stops these alerts."
	if !alert.Direct {
		lines[0] = ui.Mention(h.UserID) + " " + lines[0]
		message.Pings = []string{h.UserID}
		if h.Alerts == pets.DM {
			hint = "I couldn't send you a direct message. " + hint
		}
	}
	lines = append(lines, "-# "+hint)
	message.Content = words.Join("\n", lines...)
	return message
}

// adoptAgainText tells an owner whose pets have died where to adopt another.
func adoptAgainText(alert pets.Alert, mention func(command string) string) string {
	where := "your class's server"
	if alert.PlayIn != "" {
		where = "<#" + alert.PlayIn + ">"
	}
	return "You can adopt another with " + mention("pet adopt") + " in " + where + "."
}
