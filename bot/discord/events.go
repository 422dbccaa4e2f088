package discord

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// newGatewaySession makes a discordgo.Session that identifies when it is first opened, and resumes after that.
func (c *Client) newGatewaySession(ctx context.Context, handle func(context.Context, bot.Event)) *discordgo.Session {
	installLogHook()
	session := c.newSession(ctx, "Bot "+c.options.Token)
	session.LogLevel = discordgo.LogWarning // the level at which the hook hears why a connection ended
	session.ShouldReconnectOnError = false
	session.StateEnabled = false
	session.Compress = false
	session.Identify.Intents = discordgo.IntentsGuilds
	session.ShardID = c.options.ShardID
	session.ShardCount = c.options.ShardCount

	// Handlers run in order, and some while Open holds the session's lock. So none may block or call the session.
	session.SyncEvents = true
	session.AddHandler(forbidIdentify)
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if created, ok := event.Struct.(*discordgo.InteractionCreate); ok {
			go c.deliver(ctx, handle, bot.Event{Interaction: created.Interaction, Raw: event.RawData})
		}
	})
	return session
}

// forbidIdentify runs as Open ends, and keeps the session from ever identifying again. discordgo has no setting
// for that, but it checks its shard before each Identify. With an impossible shard it sends nothing, and logs
// ErrWSShardBounds, which the log hook takes as news of an Invalid Session.
func forbidIdentify(session *discordgo.Session, _ *discordgo.Connect) {
	session.ShardID = 2
	session.ShardCount = 2
}

func (c *Client) deliver(ctx context.Context, handle func(context.Context, bot.Event), event bot.Event) {
	// discordgo passes on an event that it could not decode, with parts missing.
	if event.Interaction == nil || event.ID == "" || event.Data == nil {
		c.options.Log.Warn("could not read an interaction")
		return
	}
	defer func() {
		if value := recover(); value != nil {
			text := c.redact(fmt.Sprint(value), event.Token)
			c.options.Log.Error("panic while handling an interaction", "panic", text, "stack", string(debug.Stack()))
		}
	}()
	handle(ctx, event)
}
