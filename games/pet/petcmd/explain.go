package petcmd

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
)

func explanation(p pets.Pet, clock pets.Clock, census pets.Census) bot.Message {
	return bot.Message{Embeds: []*discordgo.MessageEmbed{bot.Card("Compound growth", growth(p)), bot.Card("Why an index beats a scan", indexing(p, clock, census))}}
}

func growth(p pets.Pet) string {
	const factor = 1 + pet.Growth
	start, left := p.Intelligence, pet.ReadsLeft(p.Intelligence)
	text := fmt.Sprintf("A read multiplies intelligence by %g, so each gain builds on all the earlier ones. It doubles every %.0f reads.\n",
		factor, math.Ceil(math.Ln2/math.Log(factor)))
	if left == 0 {
		traits, _ := p.Kind.Traits()
		start, left = traits.Intelligence, pet.ReadsLeft(traits.Intelligence)
		text += fmt.Sprintf("%s has **0 reads left**. It took %d to get from %.2f to %d:", ui.Bold(p.Name), left, start, pet.MaxIntelligence)
	} else {
		has := "has"
		if p.Dead {
			has = "had"
		}
		text += fmt.Sprintf("%s %s **%s left**: the least n for which %.2f × %gⁿ ≥ %d.", ui.Bold(p.Name), has, count(left, "read"), start, factor, pet.MaxIntelligence)
	}

	firstGain := start * pet.Growth
	table := []string{"Reads  Compound  Fixed gain"}
	for _, reads := range slices.Compact([]int{0, 1, max(left/2, 1), left}) {
		fixed := min(start+float64(reads)*firstGain, pet.MaxIntelligence)
		table = append(table, fmt.Sprintf("%5d  %8.2f  %10.2f", reads, pet.AfterReads(start, reads), fixed))
	}
	fixedReads := math.Ceil((pet.MaxIntelligence - start) / firstGain)
	return fmt.Sprintf("%s\n%s\nA fixed gain of %.3f a read would take %s.", text, bot.CodeBlock(table), firstGain, count(fixedReads, "read"))
}

func indexing(p pets.Pet, clock pets.Clock, census pets.Census) string {
	const million = 1_000_000
	text := fmt.Sprintf("%s died at tick %d and left the index, so it costs a tick nothing.", ui.Bold(p.Name), p.DiedAt)
	if !p.Dead {
		next, event := nextEvent(p, clock)
		text = fmt.Sprintf("A tick doesn't update %s. Its values are worked out when you look:\n%s\n"+
			"So, left alone, it %s on **tick %d**, and it waits under that number in a sorted index.",
			ui.Bold(p.Name), sums(p, clock.Now), event, next)
	}
	return fmt.Sprintf("%s\n\nOn this server's next tick, a scan would check **%s**. The index hands over only those that are due: **%d**.\n"+
		"Among a million pets, a scan takes a million steps, and a binary search of the index about %d.",
		text, count(census.Living, "living pet"), census.DueNextTick, bits.Len(million))
}

func nextEvent(p pets.Pet, clock pets.Clock) (at pet.Tick, event string) {
	at = p.NextEvent(clock.Now, clock.StarveTicks)
	news := p.Age(at, clock.StarveTicks).NewsAt(at)
	if news.Died {
		return at, "starves"
	}
	return at, "gets " + needs(news.Hungry, news.Bored)
}

// sums shows the subtractions. A pet that arrived hungry counts from before tick 0.
func sums(p pets.Pet, now pet.Tick) string {
	lines := []string{"        tick   tick at 0%"}
	for _, value := range []struct {
		label string
		zero  pet.Tick
	}{{"Hunger", p.FedAt}, {"Boredom", p.PlayedAt}} {
		zero := fmt.Sprint(value.zero)
		if value.zero < 0 {
			zero = "(" + zero + ")"
		}
		line := fmt.Sprintf("%-7s %4d - %5s = %d", value.label, now, zero, now-value.zero)
		if now-value.zero > pet.Full {
			line += " → 100"
		}
		lines = append(lines, line)
	}
	return bot.CodeBlock(lines)
}
