package sandbox

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

var _ bot.Session = (*Discord)(nil)

// interaction is one action of a member's, while the bot is answering it.
type interaction struct {
	kind     discordgo.InteractionType
	sent     time.Time
	template Message  // the starting point for each new message in answer
	source   *Message // the message that was pressed
	original *Message // the message that EditResponse edits
	answered bool
	outcome  Outcome
}

func refuse(status, code int, reason string) error {
	return &bot.APIError{Status: status, Code: code, Reason: reason}
}

func invalid(err error) error {
	return refuse(http.StatusBadRequest, discordgo.ErrCodeInvalidFormBody, err.Error())
}

func unknownMessage() error {
	return refuse(http.StatusNotFound, discordgo.ErrCodeUnknownMessage, "unknown message")
}

func expiredToken() error {
	return refuse(http.StatusUnauthorized, discordgo.ErrCodeInvalidWebhookTokenProvided,
		"the interaction's token has expired")
}

func (i *interaction) allows(response discordgo.InteractionResponseType) bool {
	suggesting := i.kind == discordgo.InteractionApplicationCommandAutocomplete
	switch response {
	case discordgo.InteractionResponseChannelMessageWithSource,
		discordgo.InteractionResponseDeferredChannelMessageWithSource:
		return !suggesting
	case discordgo.InteractionResponseUpdateMessage, discordgo.InteractionResponseDeferredMessageUpdate:
		return i.source != nil
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		return suggesting
	case discordgo.InteractionResponseModal:
		return !suggesting && i.kind != discordgo.InteractionModalSubmit
	}
	return false
}

// Respond implements bot.Session.
func (d *Discord) Respond(_ context.Context, to *discordgo.Interaction, response bot.Response) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	i := d.interactions[to.Token]
	switch {
	case i != nil && i.answered:
		return refuse(http.StatusBadRequest, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged,
			"already acknowledged")
	case i == nil || time.Since(i.sent) > d.deadline:
		return refuse(http.StatusNotFound, discordgo.ErrCodeUnknownInteraction,
			"unknown interaction: the first answer is due within 3 s")
	case !i.allows(response.Type):
		return invalid(fmt.Errorf("response type %d cannot answer interaction type %d", response.Type, i.kind))
	case response.Type == discordgo.InteractionResponseUpdateMessage && i.source.deleted:
		return unknownMessage()
	}
	if err := response.Check(); err != nil {
		return invalid(err)
	}

	i.answered, i.outcome.Acknowledged = true, time.Since(i.sent)
	switch response.Type {
	case discordgo.InteractionResponseChannelMessageWithSource:
		i.original = d.addReply(i, response.Message)
	case discordgo.InteractionResponseDeferredChannelMessageWithSource:
		placeholder := i.template
		placeholder.Private, placeholder.Loading = response.Message.Private, true
		i.original = d.add(placeholder)
	case discordgo.InteractionResponseUpdateMessage:
		i.original = i.source
		d.editOriginal(i, response.Message)
	case discordgo.InteractionResponseDeferredMessageUpdate:
		i.original = i.source
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		i.outcome.Choices = response.Choices
	case discordgo.InteractionResponseModal:
		i.outcome.Modal = &response.Modal
	}
	return nil
}

// EditResponse implements bot.Session.
func (d *Discord) EditResponse(_ context.Context, to *discordgo.Interaction, message bot.Message) error {
	return d.withAnswered(to, message.Check(), func(i *interaction) error {
		if i.original == nil || i.original.deleted {
			return unknownMessage()
		}
		d.editOriginal(i, message)
		return nil
	})
}

// DeleteResponse implements bot.Session.
func (d *Discord) DeleteResponse(_ context.Context, to *discordgo.Interaction) error {
	return d.withAnswered(to, nil, func(i *interaction) error {
		if i.original == nil || i.original.deleted {
			return unknownMessage()
		}
		d.remove(i.original)
		i.original = nil
		return nil
	})
}

// ResponseID implements bot.Session.
func (d *Discord) ResponseID(_ context.Context, to *discordgo.Interaction) (id string, err error) {
	err = d.withAnswered(to, nil, func(i *interaction) error {
		if i.original == nil || i.original.deleted {
			return unknownMessage()
		}
		id = i.original.ID
		return nil
	})
	return id, err
}

// FollowUp implements bot.Session.
func (d *Discord) FollowUp(_ context.Context, to *discordgo.Interaction, message bot.Message) error {
	return d.withAnswered(to, message.Check(), func(i *interaction) error {
		if i.original != nil && i.original.Loading {
			d.editOriginal(i, message) // as on Discord, this fills the placeholder, which stays public if it was
		} else {
			d.addReply(i, message)
		}
		return nil
	})
}

// withAnswered calls act if an interaction has been answered, and its token still works.
// limitErr is the result of checking the message that act will send, if there is one.
func (d *Discord) withAnswered(to *discordgo.Interaction, limitErr error, act func(*interaction) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	i := d.interactions[to.Token]
	switch {
	case i == nil || !i.answered:
		return refuse(http.StatusNotFound, discordgo.ErrCodeUnknownWebhook,
			"unknown webhook: the interaction has no first answer")
	case time.Since(i.sent) > spec.TokenLife:
		return expiredToken()
	case limitErr != nil:
		return invalid(limitErr)
	}
	return act(i)
}

// addReply posts a new message in answer to an interaction.
func (d *Discord) addReply(i *interaction, content bot.Message) *Message {
	m := i.template
	m.Message = content
	added := d.add(m)
	i.outcome.Shown = append(i.outcome.Shown, *added)
	return added
}

// editOriginal replaces the interaction's original message. An edit cannot change who sees a message.
func (d *Discord) editOriginal(i *interaction, content bot.Message) {
	content.Private = i.original.Private
	i.original.Message, i.original.Loading = content, false
	d.markChanged(i.original)
	i.outcome.Shown = append(i.outcome.Shown, *i.original)
}
