package bottest

import (
	"slices"
	"strings"

	"recess/bot"
	"recess/bot/sandbox"
)

// View is a message as it looked when a member saw it, or a modal.
type View struct {
	bot.Message
	Modal *bot.Modal

	room       *Room
	message    sandbox.Message
	channel    sandbox.Channel
	openedFrom string
}

func (r *Room) view(message sandbox.Message, channel sandbox.Channel) View {
	return View{Message: message.Message, room: r, message: message, channel: channel}
}

// Now returns the same message as it looks at this moment.
func (v View) Now() View {
	message, _ := v.room.discord.Message(v.channel.ID, v.message.ID)
	return v.room.view(message, v.channel)
}

// Text returns the content and all the text of the embeds, as markdown.
func (v View) Text() string { return v.message.Text() }

// Code returns the text inside the first code block.
func (v View) Code() string {
	_, rest, _ := strings.Cut(v.Text(), "```\n")
	code, _, _ := strings.Cut(rest, "\n```")
	return code
}

// Buttons lists the labels of the buttons that can be pressed.
func (v View) Buttons() []string {
	var labels []string
	for _, button := range v.message.Buttons() {
		labels = append(labels, button.Label)
	}
	return labels
}

// Shows ends the test unless the message's text contains every wanted string.
func (v View) Shows(wanted ...string) View {
	v.room.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(v.Text(), want) {
			v.room.t.Fatalf("want %q in:\n%s", want, v.Text())
		}
	}
	return v
}

// Lacks ends the test if the message's text contains any unwanted string.
func (v View) Lacks(unwanted ...string) View {
	v.room.t.Helper()
	for _, text := range unwanted {
		if strings.Contains(v.Text(), text) {
			v.room.t.Fatalf("want no %q in:\n%s", text, v.Text())
		}
	}
	return v
}

// Offers ends the test unless exactly these buttons can be pressed.
func (v View) Offers(labels ...string) View {
	v.room.t.Helper()
	if !slices.Equal(v.Buttons(), labels) {
		v.room.t.Fatalf("want the buttons %q, got %q on:\n%s", labels, v.Buttons(), v.Text())
	}
	return v
}

// IsPrivate ends the test unless only the member sees the message.
func (v View) IsPrivate() View {
	v.room.t.Helper()
	if !v.Private {
		v.room.t.Fatalf("want a private message, got:\n%s", v.Text())
	}
	return v
}

// IsPublic ends the test unless everyone in the channel sees the message.
func (v View) IsPublic() View {
	v.room.t.Helper()
	if v.Private || v.message.ID == "" {
		v.room.t.Fatalf("want a public message, got:\n%s", v.Text())
	}
	return v
}
