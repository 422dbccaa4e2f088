package petcmd

import (
	"fmt"
	"math"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/games/pet/petweb"
	"recess/internal/words"
)

const (
	warningColour = 0xe8890c
	deadColour    = 0x80848e
)

// card shows one pet, under a note that says what has just happened.
func card(site bot.Site, h pets.Household, p pets.Pet, note string) bot.Message {
	t, now := target{Owner: h.Owner, petID: p.ID}, h.Clock.Now
	traits, _ := p.Kind.Traits()
	// The name is in the description, because not every client undoes escapes in a title.
	heading := "### " + p.Face() + " " + bot.Escape(p.Name)
	greeting := fmt.Sprintf("Hello! I'm %s the %s.\n%s", bot.Escape(p.Name), p.Kind, traits.Greeting)
	values := strings.Join([]string{
		fmt.Sprintf("%s Hunger %d%%", bar(float64(p.Hunger(now))/pet.Full), p.Hunger(now)),
		fmt.Sprintf("%s Boredom %d%%", bar(float64(p.Boredom(now))/pet.Full), p.Boredom(now)),
		fmt.Sprintf("%s Intelligence %.2f", bar(p.Intelligence/pet.MaxIntelligence), p.Intelligence),
	}, "\n")
	embed := &discordgo.MessageEmbed{Color: bot.Colour, Footer: asOf(h.Clock)}
	explain := ui.Button("Explain", t.controlID(actionExplain))

	if p.Dead {
		embed.Color = deadColour
		ago := "just now"
		if now > p.DiedAt {
			ago = "about " + span(now-p.DiedAt, h.Clock.Tick) + " ago"
		}
		embed.Description = fmt.Sprintf("%s\n<@%s>'s %s died of hunger %s.\n\n%s", heading, h.UserID, p.Kind, ago, values)
		embed.Description = words.Join("\n\n", embed.Description, missedAlertNote(h))
		return bot.Message{Content: note, Embeds: []*discordgo.MessageEmbed{embed}, Rows: []bot.Row{{explain}}}
	}
	if needsAt(p, now) != "" {
		embed.Color = warningColour
	}
	embed.Description = fmt.Sprintf("%s\n%s\n\n%s\n\nMood: %s\n%s", heading, greeting, values, p.Mood(now), outlook(p, h.Clock))
	embed.Description = words.Join("\n\n", embed.Description, missedAlertNote(h), site.Link("Care for your pets on the website", petweb.Path(p.ID)))
	return bot.Message{Content: note, Embeds: []*discordgo.MessageEmbed{embed}, Rows: []bot.Row{{
		ui.Success("Feed", t.controlID(actionFeed)),
		ui.Primary("Play", t.controlID(actionPlay)),
		ui.Primary("Read", t.controlID(actionRead)),
		explain,
	}}}
}

// bar is empty only at 0, and full only at 1.
func bar(share float64) string {
	const cells = 10
	filled := int(math.Round(share * cells))
	if share > 0 && share < 1 {
		filled = min(max(filled, 1), cells-1)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", cells-filled)
}

// outlook says when a living pet next needs care, or warns that it does now.
func outlook(p pets.Pet, clock pets.Clock) string {
	warning := "⚠️ **Needs care now: " + needsAt(p, clock.Now) + ".**\n"
	switch {
	case p.NeedyAt() > clock.Now:
		return "Next needs care " + when(clock, p.NeedyAt()) + "."
	case p.HungryAt() > clock.Now:
		return warning + "Press Play. It needs food " + when(clock, p.HungryAt()) + "."
	default:
		return warning + "It starves unless fed. Last chance: " + when(clock, p.StarvesAt(clock.Now, clock.StarveTicks)) + "."
	}
}

// asOf dates a message, which no tick redraws.
func asOf(clock pets.Clock) *discordgo.MessageEmbedFooter {
	return &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("As of tick %d · a tick is %s", clock.Now, span(1, clock.Tick))}
}
