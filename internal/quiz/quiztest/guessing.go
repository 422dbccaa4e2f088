package quiztest

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"recess/internal/quiz"
	"recess/internal/words"
)

// guess is a way to answer without reading the question.
type guess struct {
	name string
	// picks returns the options that the guess cannot choose between. It returns none if it has no preference.
	picks func(options []quiz.Option) []int
	// margin is how much better than blind luck the guess may do.
	margin float64
}

// Real mistakes cluster round the right number, so a guess by size has the widest margin.
const placeMargin, lengthMargin, sizeMargin = 0.07, 0.12, 0.25

func guesses() []guess {
	all := []guess{
		{"the longest option", func(o []quiz.Option) []int { return atRank(lengths(o), len(o)-1) }, lengthMargin},
		{"the shortest option", func(o []quiz.Option) []int { return atRank(lengths(o), 0) }, lengthMargin},
	}
	for i := range quiz.MaxOptions {
		bySize := func(o []quiz.Option) []int { return atRank(sizes(o), i) }
		all = append(all,
			guess{"option " + quiz.Letter(i), func([]quiz.Option) []int { return []int{i} }, placeMargin},
			guess{"the " + words.Ordinal(i+1) + " smallest number", bySize, sizeMargin},
		)
	}
	return all
}

// score is the share of the questions that the guess can expect to get right.
func (g guess) score(questions []quiz.Question) (share float64) {
	for _, q := range questions {
		picks := g.picks(q.Options)
		switch {
		case len(picks) == 0:
			share += 1 / float64(len(q.Options))
		case slices.Contains(picks, q.Answer):
			share += 1 / float64(len(picks))
		}
	}
	return share / float64(len(questions))
}

func (g guess) allowed(questions []quiz.Question) float64 {
	blind := guess{picks: func([]quiz.Option) []int { return nil }}
	return blind.score(questions) + g.margin
}

// atRank returns the indexes of the values that equal the value at a rank, where rank 0 is the smallest.
func atRank(values []float64, rank int) (indexes []int) {
	if rank >= len(values) {
		return nil
	}
	wanted := slices.Sorted(slices.Values(values))[rank]
	for i, value := range values {
		if value == wanted {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func lengths(options []quiz.Option) (values []float64) {
	for _, option := range options {
		values = append(values, float64(utf8.RuneCountInString(option.Text)))
	}
	return values
}

// sizes returns the one number in each option, as in "Round 3" or "1,200 ms". It returns none for other options.
func sizes(options []quiz.Option) (values []float64) {
	for _, option := range options {
		number := strings.TrimFunc(option.Text, func(r rune) bool { return r < '0' || r > '9' })
		value, err := strconv.ParseFloat(strings.ReplaceAll(number, ",", ""), 64)
		if err != nil {
			return nil
		}
		values = append(values, value)
	}
	return values
}
