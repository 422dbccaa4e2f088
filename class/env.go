package class

import (
	"context"
	"log/slog"
	"time"

	"recess/bot"
	"recess/class/homework"
	"recess/class/lesson"
	"recess/internal/config"
	"recess/internal/draw"
	"recess/internal/store"
	"recess/session"
)

// Env is what Recess lends to every feature.
type Env struct {
	Settings config.Config
	Log      *slog.Logger
	DB       *store.DB
	Sessions *session.Store
	Homework *homework.Store
	// Drawing is the pool that draws the pictures of all the games, a few at a time.
	Drawing *draw.Pool
	Staff   Staff
	// Discord makes the calls that a handler needs besides its reply, such as a download.
	Discord bot.Messenger
	// Bot is built from the features, so it is not ready while an Opener runs. A handler or a chore may call it.
	Bot Bot
	// NewTimer adds a histogram of durations to the metrics.
	NewTimer func(name string) (record func(time.Duration))
}

// Bot is what a feature can ask of the running *bot.Bot, outside any reply.
type Bot interface {
	Redraw(ctx context.Context, at bot.MessageRef, view bot.View)
	WaitForHeavyTurn(ctx context.Context, userID string) (done func(), err error)
	Mention(path string) string
	Site() bot.Site
	OpenDM(ctx context.Context, userID string) (channelID string, err error)
	Post(ctx context.Context, channelID, nonce string, message bot.Message) error
	// Guilds lists the ids of the servers that the bot is in.
	Guilds(ctx context.Context) ([]string, error)
	// IsOnline reports whether users can reach the bot just now.
	IsOnline() bool
}

// Explainer returns what puts the buttons under the Explain of the feature with a name.
func (e Env) Explainer(game string) lesson.Explainer {
	return lesson.Explainer{Game: game, IsTA: e.Staff.IsTA}
}

// Shard is the share of the servers that this process serves.
func (e Env) Shard() store.Shard {
	return store.Shard{ID: e.Settings.ShardID, Count: e.Settings.ShardCount}
}
