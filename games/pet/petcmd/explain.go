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

// explanation teaches two ideas from a pet's own numbers.
func explanation(p pets.Pet, clock pets.Clock, census pets.Census) bot.Message {
	return bot.Message{Embeds: []*discordgo.MessageEmbed{
		bot.Card("Compound growth", growthLesson(p)),
		bot.Card("Why an index beats a scan", indexLesson(p, clock, census)),
	}}
}

// growthLesson shows how many reads take a pet to the highest intelligence.
// For a pet that is already there, it looks back at the reads since adoption.
func growthLesson(p pets.Pet) string {
	const factor = 1 + pet.Growth
	readsToDouble := math.Ceil(math.Ln2 / math.Log(factor))
	text := fmt.Sprintf("A read multiplies intelligence by %g, so each gain builds on all the earlier ones. ", factor) +
		fmt.Sprintf("It doubles every %.0f reads.\n", readsToDouble)

	start := p.Intelligence
	reads := pet.ReadsLeft(start)
	if reads == 0 {
		traits, _ := p.Kind.Traits()
		start = traits.Intelligence
		reads = pet.ReadsLeft(start)
		text += fmt.Sprintf("%s has **0 reads left**. It took %d to get from %.2f to %d:",
			ui.Bold(p.Name), reads, start, pet.MaxIntelligence)
	} else {
		verb := "has"
		if p.Dead {
			verb = "had"
		}
		text += fmt.Sprintf("%s %s **%s left**: the least n for which %.2f × %gⁿ ≥ %d.",
			ui.Bold(p.Name), verb, countText(reads, "read"), start, factor, pet.MaxIntelligence)
	}
	return text + "\n" + compareWithFixedGain(start, reads)
}

// compareWithFixedGain sets compound growth beside growth in which every read gains as much as the first did.
func compareWithFixedGain(start float64, totalReads int) string {
	firstGain := start * pet.Growth
	halfway := max(totalReads/2, 1)
	table := []string{"Reads  Compound  Fixed gain"}
	for _, reads := range slices.Compact([]int{0, 1, halfway, totalReads}) {
		fixed := min(start+float64(reads)*firstGain, pet.MaxIntelligence)
		table = append(table, fmt.Sprintf("%5d  %8.2f  %10.2f", reads, pet.AfterReads(start, reads), fixed))
	}
	fixedReads := math.Ceil((pet.MaxIntelligence - start) / firstGain)
	return bot.CodeBlock(table) + "\n" +
		fmt.Sprintf("A fixed gain of %.3f a read would take %s.", firstGain, countText(fixedReads, "read"))
}

// indexLesson compares a scan of the server's pets with the index that a tick really uses.
func indexLesson(p pets.Pet, clock pets.Clock, census pets.Census) string {
	const million = 1_000_000
	return placeInIndexText(p, clock) + "\n\n" +
		fmt.Sprintf("On this server's next tick, a scan would check **%s**. ", countText(census.Living, "living pet")) +
		fmt.Sprintf("The index hands over only those that are due: **%d**.\n", census.DueNextTick) +
		"Among a million pets, a scan takes a million steps, " +
		fmt.Sprintf("and a binary search of the index about %d.", bits.Len(million))
}

// placeInIndexText says under which tick a pet waits in the index, and why.
func placeInIndexText(p pets.Pet, clock pets.Clock) string {
	boldName := ui.Bold(p.Name)
	if p.Dead {
		return fmt.Sprintf("%s died at tick %d and left the index, so it costs a tick nothing.", boldName, p.DiedAt)
	}
	at, event := nextEvent(p, clock)
	return "A tick doesn't update " + boldName + ". Its values are worked out when you look:\n" +
		subtractionTable(p, clock.Now) + "\n" +
		fmt.Sprintf("So, left alone, it %s on **tick %d**, ", event, at) +
		"and it waits under that number in a sorted index."
}

// nextEvent returns the tick on which something next happens to a living pet, and words such as "gets hungry".
func nextEvent(p pets.Pet, clock pets.Clock) (at pet.Tick, event string) {
	at = p.NextEvent(clock.Now, clock.StarveTicks)
	news := p.Age(at, clock.StarveTicks).NewsAt(at)
	if news.Died {
		return at, "starves"
	}
	return at, "gets " + needsText(news.Hungry, news.Bored)
}

// subtractionTable shows how a pet's hunger and boredom are worked out from the present tick.
func subtractionTable(p pets.Pet, now pet.Tick) string {
	return bot.CodeBlock([]string{
		"        tick   tick at 0%",
		subtractionRow("Hunger", now, p.FedAt),
		subtractionRow("Boredom", now, p.PlayedAt),
	})
}

// subtractionRow shows now less zeroAt, the tick at which a value was 0%.
// zeroAt can be negative, because a pet arrives partly hungry and bored.
func subtractionRow(label string, now, zeroAt pet.Tick) string {
	subtracted := fmt.Sprint(zeroAt)
	if zeroAt < 0 {
		subtracted = "(" + subtracted + ")"
	}
	row := fmt.Sprintf("%-7s %4d - %5s = %d", label, now, subtracted, now-zeroAt)
	if now-zeroAt > pet.Full {
		row += " → 100"
	}
	return row
}
