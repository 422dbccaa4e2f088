// Package sandbox is a stand-in for Discord that lives in memory. The bot sees a
// bot.Session that refuses what Discord refuses, and a Member does what Discord's
// client lets a person do. The test kit and the playground are both built on it.
package sandbox

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// The permissions of an ordinary member, and of a TA.
const (
	Student = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionSendMessagesInThreads | discordgo.PermissionUseSlashCommands
	TA = Student | discordgo.PermissionManageMessages | discordgo.PermissionManageServer
)

// historyLength is how many public messages a channel keeps, and how many private ones. They are counted apart,
// so that the private answers to a crowd do not push out the message that the crowd is pressing.
const historyLength = 1000

// User is a person, whose roles give them the same permissions in every server.
type User struct {
	ID          string `json:"id"`
	Handle      string `json:"handle"` // typed after an @, so it has no spaces
	Name        string `json:"name"`
	Permissions int64  `json:"-"`
	// Roles are the ids of the user's roles. Any role lets the user see every command of a server,
	// as if it had been allowed under Integrations.
	Roles []string `json:"-"`
	// IsSimulated marks a user whom a program plays.
	IsSimulated bool `json:"isSimulated"`
}

// DM returns the channel of the user's direct messages with the bot.
func (u User) DM() Channel { return Channel{ID: "9" + u.ID, Name: "Recess"} }

// Server is a Discord server, which the API calls a guild.
type Server struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Channel is a text channel or a thread of a server or, with no GuildID, a direct message.
type Channel struct {
	ID      string `json:"id"`
	GuildID string `json:"guildId"`
	Name    string `json:"name"`
	// ParentID is set for a thread, and is the id of the channel that the thread is in.
	ParentID string `json:"parentId"`
	// BotLacks are permissions that the bot does not have here.
	BotLacks int64 `json:"-"`
	// Allows and Denies are the channel's permission overwrites for the member who is looking at it.
	Allows, Denies int64 `json:"-"`
}

// Type returns the channel's type in Discord's API.
func (c Channel) Type() discordgo.ChannelType {
	switch {
	case c.ParentID != "":
		return discordgo.ChannelTypeGuildPublicThread
	case c.GuildID == "":
		return discordgo.ChannelTypeDM
	}
	return discordgo.ChannelTypeGuildText
}

func (c Channel) discordChannel() *discordgo.Channel {
	return &discordgo.Channel{ID: c.ID, Name: c.Name, Type: c.Type(), ParentID: c.ParentID}
}

// Role is a role that every server has.
type Role struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// World lists the servers, people, channels and roles of a sandbox. It never changes.
type World struct {
	Servers  []Server  `json:"servers"`
	Users    []User    `json:"users"`
	Channels []Channel `json:"channels"`
	Roles    []Role    `json:"roles"`
}

// Channel finds a server's channel by its id. Any other id is taken to be a direct message's.
func (w World) Channel(id string) Channel {
	if i := slices.IndexFunc(w.Channels, func(c Channel) bool { return c.ID == id }); i >= 0 {
		return w.Channels[i]
	}
	return Channel{ID: id}
}

// Discord is an in-memory model of Discord, which implements bot.Session. It is safe for concurrent use.
type Discord struct {
	World

	mu           sync.Mutex
	handle       func(context.Context, bot.Event)
	deadline     time.Duration                              // for an interaction's first answer
	tokenGrace   time.Duration                              // how long a token works after handle has returned
	commands     map[string][]*discordgo.ApplicationCommand // by server; "" is global
	history      map[string][]*Message                      // by channel, oldest first
	interactions map[string]*interaction                    // by token, while the bot is answering
	uploads      map[string][]byte                          // by URL
	lastID       int64
	version      int
	changed      chan struct{}
}

// New returns a Discord with no messages, and no bot yet.
func New(world World) *Discord {
	d := &Discord{
		World:        world,
		commands:     map[string][]*discordgo.ApplicationCommand{},
		history:      map[string][]*Message{},
		interactions: map[string]*interaction{},
		uploads:      map[string][]byte{},
		changed:      make(chan struct{}),
	}
	for _, channel := range world.Channels {
		d.history[channel.ID] = nil
	}
	for _, user := range world.Users {
		d.history[user.DM().ID] = nil
	}
	return d
}

// Connect sends the interactions from now on to handle, which returns once it has answered.
func (d *Discord) Connect(handle func(context.Context, bot.Event)) {
	d.ConnectRemote(handle, discordgo.InteractionDeadline, 0)
}

// ConnectRemote is like Connect, for a bot in another process. handle cannot know when that bot has finished, so an
// interaction's token works for tokenGrace after handle has returned. The first answer is due within deadline.
func (d *Discord) ConnectRemote(handle func(context.Context, bot.Event), deadline, tokenGrace time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.handle, d.deadline, d.tokenGrace = handle, deadline, tokenGrace
}

// Changed returns a channel that is closed at the next change to any message.
func (d *Discord) Changed() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.changed
}

// Message returns a message as it is now.
func (d *Discord) Message(channelID, id string) (Message, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if m := d.find(channelID, id); m != nil {
		return *m, true
	}
	return Message{}, false
}

// DeleteMessage deletes one of the bot's messages, as a moderator can.
func (d *Discord) DeleteMessage(channelID, id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if m := d.find(channelID, id); m != nil {
		d.remove(m)
	}
}

// DeleteChannel deletes a channel with its messages.
func (d *Discord) DeleteChannel(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, m := range slices.Clone(d.history[id]) {
		d.remove(m)
	}
	delete(d.history, id)
}

// The methods below need d.mu to be held.

// newID makes an id. Like Discord's ids, it starts with the time, so no id is repeated after a restart.
func (d *Discord) newID() string {
	const discordEpoch = 1420070400000
	d.lastID = max(d.lastID+1, (time.Now().UnixMilli()-discordEpoch)<<22)
	return strconv.FormatInt(d.lastID, 10)
}

func (d *Discord) find(channelID, id string) *Message {
	for _, m := range slices.Backward(d.history[channelID]) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (d *Discord) add(m Message) *Message {
	m.ID, m.Sent = d.newID(), time.Now()
	d.history[m.ChannelID] = trimHistory(append(d.history[m.ChannelID], &m), m.Private)
	d.markChanged(&m)
	return &m
}

// trimHistory drops the private message, or the public one, that a new message has put past historyLength.
func trimHistory(history []*Message, isPrivate bool) []*Message {
	count := 0
	for i, m := range slices.Backward(history) {
		if m.Private == isPrivate {
			count++
		}
		if count > historyLength {
			return slices.Delete(history, i, i+1)
		}
	}
	return history
}

func (d *Discord) remove(m *Message) {
	d.history[m.ChannelID] = slices.DeleteFunc(d.history[m.ChannelID], func(other *Message) bool { return other == m })
	m.deleted = true
	d.markChanged(m)
}

func (d *Discord) markChanged(m *Message) {
	d.version++
	m.Version = d.version
	close(d.changed)
	d.changed = make(chan struct{})
}
