package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"recess/bot"
	"recess/bot/discord"
	"recess/internal/config"
	"recess/internal/store"
	"recess/web"
)

// Serve runs the bot on Discord, with the website and the metrics if they have addresses,
// until ctx ends or one of the three fails. It first waits for any other copy that serves the same shard.
func Serve(ctx context.Context, settings config.Config, log *slog.Logger) error {
	shard := store.Shard{ID: settings.ShardID, Count: settings.ShardCount}
	return store.ServeShard(ctx, settings.Database, shard, log, func(ctx context.Context) error {
		return serve(ctx, settings, log)
	})
}

func serve(ctx context.Context, settings config.Config, log *slog.Logger) (err error) {
	listener, err := listen(ctx, &settings, log)
	if err != nil {
		return err
	}
	if listener != nil {
		defer listener.Close()
	}
	metricsListener, err := listenForMetrics(ctx, settings.MetricsAddr, log)
	if err != nil {
		return err
	}
	if metricsListener != nil {
		defer metricsListener.Close()
	}
	client := discord.New(discord.Options{
		Token:      settings.Token,
		APIURL:     settings.APIURL,
		ShardID:    settings.ShardID,
		ShardCount: settings.ShardCount,
		Log:        log,
	})
	a, err := Open(ctx, settings, client, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()

	servers, ctx := errgroup.WithContext(ctx)
	health := a.healthHandler(client.Online)
	if listener != nil {
		servers.Go(func() error { return web.Serve(ctx, listener, a.websiteHandler(health), log) })
	}
	if metricsListener != nil {
		handler := a.metricsHandler(health, client.Online)
		servers.Go(func() error { return web.Serve(ctx, metricsListener, handler, log) })
	}
	servers.Go(func() error {
		defer a.finishPresses() // while the website finishes its moves, so that the two waits do not add up
		return a.connect(ctx, client, settings)
	})
	return servers.Wait()
}

// connect logs in, publishes the commands, and then answers interactions until ctx ends.
func (a *App) connect(ctx context.Context, client *discord.Client, settings config.Config) error {
	database := store.Describe(settings.Database)
	a.log.Info("logging in with DISCORD_TOKEN from "+settings.TokenSource, "database", database)
	err := discord.RetryWithBackoff(ctx, a.log, "not connected to Discord", func() error {
		invite, err := client.Login(ctx)
		if err == nil {
			a.log.Info("invite the bot to a server with " + invite)
		}
		return err
	})
	if err != nil {
		return err
	}

	// The commands come first if that is quick. Otherwise they follow,
	// since an old or doubled command is a lesser fault than a bot that is offline.
	const commandsHeadStart = 3 * time.Second
	tasks, ctx := errgroup.WithContext(ctx)
	headStart, endHeadStart := context.WithTimeout(ctx, commandsHeadStart)
	defer endHeadStart()
	tasks.Go(func() error { return a.publishCommands(ctx, settings, endHeadStart) })
	<-headStart.Done()
	if ctx.Err() == nil {
		a.StartDiscordChores(ctx, client.Online)
		tasks.Go(func() error { return client.Listen(ctx, a.Handle) })
	}
	return tasks.Wait()
}

// publishCommands registers the commands, and clears them from everywhere else.
// It calls afterFirstTry once it has registered them and tried to clear them.
func (a *App) publishCommands(ctx context.Context, settings config.Config, afterFirstTry func()) error {
	err := discord.RetryWithBackoff(ctx, a.log, "could not register the commands", func() error {
		return a.registerCommands(ctx, settings.GuildID)
	})
	if err != nil {
		return err
	}
	defer afterFirstTry()
	if settings.ShardID != 0 { // the shards share their commands
		return nil
	}
	const problem = "could not clear old commands"
	err = discord.RetryWithBackoff(ctx, a.log, problem, func() error {
		defer afterFirstTry()
		return a.ClearElsewhere(ctx, settings.GuildID)
	})
	if err != nil {
		a.log.Warn(problem, "error", err)
	}
	return nil
}

// registerCommands makes one attempt, and names the setting to fix if the bot is not in the server.
func (a *App) registerCommands(ctx context.Context, guildID string) error {
	err := a.Register(ctx, guildID)
	failure, ok := errors.AsType[*bot.APIError](err)
	if !ok || guildID == "" {
		return err
	}
	if failure.Status == http.StatusForbidden || failure.Status == http.StatusNotFound {
		return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names; "+
			"invite it with the link above, or correct the id: %w", err)
	}
	return err
}
