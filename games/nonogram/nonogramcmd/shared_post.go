package nonogramcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/singleflight"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramweb"
	"recess/internal/draw"
	"recess/internal/names"
	"recess/internal/store"
)

// sharer posts the puzzles that are drawn on the website. It is the nonogramweb.Discord.
//
// It posts only where the author could have started a public game just now: Discord must let them write there,
// and the TAs' rules must allow games. The website's guard has dealt with mutes and pauses.
type sharer struct {
	boards  *nonograms.Store
	db      *store.DB
	discord bot.Messenger
	lookups *bot.Lookups
	bot     class.Bot
	drawing *draw.Pool
	// posting lets the two requests of a double click share one post.
	posting singleflight.Group
}

func newSharer(env class.Env, boards *nonograms.Store) *sharer {
	return &sharer{
		boards: boards, db: env.DB, discord: env.Discord, lookups: bot.NewLookups(env.Discord),
		bot: env.Bot, drawing: env.Drawing,
	}
}

// Name returns a member's name, or "" if they have left or Discord does not say.
func (s *sharer) Name(ctx context.Context, guildID, userID string) string {
	name, _ := s.lookups.Name(ctx, guildID, userID)
	return names.OneLine(name)
}

// Channels lists where a member may share a puzzle. It fails if there is nowhere.
func (s *sharer) Channels(ctx context.Context, guildID, userID string) ([]nonogramweb.Channel, error) {
	_, channels, err := s.findAuthor(ctx, guildID, userID)
	return channels, err
}

func (s *sharer) findAuthor(
	ctx context.Context, guildID, userID string,
) (author string, channels []nonogramweb.Channel, err error) {
	if guildID == "" {
		return "", nil, errNoServer
	}
	writer, err := s.lookups.Writer(ctx, guildID, userID)
	if _, isDiscords := errors.AsType[*bot.APIError](err); isDiscords {
		return "", nil, errRightsUnknown
	}
	if err != nil {
		return "", nil, err
	}
	rules, _, err := moderation.RulesIn(ctx, s.db, guildID, userID)
	if err != nil {
		return "", nil, err
	}
	if rules.Quiet {
		return "", nil, errQuiet
	}
	for _, channel := range writer.Channels {
		if rules.Channels.Permit(channel.ID) {
			channels = append(channels, nonogramweb.Channel{ID: channel.ID, Name: names.OneLine(channel.Name)})
		}
	}
	if len(channels) == 0 {
		return "", nil, errNoChannel
	}
	return writer.Name, channels, nil
}

// Share posts a drawing, unless its author has shared the same picture before.
func (s *sharer) Share(ctx context.Context, drawing nonograms.Shared) (nonogramweb.Receipt, error) {
	key := fmt.Sprintf("%s %s %s", drawing.GuildID, drawing.UserID, drawing.Picture.Rows())
	receipt, err, _ := s.posting.Do(key, func() (any, error) { return s.shareOnce(ctx, drawing) })
	return receipt.(nonogramweb.Receipt), err
}

func (s *sharer) shareOnce(ctx context.Context, drawing nonograms.Shared) (none nonogramweb.Receipt, _ error) {
	author, channels, err := s.findAuthor(ctx, drawing.GuildID, drawing.UserID)
	if err != nil {
		return none, err
	}
	i := slices.IndexFunc(channels, func(c nonogramweb.Channel) bool { return c.ID == drawing.ChannelID })
	if i < 0 {
		return none, errClosedChannel
	}
	drawing.Author = author
	shared, err := s.boards.AddShared(ctx, drawing)
	if err != nil {
		return none, err
	}
	if shared.IsPosted() {
		return nonogramweb.Receipt{WasSharedBefore: true}, nil
	}
	return nonogramweb.Receipt{Channel: channels[i].Name}, s.post(ctx, shared)
}

// post sends a saved puzzle's message. The puzzle's id is the nonce, so a second try does not post it twice.
func (s *sharer) post(ctx context.Context, shared nonograms.Shared) error {
	card, err := s.sharedCard(shared)
	if err != nil {
		return err
	}
	at, err := s.discord.PostAndLocate(ctx, shared.ChannelID, shared.ID, card)
	ctx = context.WithoutCancel(ctx) // however long that took, its outcome must be saved
	if failure, ok := errors.AsType[*bot.APIError](err); ok {
		if failure.Temporary() {
			return errDiscordBusy // the puzzle stays, since an attempt that got no answer may have posted its button
		}
		if err := s.boards.DropUnposted(ctx, shared.ID); err != nil {
			return err
		}
		return postRefusedError{failure}
	}
	if err != nil {
		return err
	}
	shared.ChannelID, shared.MessageID = at.ChannelID, at.MessageID
	err = s.boards.NotePosted(ctx, shared)
	if errors.Is(err, nonograms.ErrTakenDown) {
		s.takeDown(ctx, shared)
	}
	return err
}
