package bot

import (
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Register publishes the commands in one server, or globally if guildID is empty.
// It is safe to call while the bot is handling interactions.
func (b *Bot) Register(ctx context.Context, guildID string) error {
	registered, err := b.setCommands(ctx, guildID, b.definitions)
	if err != nil {
		return fmt.Errorf("register the commands: %w", err)
	}
	ids := map[string]string{}
	for _, command := range registered {
		ids[command.Name] = command.ID
	}
	b.commandIDs.Store(&ids)
	return nil
}

// ClearElsewhere empties every list of commands except the list that Register filled for guildID.
// It goes on past a list that fails, and is safe to call while the bot is handling interactions.
//
// Discord keeps a global list and one for each server, and shows a command twice
// if it is on both. Emptying them all needs no record of what an earlier run did,
// which a fresh database would not have.
func (b *Bot) ClearElsewhere(ctx context.Context, guildID string) error {
	guilds, failed := b.session.Guilds(ctx)
	for _, other := range append([]string{""}, guilds...) {
		if other == guildID || ctx.Err() != nil {
			continue
		}
		_, err := b.setCommands(ctx, other, nil)
		if failure, ok := errors.AsType[*APIError](err); ok && !failure.Temporary() {
			b.log.Warn("not allowed to clear old commands", "server", other, "error", err)
		} else if err != nil {
			failed = err
		}
	}
	if failed != nil {
		return failed
	}
	return ctx.Err()
}

func (b *Bot) setCommands(
	ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand,
) (registered []*discordgo.ApplicationCommand, err error) {
	err = retryIdempotent(ctx, func(ctx context.Context) error {
		registered, err = b.session.SetCommands(ctx, guildID, commands)
		return err
	})
	return registered, err
}
