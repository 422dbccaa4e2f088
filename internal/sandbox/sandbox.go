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
	Student = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionUseSlashCommands
	TA      = Student | discordgo.PermissionManageMessages | discordgo.PermissionManageServer
)

// A channel forgets its oldest messages past this many.
const historyLength = 200

// User is a person, who has the same permissions in every server.
type User struct {
	ID          string `json:"id"`
	Handle      string `json:"handle"` // typed after an @, so it has no spaces
	Name        string `json:"name"`
	Permissions int64  `json:"-"`
	// Roles are ids. Each counts as allowed, under Integrations, to see every command of a server.
	Roles []string `json:"-"`
}

// DM is the user's direct messages with the bot.
func (u User) DM() Channel { return Channel{ID: "9" + u.ID, Name: "Recess"} }

// Server is a guild.
type Server struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Channel is a text channel or a thread of a server or, with no GuildID, a direct message.
type Channel struct {
	ID      string `json:"id"`
	GuildID string `json:"guildId"`
	Name    string `json:"name"`
	// ParentID makes it a thread of that channel.
	ParentID string `json:"parentId"`
	// BotLacks are permissions that the bot does not have here.
	BotLacks int64 `json:"-"`
}

func (c Channel) discordChannel() *discordgo.Channel {
	channel := &discordgo.Channel{ID: c.ID, Name: c.Name, ParentID: c.ParentID}
	switch {
	case c.ParentID != "":
		channel.Type = discordgo.ChannelTypeGuildPublicThread
	case c.GuildID == "":
		channel.Type = discordgo.ChannelTypeDM
	}
	return channel
}

// Role is a role that every server has.
type Role struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// World is who and what there is. It never changes.
type World struct {
	Servers  []Server  `json:"servers"`
	Users    []User    `json:"users"`
	Channels []Channel `json:"channels"`
	Roles    []Role    `json:"roles"`
}

// Message is a message of the bot's as it stood at one moment.
type Message struct {
	bot.Message
	ID        string
	ChannelID string
	Sent      time.Time
	// Version rises with every change to any message.
	Version int
	// UserID is whose action this answers, and so who sees it if it is private.
	UserID string
	// Command is what they typed, if they typed anything.
	Command string
	// Loading marks the placeholder of a deferred reply.
	Loading bool

	nonce string
	token string // of the interaction whose first answer it is
}

func (m Message) visibleTo(userID string) bool { return !m.Private || m.UserID == userID }

// Discord is the stand-in. It is safe for concurrent use.
type Discord struct {
	World

	mu           sync.Mutex
	handle       func(context.Context, bot.Event)
	commands     map[string][]*discordgo.ApplicationCommand // by server; "" is global
	history      map[string][]*Message                      // by channel, oldest first
	interactions map[string]*interaction                    // by token, while the bot is answering
	uploads      map[string][]byte                          // by URL
	lastID       int64
	version      int
	changed      chan struct{}
}

// New returns a stand-in with no messages, and no bot yet.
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
	d.mu.Lock()
	defer d.mu.Unlock()
	d.handle = handle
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

// The methods below need d.mu to be held.

// newID makes a snowflake. Like Discord's, it starts with the time, so a restart repeats none.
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
	kept := d.history[m.ChannelID]
	if len(kept) == historyLength {
		kept = slices.Delete(kept, 0, 1)
	}
	kept = append(kept, &m)
	d.history[m.ChannelID] = kept
	d.touch(&m)
	return &m
}

func (d *Discord) touch(m *Message) {
	d.version++
	m.Version = d.version
	close(d.changed)
	d.changed = make(chan struct{})
}
