package petquiz

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"recess/games/pet"
	"recess/internal/quiz"
)

const factor = 1 + pet.Growth

func readRule() string {
	return fmt.Sprintf("Each read raises a pet's intelligence by %g%% of its present value.", 100*pet.Growth)
}

func readsToDouble() int { return pet.ReadsLeft(pet.MaxIntelligence / 2) }

// growthStart is an intelligence that can double without meeting the limit, which the questions can then leave out.
// It is the pet's own if that is low enough, and otherwise the one that the pet was adopted with.
func growthStart(s Snapshot) float64 {
	if 2*math.Round(s.Intelligence) < pet.MaxIntelligence {
		return s.Intelligence
	}
	return s.traits().Intelligence
}

func round(value float64) int { return int(math.Round(value)) }

// canDoubleTwice reports whether a pet has room for two doublings, the fewest in which growth compounds.
func canDoubleTwice(s Snapshot) bool { return 4*round(growthStart(s)) < pet.MaxIntelligence }

// afterDoublings asks for the intelligence after a whole number of doublings, which needs no calculator.
func afterDoublings(rng *rand.Rand, s Snapshot) quiz.Draft {
	start, period := round(growthStart(s)), readsToDouble()
	after := func(doublings int) int { return round(pet.AfterReads(float64(start), doublings*period)) }
	most := 2
	for after(most+1) < pet.MaxIntelligence {
		most++
	}
	doublings := quiz.Between(rng, 2, most)
	reads := doublings * period

	table := []string{"Reads  Intelligence"}
	for done := range doublings + 1 {
		table = append(table, fmt.Sprintf("%5d  %12d", done*period, after(done)))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: fmt.Sprintf("%s So it doubles in about %d reads. This %s starts from an intelligence of about %d.",
				readRule(), period, s.Kind, start),
			Ask: fmt.Sprintf("About what is its intelligence after %d reads?", reads),
		},
		Right: strconv.Itoa(after(doublings)),
		Wrongs: []quiz.Option{
			quiz.Wrong(start+doublings*start, "Simple growth for compound",
				"That adds %d for every %d reads. Each doubling adds more than the one before.", start, period),
			quiz.Wrong(round(float64(start)*(1+pet.Growth*float64(reads))), "Simple growth for compound",
				"That adds %g%% of %d at each read. The share is of the present value, which keeps growing.",
				100*pet.Growth, start),
			quiz.Wrong(start*2*doublings, "Multiplied for a power",
				"That is %d × 2 × %d. Multiply by 2 once for each doubling.", start, doublings),
			quiz.Wrong(start<<(doublings+1), "Off by one", "That is one doubling too many: %d ÷ %d = %d.",
				reads, period, doublings),
			quiz.Wrong(start<<(doublings-1), "Off by one", "That is one doubling too few: %d ÷ %d = %d.",
				reads, period, doublings),
			quiz.Wrong(start+round(100*pet.Growth*float64(reads)), "A percentage taken for points",
				"That adds %[1]g at each read, and not %[1]g%%.", 100*pet.Growth),
			quiz.Wrong(after(doublings)+start, "The start counted twice",
				"The doubled value holds the first %d already, so do not add it again.", start),
			quiz.Wrong(after(doublings)-start, "The gain taken for the total", "That leaves out the first %d.", start),
		},
		Working: quiz.Working{
			Text:    fmt.Sprintf("Every %d reads double whatever the %s has by then:", period, s.Kind),
			Listing: table,
		},
	}
}

// whichFormula asks for the formula of the intelligence after some reads, or of what those reads add.
func whichFormula(rng *rand.Rand, s Snapshot) quiz.Draft {
	start := math.Round(growthStart(s)*100) / 100 // as a card shows it
	reads := quiz.Between(rng, 10, 99)
	power := func(base float64, reads int) string { return fmt.Sprintf("%g × %g^%d", start, base, reads) }
	total, lessStart := power(factor, reads), fmt.Sprintf(" − %g", start)
	end := pet.AfterReads(start, reads)
	working := fmt.Sprintf("Adding %g%% is multiplying by %g, and %d reads do that %[3]d times. "+
		"So the %s ends with `%s`, or about %.2f.", 100*pet.Growth, factor, reads, s.Kind, total, end)

	ask, ending := fmt.Sprintf("Which gives its intelligence after %d reads?", reads), ""
	simple := fmt.Sprintf("%g + %[1]g × %g × %d", start, pet.Growth, reads)
	mixUp := quiz.Wrong(total+lessStart, "The gain taken for the total", "That is only what the reads add.")
	if rng.IntN(2) == 0 {
		ask, ending = fmt.Sprintf("Which gives how much it gains in %d reads?", reads), lessStart
		simple = fmt.Sprintf("%g × %g × %d", start, pet.Growth, reads)
		mixUp = quiz.Wrong(total, "The total taken for the gain", "That includes the %g that it started from.", start)
		working += fmt.Sprintf(" Take away the %g that it started from, and it has gained %.2f.", start, end-start)
	}
	const tenTimesTheRate = 1 + 10*pet.Growth
	slips := []quiz.Option{
		mixUp,
		quiz.Wrong(power(tenTimesTheRate, reads)+ending, "The percentage misread",
			"Multiplying by %g adds %g%%.", tenTimesTheRate, 1000*pet.Growth),
		quiz.Wrong(power(pet.Growth, reads), "The 1 forgotten",
			"Multiplying by %g again and again shrinks a value to almost nothing.", pet.Growth),
		quiz.Wrong(power(factor, reads-1)+ending, "Off by one", "The first read multiplies too."),
		quiz.Wrong(strings.Replace(total, "^", " × ", 1)+ending, "Multiplied for a power",
			"That multiplies by %g only once, and then by %d.", factor, reads),
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: fmt.Sprintf("%s This %s starts from an intelligence of %g. `^` means “to the power of”.",
				readRule(), s.Kind, start),
			Ask: ask, OptionsAreCode: true,
		},
		Right: total + ending,
		Wrongs: append(quiz.Sample(rng, slips, 2), quiz.Wrong(simple, "Simple growth for compound",
			"That adds %g%% of %g at each read. The share is of the present value, which keeps growing.",
			100*pet.Growth, start)),
		Working: quiz.Working{Text: working},
	}
}
