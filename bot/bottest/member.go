package bottest

import (
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
)

// Member is a person in a channel. Doing what Discord's client would not allow,
// such as pressing a button that is not there, ends the test.
type Member struct {
	room   *Room
	member sandbox.Member
}

// ID returns the member's user id.
func (m Member) ID() string { return m.member.User.ID }

// InOtherChannel returns the same person in another channel of the same server.
func (m Member) InOtherChannel() Member { return m.in(m.room.discord.Channels[1]) }

// InThread returns the same person in a thread of the main server's games channel.
func (m Member) InThread() Member { return m.in(m.room.discord.Channels[3]) }

// InOtherServer returns the same person in another server.
func (m Member) InOtherServer() Member { return m.in(m.room.discord.Channels[2]) }

// Beside returns the same person in another member's channel.
func (m Member) Beside(other Member) Member { return m.in(other.member.Channel) }

// InDM returns the same person in a direct message with the bot.
func (m Member) InDM() Member { return m.in(m.member.User.DM()) }

// With returns the same person with other permissions and roles.
// Any role lets the person see the commands that are hidden by default.
func (m Member) With(permissions int64, roles ...string) Member {
	m.member.User.Permissions, m.member.User.Roles = permissions, roles
	return m
}

// Becomes is like With, but Discord also gives the new roles when it is asked, as it is by the website.
func (m Member) Becomes(permissions int64, roles ...string) Member {
	m = m.With(permissions, roles...)
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	m.room.roles[[2]string{m.member.Channel.GuildID, m.ID()}] = m.member.User.AllRoles()
	return m
}

// BecomesOwner hands the member their channel's server. An owner has every permission, without any role.
func (m Member) BecomesOwner() Member {
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	m.room.owners[m.member.Channel.GuildID] = m.ID()
	return m.Overwritten(discordgo.PermissionAll, 0)
}

// Overwritten returns the same person, in a channel whose overwrites allow and deny them some permissions.
func (m Member) Overwritten(allow, deny int64) Member {
	m.member.Channel.Allows, m.member.Channel.Denies = allow, deny
	return m
}

// Called returns the same person with another display name.
func (m Member) Called(name string) Member {
	m.member.User.Name = name
	return m
}

// WhereBotLacks returns the same person, with the bot short of some permissions in their channel.
func (m Member) WhereBotLacks(permissions int64) Member {
	m.member.Channel.BotLacks = permissions
	return m
}

// CloseDMs makes Discord refuse the bot's direct messages to the member.
func (m Member) CloseDMs() {
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	m.room.closedDMs[m.member.User.DM().ID] = true
}

// Leaves makes Discord say that the member is not in their channel's server.
func (m Member) Leaves() {
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	m.room.left[[2]string{m.member.Channel.GuildID, m.ID()}] = true
}

func (m Member) in(channel sandbox.Channel) Member {
	m.member.Channel = channel
	return m
}

// Type runs a command, such as "/bracket 64" or "/guess mode:liar".
func (m Member) Type(line string, files ...bot.File) View {
	m.room.t.Helper()
	outcome, err := m.member.Run(m.room.t.Context(), line, files...)
	return m.viewOutcome(outcome, err, View{})
}

// Press presses the button that has a label or an emoji.
// It uses the message as it looked in view, however stale that is by now.
func (m Member) Press(view View, label string) View {
	m.room.t.Helper()
	id := view.message.ButtonID(label)
	if id == "" {
		m.room.t.Fatalf("no button %q among %q on:\n%s", label, view.Buttons(), view.Text())
		return View{}
	}
	outcome, err := m.in(view.channel).member.Press(m.room.t.Context(), view.message, id)
	return m.in(view.channel).viewOutcome(outcome, err, view)
}

// Select picks values in the select that has this placeholder.
func (m Member) Select(view View, placeholder string, values ...string) View {
	m.room.t.Helper()
	for _, component := range slices.Concat(view.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok && menu.Placeholder == placeholder {
			outcome, err := m.in(view.channel).member.Press(m.room.t.Context(), view.message, menu.CustomID, values...)
			return m.in(view.channel).viewOutcome(outcome, err, view)
		}
	}
	m.room.t.Fatalf("no select %q on:\n%s", placeholder, view.Text())
	return View{}
}

// Submit fills the fields of the modal in view, in order.
func (m Member) Submit(view View, values ...string) View {
	m.room.t.Helper()
	if view.Modal == nil {
		m.room.t.Fatalf("want a modal, got:\n%s", view.Text())
		return View{}
	}
	outcome, err := m.in(view.channel).member.Submit(m.room.t.Context(), *view.Modal, view.openedFrom, values...)
	return m.in(view.channel).viewOutcome(outcome, err, View{message: sandbox.Message{ID: view.openedFrom}})
}

// Suggestions lists what Discord offers after a half-typed line: commands, options or values.
func (m Member) Suggestions(line string) []string {
	m.room.t.Helper()
	completion, err := m.member.Complete(m.room.t.Context(), line)
	if err != nil {
		m.room.addProblem("no suggestions: " + err.Error())
	}
	var labels []string
	for _, suggestion := range completion.Suggestions {
		labels = append(labels, suggestion.Label)
	}
	return labels
}

// Completed returns a half-typed line with its first suggestion taken.
func (m Member) Completed(line string) string {
	m.room.t.Helper()
	completion, err := m.member.Complete(m.room.t.Context(), line)
	if err != nil {
		m.room.t.Fatalf("no suggestions for %q: %v", line, err)
	}
	if len(completion.Suggestions) == 0 {
		m.room.t.Fatalf("no suggestions for %q", line)
		return ""
	}
	return completion.Suggestions[0].Line
}

// Sees lists the messages that the member can see in the channel, oldest first.
func (m Member) Sees() []View {
	var views []View
	for _, message := range m.member.Messages() {
		views = append(views, m.room.view(message, m.member.Channel))
	}
	return views
}

// Newest returns the last message that the member can see in the channel, such as the aside after a reply.
func (m Member) Newest() View {
	seen := m.Sees()
	return seen[len(seen)-1]
}

// Posts lists the messages in the channel that the bot sent unasked, oldest first.
func (m Member) Posts() []View {
	return slices.DeleteFunc(m.Sees(), func(v View) bool { return v.message.UserID != "" })
}

// viewOutcome returns the last message that an action showed, or an empty View if there was no answer.
// It prefers a new message to a redraw of the pressed message, since View.Now can show the redraw.
// It leaves out an aside, which Newest returns.
func (m Member) viewOutcome(outcome sandbox.Outcome, err error, pressed View) View {
	m.room.t.Helper()
	if errors.Is(err, sandbox.ErrNoAnswer) {
		m.room.addProblem(err.Error())
	} else if err != nil {
		m.room.t.Fatal(err)
	}
	var last sandbox.Message
	for _, shown := range outcome.Shown {
		if last.ID == "" || last.ID == pressed.message.ID || shown.ID != pressed.message.ID {
			last = shown
		}
		if shown.Aside != nil {
			break
		}
	}
	view := m.room.view(last, m.member.Channel)
	view.Modal, view.openedFrom = outcome.Modal, pressed.message.ID
	return view
}

// PressAll presses buttons one after another, each on the reply to the last.
func (m Member) PressAll(view View, labels ...string) View {
	m.room.t.Helper()
	for _, label := range labels {
		view = m.Press(view, label)
	}
	return view
}
