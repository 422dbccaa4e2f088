package petcmd

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/games/pet/pets"
)

// notifier sends pets' alerts through Discord.
type notifier struct {
	bot class.Bot
}

func (n notifier) OpenDM(ctx context.Context, userID string) (string, error) {
	channelID, err := n.bot.OpenDM(ctx, userID)
	return channelID, classify(err, false)
}

func (n notifier) Notify(ctx context.Context, alert pets.Alert) error {
	return classify(n.bot.Post(ctx, alert.ChannelID, alert.ID, alertMessage(alert, n.bot.Site(), n.bot.Mention)), true)
}

func classify(err error, posting bool) error {
	failure, ok := errors.AsType[*bot.APIError](err)
	if ok && failure.Code == discordgo.ErrCodeCannotSendMessagesInVoiceChannel { // now "a non-text channel", such as a forum
		return pets.ErrTakesNoMessages
	}
	if !ok || !failure.Temporary() && failure.Code != discordgo.ErrCodeOpeningDirectMessagesTooFast {
		return err
	}
	return &pets.TemporaryError{Err: err, RetryAfter: failure.RetryAfter, MayHaveArrived: posting && failure.Unanswered()}
}

// alertMessage has its news in the content, which is what a phone's notification shows.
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
		lines = append(lines, fmt.Sprintf("⚠️ Your %s %s is %s.", p.Kind, ui.Name(p.Name), needs(news.Hungry, news.Bored)))
	}

	message := bot.Message{Rows: groupControls(h.Owner, living)}
	if len(living) == 1 {
		message = card(site, h, living[0], "")
	}
	if len(living) == 0 {
		where := "your class's server"
		if alert.PlayIn != "" {
			where = "<#" + alert.PlayIn + ">"
		}
		lines = append(lines, "You can adopt another with "+mention("pet adopt")+" in "+where+".")
	}
	if len(living) != 1 && h.MissedAlert { // a card says so itself
		lines = append(lines, missedAlert)
	}
	hint := mention("pet alerts") + " moves or stops these alerts."
	if !alert.Direct {
		lines[0], message.Pings = "<@"+h.UserID+"> "+lines[0], []string{h.UserID}
		if h.Alerts == pets.DM {
			hint = "I couldn't send you a direct message. " + hint
		}
	}
	message.Content = strings.Join(append(lines, "-# "+hint), "\n")
	return message
}
