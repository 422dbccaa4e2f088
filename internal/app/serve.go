package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"recess/bot"
	"recess/internal/config"
	"recess/internal/discord"
)

// Serve runs the bot on Discord until ctx ends.
func Serve(ctx context.Context, settings config.Config, log *slog.Logger) (err error) {
	client := discord.New(discord.Options{
		Token: settings.Token, APIURL: settings.APIURL, ShardID: settings.ShardID, ShardCount: settings.ShardCount, Log: log,
	})
	a, err := Open(ctx, settings, client, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()

	log.Info("logging in with DISCORD_TOKEN from "+settings.TokenSource, "database", settings.Database)
	err = discord.Persist(ctx, log, func() error {
		invite, err := client.Login(ctx)
		if err != nil {
			return err
		}
		log.Info("invite the bot to a server with " + invite)
		return register(ctx, a, settings.GuildID)
	})
	if err != nil {
		return err
	}
	return client.Listen(ctx, a.Handle)
}

func register(ctx context.Context, a *App, guildID string) error {
	err := a.Register(ctx, guildID)
	failure, ok := errors.AsType[*bot.APIError](err)
	if ok && guildID != "" && (failure.Status == http.StatusForbidden || failure.Status == http.StatusNotFound) {
		return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names; invite it with the link above, or correct the id: %w", err)
	}
	return err
}
