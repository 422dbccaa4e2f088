package app

import (
	"context"
	"fmt"
	"slices"

	"recess/bot"
	"recess/bot/helpcmd"
	"recess/class"
	"recess/class/accountcmd"
	"recess/class/classcmd"
	"recess/class/gradebookcmd"
	"recess/class/homework"
	"recess/class/homeworkcmd"
	"recess/class/livecmd"
	"recess/class/modcmd"
	"recess/class/moderation"
	"recess/class/practicecmd"
	"recess/class/privacycmd"
	"recess/internal/config"
	"recess/internal/draw"
	"recess/internal/privacy"
	"recess/internal/refusal"
	"recess/session"
	"recess/web"
	"recess/web/accounts"
)

// services are the stores that cover all the games at once.
type services struct {
	data       *privacy.Data
	accounts   *accounts.Store
	moderation *moderation.Store
}

// wire makes the games, then the class tools that act on the games, and then the bot and the website.
func (a *App) wire(ctx context.Context, settings config.Config, extra []class.Opener) error {
	sessions, err := session.NewStore(ctx, a.DB, settings.SessionIdle)
	if err != nil {
		return err
	}
	env := class.Env{
		Settings: settings,
		Log:      a.log,
		DB:       a.DB,
		Sessions: sessions,
		Homework: homework.NewStore(a.DB),
		Drawing:  new(draw.Pool),
		Staff:    class.NewStaff(a.DB),
		Discord:  bot.NewMessenger(a.discord, a.log),
		Bot:      a,
		NewTimer: a.metrics.newTimer,
	}
	if settings.HostFonts {
		env.Drawing.UseHostFonts(a.log)
	}
	a.features = []class.Feature{sessionFeature(sessions)}
	for _, open := range append(games(), extra...) {
		game, err := open(ctx, env)
		if err != nil {
			return err
		}
		a.features = append(append(a.features, game), game.Companions...)
	}

	accountStore, err := accounts.NewStore(env.DB)
	if err != nil {
		return fmt.Errorf("open the accounts: %w", err)
	}
	account := accountcmd.Feature(accountStore)
	a.features = append(a.features, practicecmd.Feature(env, append(slices.Clone(a.features), account)))
	a.features = append(a.features, livecmd.Feature(env, a.features))
	// Homework must come before the class list, because a deletion notes lost grades on the member's place there.
	a.features = append(a.features, homeworkcmd.Feature(env, a.features), gradebookcmd.Feature(env, a.features))

	shared := newServices(env, accountStore, a.features)
	a.features = append(a.features,
		classcmd.Feature(env, a.features),
		classcmd.PreviewFeature(env),
		account,
		privacycmd.Feature(env, shared.data, a.features),
		modcmd.ActivityFeature(shared.moderation.Activity),
	)
	welcome := helpcmd.Welcome(commandsOf(a.features), classcmd.JoinButton())
	mod, guard, err := modcmd.Feature(env, shared.moderation, a.features, welcome)
	if err != nil {
		return err
	}
	a.features = append(a.features, mod)
	for _, feature := range a.features {
		shared.data.Add(feature.Tables)
	}
	return a.buildBotAndWebsite(env, shared, guard)
}

// sessionFeature stores, exports and ends the saved games of every game that uses package session.
func sessionFeature(sessions *session.Store) class.Feature {
	return class.Feature{
		Name:     "session",
		Tables:   sessions.Tables(),
		Refusals: session.Refusal,
		Chores:   []class.Chore{{Name: "end idle games", Do: sessions.EndIdle}},
		Gauges:   []class.Gauge{{Name: "recess_live_sessions", Read: sessions.CountLive}},
	}
}

func newServices(env class.Env, accountStore *accounts.Store, games []class.Feature) services {
	var tables []privacy.Tables
	var clocks []moderation.Clock
	for _, game := range games {
		tables = append(tables, game.Tables)
		if game.Clock != nil {
			clocks = append(clocks, game.Clock)
		}
	}
	activity := moderation.NewActivityCounter(env.DB, tables)
	data := privacy.New(env.DB, activity.Save)
	deps := moderation.Deps{Sessions: env.Sessions, Clocks: clocks, Data: data, Activity: activity}
	return services{data: data, accounts: accountStore, moderation: moderation.NewStore(env.DB, deps)}
}

func commandsOf(features []class.Feature) (commands []bot.Command) {
	for _, feature := range features {
		commands = append(commands, feature.Commands...)
	}
	return commands
}

// buildBotAndWebsite makes the bot from the features. It makes the website too, if the settings have a PublicURL.
func (a *App) buildBotAndWebsite(env class.Env, shared services, guard bot.Guard) error {
	var setup []helpcmd.Step
	var pages []web.Game
	var refusals refusal.Wordings
	for _, feature := range a.features {
		setup = append(setup, feature.Setup...)
		pages = append(pages, web.Game{Name: feature.Name, Pages: feature.Pages})
		if feature.Refusals != nil {
			refusals = append(refusals, feature.Refusals)
		}
	}
	members, err := web.NewDirectory(shared.data.ServerLists(), shared.accounts, bot.Membership{Session: a.discord})
	if err != nil {
		return err
	}
	hasWebsite := env.Settings.PublicURL != ""
	botOptions := bot.Options{
		Log:       a.log,
		UserRate:  env.Settings.UserRate,
		RedrawGap: env.Settings.RedrawGap,
		Site:      bot.Site(env.Settings.PublicURL),
		Refusals:  refusals,
		Guard:     guard,
		IsTA:      env.Staff.IsTA,
		Meter:     a.metrics,
	}
	if hasWebsite {
		botOptions.Seen = members.NotePress
	}
	commands := commandsOf(a.features)
	help := helpcmd.New(a.log, commands, setup)
	a.Bot, err = bot.New(a.discord, append(commands, help), botOptions)
	if err != nil {
		return err
	}
	if !hasWebsite {
		return nil
	}
	a.Website, err = web.New(web.Options{
		Origin:         env.Settings.PublicURL,
		TrustedProxies: env.Settings.TrustedProxies,
		Playground:     playgroundPath(env.Settings),
		Log:            a.log,
		Games:          pages,
		Refusals:       refusals,
		Guard:          modcmd.WebGuard(shared.moderation),
		Staff:          env.Staff.OnWebsite(a.Bot),
		Limits:         a.Bot,
		Accounts:       shared.accounts,
		Members:        members,
		Sessions:       env.Sessions,
	})
	return err
}
