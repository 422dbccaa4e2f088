package playground_test

import (
	"context"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/app"
	"recess/app/playground"
	"recess/bot"
	"recess/bot/sandbox"
	"recess/bot/spec"
	"recess/internal/config"
	"recess/internal/store/storetest"
)

// openPlayground starts the whole bot behind a playground.
func openPlayground(t *testing.T) (*playground.Site, *app.App) {
	t.Helper()
	site := playground.New()
	settings := config.Config{
		Mode: config.Playground, PublicURL: "http://127.0.0.1", Database: storetest.URL(t),
		SessionIdle: time.Hour, PetTick: time.Hour, PetStarveTicks: 10,
	}
	a, err := app.Open(t.Context(), settings, site.Discord, slog.New(slog.NewTextHandler(t.Output(), nil)))
	must(t, err)
	t.Cleanup(func() { must(t, a.Close()) })
	must(t, a.Register(t.Context(), ""))
	site.Discord.Connect(a.Handle)
	return site, a
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// recorder is the playground's TA, who sees every real command. No command is carried out, so none needs a game
// in play: the recorder only notes the values that would have reached the bot.
type recorder struct {
	sandbox.Member
	received map[string]string // by option
}

func newRecorder(t *testing.T) *recorder {
	t.Helper()
	site, _ := openPlayground(t)
	d := site.Discord
	r := &recorder{Member: sandbox.Member{Discord: d, User: d.Users[2], Channel: d.Channels[0]}}
	d.Connect(func(ctx context.Context, event bot.Event) {
		must(t, d.Respond(ctx, event.Interaction, r.answer(event)))
	})
	return r
}

// answer notes a command's values, or answers an autocomplete with one sample value.
func (r *recorder) answer(event bot.Event) bot.Response {
	options := event.ApplicationCommandData().Options
	for len(options) > 0 && spec.IsSubcommand(options[0].Type) {
		options = options[0].Options
	}
	r.received = map[string]string{}
	for _, o := range options {
		if o.Focused {
			choice := &discordgo.ApplicationCommandOptionChoice{Name: "A sample", Value: sampleText(o.Name)}
			if o.Type != discordgo.ApplicationCommandOptionString {
				choice.Value = sampleNumber
			}
			return bot.Response{
				Type:    discordgo.InteractionApplicationCommandAutocompleteResult,
				Choices: []*discordgo.ApplicationCommandOptionChoice{choice},
			}
		}
		r.received[o.Name] = fmt.Sprint(o.Value)
	}
	return bot.Response{Type: discordgo.InteractionResponseChannelMessageWithSource, Message: bot.Note("Received")}
}

// send runs a line, and returns the values that reached the bot, by option.
func (r *recorder) send(ctx context.Context, line string, files ...bot.File) (map[string]string, error) {
	r.received = nil
	_, err := r.Run(ctx, line, files...)
	return r.received, err
}

const sampleNumber = 8

// sampleText has two words, because the second is what can stray into another option.
func sampleText(option string) string { return "My " + option + "s" }
