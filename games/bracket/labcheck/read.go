package labcheck

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"recess/games/bracket"
)

// The reasons why an output has no seeds.
var (
	ErrNoNumbers  = errors.New("the output has no numbers")
	ErrOnlyLabels = errors.New("every number in the output is a label")
	ErrCrashed    = errors.New("the output has an error message")
)

// NotWholeError is a number in the output that has a fraction, or is too long to be anything like a seed.
type NotWholeError struct {
	Place int // among the seeds, from 1
	Text  string
	// IsHuge is true if the fault is the number's length.
	IsHuge bool
}

func (e NotWholeError) Error() string { return e.Text + " cannot be a seed" }

// Reading is what was found in a program's output.
type Reading struct {
	Seeds []int
	// Skipped counts the other numbers.
	Skipped int
	// HasOtherRounds is true if the output seems to list every round, and Seeds are those of the largest.
	HasOtherRounds bool
	// Blanks counts the places that hold None, null or the like.
	Blanks int
	// StatedSize is the largest size of bracket that the output names, as in "Bracket of 8", or else 0.
	StatedSize int
}

// decoration matches text whose digits mean nothing here.
var decoration = regexp.MustCompile(strings.Join([]string{
	`\x1b?\[[0-9;]+m`,   // a terminal's colour code
	"```[a-z]+[0-9]*\n", // a code fence with the name of its language
	`\b(\d{4}[-/]\d\d[-/]\d\d|\d\d?/\d\d?/\d{4}|\d\d:\d\d:\d\d)\b`,                     // a date or a time
	`\b(up to|at most|max(imum)?( number of)? (players|teams|entrants|size))[ :=]+\d+`, // a limit on the size
	`\d+ ?(to|-) ?\d+ (players|teams|entrants)\b`,                                      // a range of sizes
}, "|"))

// Read finds the seeds in a program's output. It fails with one of the errors above, or with a NotWholeError.
func Read(output string) (Reading, error) {
	output = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToLower(width.Fold.String(output)))
	output = decoration.ReplaceAllString(output, "")
	if crash.MatchString(output) {
		return Reading{}, ErrCrashed
	}
	output = prompt.ReplaceAllStringFunc(output, func(text string) string { return number.ReplaceAllString(text, "") })
	numbers := len(number.FindAllString(output, -1))
	if numbers == 0 {
		return Reading{}, ErrNoNumbers
	}

	var lines []line
	for text := range strings.SplitSeq(output, "\n") {
		if l := readLine(text); len(l.tokens) > 0 {
			lines = append(lines, l)
		}
	}
	if len(lines) == 0 {
		return Reading{}, ErrOnlyLabels
	}
	seeds, err := wholeNumbers(tokensOf(withoutLineNumbers(withoutSize(withoutRemarks(lines)))))
	if err != nil {
		return Reading{}, err
	}
	round := largestRound(seeds)
	return Reading{
		Seeds: round, Skipped: numbers - len(round), HasOtherRounds: len(round) < len(seeds),
		Blanks: countBlanks(output), StatedSize: statedSize(output),
	}, nil
}

func tokensOf(lines []line) (tokens []token) {
	for _, l := range lines {
		tokens = append(tokens, l.tokens...)
	}
	return tokens
}

// withoutRemarks drops the remarks, unless there is little else, as when each seed has a line with a name on it.
func withoutRemarks(lines []line) []line {
	isRemark := func(l line) bool { return l.isRemark }
	kept := slices.DeleteFunc(slices.Clone(lines), isRemark)
	seeds := tokensOf(kept)
	if len(seeds) < bracket.MinSize {
		return lines
	}
	// If a program's input comes from a file, its first seed lands on the line of its prompt.
	first := slices.IndexFunc(lines, func(l line) bool { return !l.isRemark })
	isOne := func(t token) bool { return t.value() == 1 }
	if first == 0 || slices.ContainsFunc(seeds, isOne) {
		return kept
	}
	if above := lines[first-1]; above.followsPrompt() && isOne(above.tokens[0]) {
		return slices.Insert(kept, 0, above)
	}
	return kept
}

// withoutSize drops a first number that is the count of the others, if it stands apart from them:
// on a line of its own, or as in "bracket(8) -> [1, 8, …]".
func withoutSize(lines []line) []line {
	first, count := lines[0].tokens[0], len(tokensOf(lines))-1
	switch {
	case !bracket.Valid(count) || first.value() != float64(count):
		return lines
	case len(lines[0].tokens) == 1:
		return lines[1:]
	case strings.ContainsAny(first.after, "[(:=>"):
		return slices.Concat([]line{{tokens: lines[0].tokens[1:]}}, lines[1:])
	}
	return lines
}

// withoutLineNumbers drops a first column that counts the lines, if that leaves something nearer to a bracket.
func withoutLineNumbers(lines []line) []line {
	start := lines[0].tokens[0].value()
	if len(lines) < 2 || start > 1 {
		return lines
	}
	var rest []line
	for i, l := range lines {
		first := l.tokens[0]
		isInPair := versusNext.MatchString(first.after) || strings.HasSuffix(first.before, "(")
		if len(l.tokens) < 2 || isInPair || first.value() != start+float64(i) {
			return lines
		}
		rest = append(rest, line{tokens: l.tokens[1:]})
	}
	if absentSeeds(rest) < absentSeeds(lines) {
		return rest
	}
	return lines
}

// absentSeeds counts the seeds that some lines lack, for a bracket with as many places as they have numbers.
func absentSeeds(lines []line) int {
	var seeds []int
	for _, t := range tokensOf(lines) {
		seeds = append(seeds, int(min(max(t.value(), 0), bracket.MaxSize)))
	}
	return len(missingFrom(seeds, len(seeds)))
}

func wholeNumbers(tokens []token) ([]int, error) {
	seeds := make([]int, len(tokens))
	for i, t := range tokens {
		value := t.value()
		isHuge := math.Abs(value) > math.MaxInt32
		if isHuge || value != math.Trunc(value) {
			return nil, NotWholeError{Place: i + 1, Text: t.text, IsHuge: isHuge}
		}
		seeds[i] = int(value)
	}
	return seeds, nil
}
