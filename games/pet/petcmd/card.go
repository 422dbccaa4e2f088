package petcmd

import (
	"fmt"
	"math"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/petart"
	"recess/games/pet/pets"
	"recess/games/pet/petweb"
	"recess/internal/words"
)

// The colours of the stripe beside a card, for a pet that needs care and for a dead pet.
const (
	warningColour = 0xe8890c
	deadColour    = 0x80848e
)

// petCard shows one pet with its portrait and its buttons, under a note that says what has just happened.
func (c command) petCard(site bot.Site, h pets.Household, p pets.Pet, note string) (bot.Message, error) {
	mood := petart.MoodOf(p.Pet, h.Clock.Now)
	portrait, err := c.portraits.PNG(p.Kind, mood)
	if err != nil {
		return bot.Message{}, err
	}
	file := ui.PNG("pet.png", portrait, fmt.Sprintf("A portrait of the %s, which is %s.", p.Kind, mood))
	card := textCard(site, h, p, note)
	card.Embeds[0].Thumbnail = &discordgo.MessageEmbedThumbnail{URL: "attachment://" + file.Name}
	card.Files = []bot.File{file}
	return card, nil
}

// textCard is a pet's card without the portrait. An alert uses it, so that it arrives even where files are forbidden.
func textCard(site bot.Site, h pets.Household, p pets.Pet, note string) bot.Message {
	t := target{Owner: h.Owner, petID: p.ID}
	explain := ui.Button("Explain", t.controlID(actionExplain))
	embed := &discordgo.MessageEmbed{Color: bot.Colour, Footer: tickFooter(h.Clock)}
	var buttons bot.Row
	if p.Dead {
		embed.Color = deadColour
		embed.Description = describeDeadPet(h, p)
		buttons = bot.Row{explain}
	} else {
		if currentNeeds(p, h.Clock.Now) != "" {
			embed.Color = warningColour
		}
		embed.Description = describeLivingPet(site, h, p)
		buttons = bot.Row{
			ui.Success("Feed", t.controlID(actionFeed)),
			ui.Primary("Play", t.controlID(actionPlay)),
			ui.Primary("Read", t.controlID(actionRead)),
			explain,
		}
	}
	return bot.Message{Content: note, Embeds: []*discordgo.MessageEmbed{embed}, Rows: []bot.Row{buttons}}
}

func describeLivingPet(site bot.Site, h pets.Household, p pets.Pet) string {
	traits, _ := p.Kind.Traits()
	greeting := fmt.Sprintf("Hello! I'm %s the %s.\n%s", bot.Escape(p.Name), p.Kind, traits.Greeting)
	return words.Join("\n\n",
		heading(p)+"\n"+greeting,
		statusBars(p, h.Clock.Now),
		fmt.Sprintf("Mood: %s\n%s", p.Mood(h.Clock.Now), nextCareText(p, h.Clock)),
		missedAlertNote(h),
		site.Link("Care for your pets on the website", petweb.Path(p.ID)),
	)
}

func describeDeadPet(h pets.Household, p pets.Pet) string {
	ago := "just now"
	if h.Clock.Now > p.DiedAt {
		ago = "about " + durationText(h.Clock.Now-p.DiedAt, h.Clock.Tick) + " ago"
	}
	death := fmt.Sprintf("<@%s>'s %s died of hunger %s.", h.UserID, p.Kind, ago)
	return words.Join("\n\n", heading(p)+"\n"+death, statusBars(p, h.Clock.Now), missedAlertNote(h))
}

// heading puts a pet's name at the top of its description.
// The embed's title would not do, because some Discord clients show the backslashes of an escaped title.
func heading(p pets.Pet) string {
	return "### " + p.Face() + " " + bot.Escape(p.Name)
}

// statusBars shows a pet's hunger, boredom and intelligence, each as a bar and a number.
func statusBars(p pets.Pet, now pet.Tick) string {
	hunger, boredom := p.Hunger(now), p.Boredom(now)
	return strings.Join([]string{
		fmt.Sprintf("%s Hunger %d%%", progressBar(float64(hunger)/pet.Full), hunger),
		fmt.Sprintf("%s Boredom %d%%", progressBar(float64(boredom)/pet.Full), boredom),
		fmt.Sprintf("%s Intelligence %.2f", progressBar(p.Intelligence/pet.MaxIntelligence), p.Intelligence),
	}, "\n")
}

// progressBar draws a fraction from 0 to 1. The bar is empty only at exactly 0, and full only at exactly 1.
func progressBar(fraction float64) string {
	const cells = 10
	filled := int(math.Round(fraction * cells))
	if fraction > 0 && fraction < 1 {
		filled = min(max(filled, 1), cells-1)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", cells-filled)
}

// nextCareText says when a living pet next needs care, or warns that it does now.
func nextCareText(p pets.Pet, clock pets.Clock) string {
	warning := "⚠️ **Needs care now: " + currentNeeds(p, clock.Now) + ".**\n"
	switch {
	case p.NeedyAt() > clock.Now:
		return "Next needs care " + timeUntil(clock, p.NeedyAt()) + "."
	case p.HungryAt() > clock.Now:
		return warning + "Press Play. It needs food " + timeUntil(clock, p.HungryAt()) + "."
	default:
		starvesAt := p.StarvesAt(clock.Now, clock.StarveTicks)
		return warning + "It starves unless fed. Last chance: " + timeUntil(clock, starvesAt) + "."
	}
}

// tickFooter says which tick a message shows, because later ticks do not redraw the message.
func tickFooter(clock pets.Clock) *discordgo.MessageEmbedFooter {
	text := fmt.Sprintf("As of tick %d · a tick is %s", clock.Now, durationText(1, clock.Tick))
	return &discordgo.MessageEmbedFooter{Text: text}
}
