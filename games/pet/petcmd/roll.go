package petcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/pet/pets"
	"recess/internal/words"
)

const mostMourned = 5

// roll lists an owner's pets, under a note that says what has just happened.
func roll(h pets.Household, note string, mention func(command string) string) bot.Message {
	living, now := h.Living(), h.Clock.Now
	embed := &discordgo.MessageEmbed{Color: bot.Colour, Footer: asOf(h.Clock)}
	entries := []string{fmt.Sprintf("<@%s> has no living pets. Get one with %s.", h.UserID, mention("pet adopt"))}
	if len(living) > 0 {
		entries[0] = fmt.Sprintf("<@%s> has %s.", h.UserID, count(len(living), "living pet"))
		neediest := slices.MinFunc(living, func(a, b pets.Pet) int { return cmp.Compare(a.NeedyAt(), b.NeedyAt()) })
		if neediest.NeedyAt() > now {
			entries[0] += "\nThe next needs care " + when(h.Clock, neediest.NeedyAt()) + "."
		}
	}
	for _, p := range living {
		state := string(p.Mood(now))
		if need := needsAt(p, now); need != "" {
			state, embed.Color = "⚠️ "+need, warningColour
		}
		entries = append(entries, fmt.Sprintf("%s %s · %s\nHunger %d%% · Boredom %d%%", p.Face(), ui.Bold(p.Name), state, p.Hunger(now), p.Boredom(now)))
	}
	if dead := h.Pets[len(living):]; len(dead) > 0 {
		entries = append(entries, mourning(dead))
	}
	embed.Description = words.Join("\n\n", append(entries, missedAlertNote(h))...)
	return bot.Message{Content: note, Embeds: []*discordgo.MessageEmbed{embed}, Rows: groupControls(h.Owner, living)}
}

func mourning(dead []pets.Pet) string {
	var listed []string
	for _, p := range dead[:min(len(dead), mostMourned)] {
		listed = append(listed, ui.Name(p.Name))
	}
	text := dead[0].Face() + " Died: " + strings.Join(listed, ", ")
	if more := len(dead) - len(listed); more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

// groupControls care for all of an owner's pets, or open the card of one of those given.
func groupControls(owner pets.Owner, living []pets.Pet) []bot.Row {
	if len(living) == 0 {
		return nil
	}
	all := target{Owner: owner}
	menu := discordgo.SelectMenu{CustomID: all.controlID(actionShow), Placeholder: "Open a pet's card"}
	for _, p := range living {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: bot.Shorten(p.Name, spec.MaxChoiceLength), Value: p.ID, Emoji: &discordgo.ComponentEmoji{Name: p.Face()},
		})
	}
	return []bot.Row{{ui.Success("Feed and play with all", all.controlID(actionAll))}, {menu}}
}
