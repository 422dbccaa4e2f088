package petquiz

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"recess/games/pet"
	"recess/internal/quiz"
)

const factor = 1 + pet.Growth

// The mistakes that both forms on intelligence share.
const (
	simpleGrowth  = "Simple growth for compound"
	timesForPower = "Multiplied instead of raised to a power"
)

func readRule() string {
	return fmt.Sprintf("Each time a pet reads, its intelligence grows by %g%% of its present value.", 100*pet.Growth)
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
	if s.isMadeUp {
		// A low start has room for a third doubling. With two, the slip × 2 × 2 gives the right answer.
		start = quiz.Between(rng, 3, 18)
	}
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
			quiz.Wrong(start+doublings*start, simpleGrowth,
				"That adds %d for every %d reads. Each doubling adds more than the one before.", start, period),
			quiz.Wrong(round(float64(start)*(1+pet.Growth*float64(reads))), simpleGrowth,
				"That adds %g%% of %d at every read. Each read really adds more than the one before.",
				100*pet.Growth, start),
			quiz.Wrong(start*2*doublings, timesForPower,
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

// formula is a way to work out some reads: the intelligence that they end with, and what they add.
type formula struct{ total, gain string }

// wrongFormula is the formula that a mistake leads to.
type wrongFormula struct {
	formula
	mistake, feedback string
}

func formulaFrom(start float64, format string, args ...any) formula {
	total := fmt.Sprintf("%g × %s", start, fmt.Sprintf(format, args...))
	return formula{total: total, gain: fmt.Sprintf("%s − %g", total, start)}
}

func wrongFormulas(start float64, reads int) []wrongFormula {
	const tenTimesTheRate = 1 + 10*pet.Growth
	simpleGain := fmt.Sprintf("%g × %g × %d", start, pet.Growth, reads)
	return []wrongFormula{
		{formula{total: fmt.Sprintf("%g + %s", start, simpleGain), gain: simpleGain}, simpleGrowth,
			fmt.Sprintf("That adds %g%% of %g at every read. Each read really adds more than the one before.",
				100*pet.Growth, start)},
		{formulaFrom(start, "%g^%d", tenTimesTheRate, reads), "The percentage misread",
			fmt.Sprintf("Multiplying by %g adds %g%%, and not %g%%.",
				tenTimesTheRate, 1000*pet.Growth, 100*pet.Growth)},
		{formulaFrom(start, "%g^%d", factor, reads-1), "Off by one",
			fmt.Sprintf("Each of the %d reads multiplies once, so the power is %[1]d.", reads)},
		{formulaFrom(start, "%g × %d", factor, reads), timesForPower,
			fmt.Sprintf("That multiplies by %g only once, and then by %d.", factor, reads)},
	}
}

// whichFormula asks for the formula of the intelligence after some reads, or of what those reads add.
// A wrong formula is offered both ways too, so that the right option is not the one most like the others.
func whichFormula(rng *rand.Rand, s Snapshot) quiz.Draft {
	start := math.Round(growthStart(s)*100) / 100 // as a card shows it
	reads := quiz.Between(rng, 10, 99)
	right, wrong := formulaFrom(start, "%g^%d", factor, reads), quiz.Pick(rng, wrongFormulas(start, reads)...)
	end := pet.AfterReads(start, reads)
	working := fmt.Sprintf("Adding %g%% is multiplying by %g, and %d reads do that %[3]d times. "+
		"So the %s ends with `%s`, or about %.2f.", 100*pet.Growth, factor, reads, s.Kind, right.total, end)

	ask := fmt.Sprintf("Which formula gives its intelligence after %d reads?", reads)
	asked, other := func(f formula) string { return f.total }, func(f formula) string { return f.gain }
	mixUp, mixUpFeedback := "The gain taken for the total", "It gives only what the reads add."
	if rng.IntN(2) == 0 {
		ask = fmt.Sprintf("Which formula gives how much it gains in %d reads?", reads)
		asked, other = other, asked
		mixUp, mixUpFeedback = "The total taken for the gain", "It includes what the pet started with."
		working += fmt.Sprintf(" Take away the %g that it started from, and it has gained %.2f.", start, end-start)
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: fmt.Sprintf("%s This %s starts from an intelligence of %g. `^` means “to the power of”.",
				readRule(), s.Kind, start),
			Ask: ask, OptionsAreCode: true,
		},
		Right: asked(right),
		Wrongs: []quiz.Option{
			quiz.Wrong(other(right), mixUp, "%s", mixUpFeedback),
			quiz.Wrong(asked(wrong.formula), wrong.mistake, "%s", wrong.feedback),
			quiz.Wrong(other(wrong.formula), "Two mistakes at once", "%s %s", wrong.feedback, mixUpFeedback),
		},
		Working: quiz.Working{Text: working},
	}
}
