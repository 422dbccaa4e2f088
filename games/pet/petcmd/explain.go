package petcmd

import (
	"context"
	"fmt"
	"math"
	"slices"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/internal/words"
)

// explain answers the Explain button, which anyone who can see the card may press.
func (c command) explain(ctx context.Context, req *bot.Request) (bot.Message, error) {
	h, p, err := c.loadPet(ctx, parseTarget(req))
	if err != nil {
		return bot.Message{}, err
	}
	serverPets, err := c.pets.CountLiving(ctx, h.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	card := bot.Card("Why each read adds more than the last", explainGrowth(p))
	return c.explainer.Explain(ctx, req, exampleOf(p.Pet, h.Clock.Now, serverPets), card), nil
}

// explainGrowth follows a pet's intelligence from its adoption to the limit.
// It shows the whole way, because the few reads that a clever pet has left would hardly show the gains growing.
func explainGrowth(p pets.Pet) string {
	traits, _ := p.Kind.Traits()
	start := traits.Intelligence
	total, left := pet.ReadsLeft(start), pet.ReadsLeft(p.Intelligence)
	firstGain := pet.AfterReads(start, 1) - start
	totalAtFirstGain := int(math.Ceil((pet.MaxIntelligence - start) / firstGain))

	return fmt.Sprintf("A read adds %g%% of the intelligence that a pet has at that moment. ", 100*pet.Growth) +
		"So every gain makes the next one a little bigger. This is **compound growth**, like interest on savings.\n\n" +
		fmt.Sprintf("%s came with an intelligence of %g, and %s\n", ui.Bold(p.Name), start, progressText(p, left)) +
		growthTable(start, total-left, total) + "\n" +
		fmt.Sprintf("Going from %g to %d takes **%d reads**. ", start, pet.MaxIntelligence, total) +
		fmt.Sprintf("If every read added only %.2f, as the first does, it would take **%s**.",
			firstGain, words.Commas(totalAtFirstGain))
}

// progressText ends a sentence with how far a pet has got.
func progressText(p pets.Pet, readsLeft int) string {
	if readsLeft == 0 {
		return fmt.Sprintf("reached the limit of %d.", pet.MaxIntelligence)
	}
	verb := "is now at"
	if p.Dead {
		verb = "died at"
	}
	return fmt.Sprintf("%s %.2f, %s short of the limit of %d.",
		verb, p.Intelligence, countText(readsLeft, "read"), pet.MaxIntelligence)
}

// growthTable shows what a few of the reads add, and marks the last read that the pet has had.
// It leaves out the read that reaches the limit, whose gain is cut short.
func growthTable(start float64, done, total int) string {
	const spacing = 75
	shown := []int{1}
	for read := spacing; read < total; read += spacing {
		shown = append(shown, read)
	}
	if done > 0 && done < total {
		shown = append(shown, done)
	}
	slices.Sort(shown)

	table := []string{"Read  Adds  Reaches"}
	for _, read := range slices.Compact(shown) {
		before, after := pet.AfterReads(start, read-1), pet.AfterReads(start, read)
		row := fmt.Sprintf("%4d  %4.2f  %7.2f", read, after-before, after)
		if read == done {
			row += "  ← latest"
		}
		table = append(table, row)
	}
	return bot.CodeBlock(table)
}
