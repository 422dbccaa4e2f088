package petcmd

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/pet"
	"recess/internal/play/pets"
)

func explanation(p pets.Pet, clock pets.Clock, census pets.Census) bot.Message {
	return bot.Message{Embeds: []*discordgo.MessageEmbed{
		{Title: "Compound growth", Description: growth(p), Color: bot.Colour},
		{Title: "Why an index beats a scan", Description: indexing(p, clock, census), Color: bot.Colour},
	}}
}

func growth(p pets.Pet) string {
	const factor = 1 + pet.Growth
	start, left := p.Intelligence, pet.ReadsLeft(p.Intelligence)
	text := fmt.Sprintf("A read multiplies intelligence by %g, so each gain builds on all the earlier ones. It doubles every %.0f reads.\n",
		factor, math.Ceil(math.Ln2/math.Log(factor)))
	if left == 0 {
		traits, _ := p.Kind.Traits()
		start, left = traits.Intelligence, pet.ReadsLeft(traits.Intelligence)
		text += fmt.Sprintf("%s has **0 reads left**. It took %d to get from %.2f to %d:", bold(p.Name), left, start, pet.MaxIntelligence)
	} else {
		has := "has"
		if p.Dead {
			has = "had"
		}
		text += fmt.Sprintf("%s %s **%s left**: the least n for which %.2f × %gⁿ ≥ %d.", bold(p.Name), has, count(left, "read"), start, factor, pet.MaxIntelligence)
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
	text := fmt.Sprintf("%s died at tick %d and left the index, so it costs a tick nothing.", bold(p.Name), p.DiedAt)
	if !p.Dead {
		next := p.NextEvent(clock.Now, clock.StarveTicks)
		text = fmt.Sprintf("A tick doesn't update %s. Its hunger is worked out when you look: %s\n"+
			"So it can have no news before **tick %d**, %s from now, and it waits under that number in a sorted index.",
			bold(p.Name), hungerSum(p, clock.Now), next, count(next-clock.Now, "tick"))
	}
	return fmt.Sprintf("%s\n\nOn this server's next tick, a scan would check **%s**. The index hands over only those that are due: **%d**.\n"+
		"Among a million pets, a scan takes a million steps, and a binary search of the index about %d.",
		text, count(census.Living, "living pet"), census.DueNextTick, bits.Len(million))
}

func hungerSum(p pets.Pet, now pet.Tick) string {
	ticks := now - p.FedAt
	sum := fmt.Sprintf("it counts from tick %d, and this is tick %d, which makes %d%%", p.FedAt, now, ticks)
	if ticks > pet.Full {
		sum += fmt.Sprintf(", capped at %d%%", pet.Full)
	}
	if p.FedAt < 0 {
		return strings.Replace(sum, "-", "−", 1) + ". (It arrived hungry.)"
	}
	return sum + "."
}
