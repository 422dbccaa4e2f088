package sizes

import (
	"errors"
	"fmt"

	"recess/games/bracket"
	"recess/internal/refusal"
	"recess/internal/words"
)

// Error means that an entry is not the size of a bracket.
type Error struct{ Entry string }

func (e Error) Error() string { return words.Quote(e.Entry) + " is not the size of a bracket" }

// Refusal is the refusal.Wording of an Error. It gives the reason, and valid sizes to try.
func Refusal(err error, style refusal.Style) *refusal.Refusal {
	if bad, ok := errors.AsType[Error](err); ok {
		return refusal.Invalid.WithText(reason(bad.Entry, style))
	}
	return nil
}

func reason(entry string, style refusal.Style) string {
	advice := fmt.Sprintf("Type a power of two from %d to %s in digits, such as 8 or 16.",
		bracket.MinSize, words.Commas(bracket.MaxSize))
	if entry == "" {
		return "The size is missing. " + advice
	}
	if isTooLong(entry) {
		return fmt.Sprintf("That is longer than %d characters. %s", MaxLength, advice)
	}
	quoted := style.Typed(words.Quote(entry))
	n, isNumber := ParseNumber(entry)
	if !isNumber {
		return "I can't read " + quoted + " as a number. " + advice
	}
	choice := func(size int) string { return style.Button(words.Commas(size)) }
	lower, upper := bracket.Nearest(n)
	nearest := choice(lower) + " and " + choice(upper)
	if isAmbiguous(entry, n) {
		asDecimal := int(n) / 1000
		return fmt.Sprintf("Does %s mean %d or %s? Its point could mark decimals or thousands. "+
			"Type %s for the first. The nearest valid sizes to the second are %s.",
			quoted, asDecimal, words.Commas(int(n)), choice(asDecimal), nearest)
	}
	return fmt.Sprintf("%s %s. The nearest valid sizes are %s.", quoted, sizeProblem(n), nearest)
}
