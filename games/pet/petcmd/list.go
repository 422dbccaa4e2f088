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

const maxDeadPetsListed = 5

// petList shows all of an owner's pets, under a note that says what has just happened.
func petList(h pets.Household, note string, mention func(command string) string) bot.Message {
	living, now := h.Living(), h.Clock.Now
	embed := &discordgo.MessageEmbed{Color: bot.Colour, Footer: tickFooter(h.Clock)}
	paragraphs := []string{listSummary(h, mention)}
	for _, p := range living {
		state := string(p.Mood(now))
		if needs := currentNeeds(p, now); needs != "" {
			state = "⚠️ " + needs
			embed.Color = warningColour
		}
		paragraphs = append(paragraphs, fmt.Sprintf("%s %s · %s\nHunger %d%% · Boredom %d%%",
			p.Face(), ui.Bold(p.Name), state, p.Hunger(now), p.Boredom(now)))
	}
	if dead := h.Pets[len(living):]; len(dead) > 0 { // living pets come first
		paragraphs = append(paragraphs, deadPetsText(dead))
	}
	paragraphs = append(paragraphs, missedAlertNote(h))
	embed.Description = words.Join("\n\n", paragraphs...)
	return bot.Message{Content: note, Embeds: []*discordgo.MessageEmbed{embed}, Rows: groupControls(h.Owner, living)}
}

// listSummary counts an owner's living pets. If none of them needs care now, it says when the first will.
func listSummary(h pets.Household, mention func(command string) string) string {
	living := h.Living()
	if len(living) == 0 {
		return fmt.Sprintf("<@%s> has no living pets. Get one with %s.", h.UserID, mention("pet adopt"))
	}
	summary := fmt.Sprintf("<@%s> has %s.", h.UserID, countText(len(living), "living pet"))
	neediest := slices.MinFunc(living, func(a, b pets.Pet) int { return cmp.Compare(a.NeedyAt(), b.NeedyAt()) })
	if neediest.NeedyAt() > h.Clock.Now {
		summary += "\nThe next needs care " + timeUntil(h.Clock, neediest.NeedyAt()) + "."
	}
	return summary
}

// deadPetsText names the pets that died most recently, and counts the rest.
func deadPetsText(dead []pets.Pet) string {
	var listed []string
	for _, p := range dead[:min(len(dead), maxDeadPetsListed)] {
		listed = append(listed, ui.Name(p.Name))
	}
	text := dead[0].Face() + " Died: " + strings.Join(listed, ", ")
	if more := len(dead) - len(listed); more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

// groupControls returns a button that cares for all of an owner's pets, and a menu that opens the card of a given pet.
func groupControls(owner pets.Owner, living []pets.Pet) []bot.Row {
	if len(living) == 0 {
		return nil
	}
	all := target{Owner: owner}
	menu := discordgo.SelectMenu{CustomID: all.controlID(actionShow), Placeholder: "Open a pet's card"}
	for _, p := range living {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: bot.Shorten(p.Name, spec.MaxChoiceLength),
			Value: p.ID,
			Emoji: &discordgo.ComponentEmoji{Name: p.Face()},
		})
	}
	return []bot.Row{{ui.Success("Feed and play with all", all.controlID(actionAll))}, {menu}}
}
