package labcheck

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// token is a number in a line, with the text between it and its neighbours.
type token struct {
	before, text, after string
	isLast              bool
}

// value is infinite for a number that is too long to hold.
func (t token) value() float64 {
	value, _ := strconv.ParseFloat(t.text, 64)
	return value
}

// line is a line of output, with its labels taken out.
type line struct {
	tokens []token
	// isRemark means that the line has one number, among words that do not describe a seed.
	isRemark bool
}

// The patterns match lower-case text.
var (
	number      = regexp.MustCompile(`\d+(\.\d+)?(e[+-]\d+)?`)
	minusSign   = regexp.MustCompile(`(^|[\s\[(,])-$`)
	word        = regexp.MustCompile(`\pL+`)
	gluedWord   = regexp.MustCompile(`\pL+$`)
	commandLine = regexp.MustCompile(`^\s*(\$ |>>> |[a-z]:\\|ps |[\w.-]+@[\w.-]+)|\w\.(py|java|jar|exe|js|go)\b`)
	editorLine  = regexp.MustCompile(`process (returned|exited|finished)|exited with|(execution|total) time|^python \d`)
	namedPair   = regexp.MustCompile(`^\W*(match|pair|game)\s+\d+[\s,–-]+\d+\s*$`)
	seedWord    = regexp.MustCompile(`^(seed|player|team|[pst])$`)
	versusWord  = regexp.MustCompile(`^(v|vs|versus|against|plays|x)$`)
	blankWord   = regexp.MustCompile(`^(none|null|nil|nan|undefined|bye)$`)
	versusNext  = regexp.MustCompile(`^(-$|\s*(v|vs|versus|against|plays)\b)`)
	colonNext   = regexp.MustCompile(`^[\])]?\s*[:=]`)
	keyBefore   = regexp.MustCompile(`\pL ?$`)
	keyAfter    = regexp.MustCompile(`^["']?\s*[:=] ?$`)
	listMarker  = regexp.MustCompile(`^\s*(\d+[.)]\s+\S|\[\d+\]\s+\d)`)
	barePoint   = regexp.MustCompile(`\d\.(\D|$)`)

	labelBefore = regexp.MustCompile(`\b(` +
		`(match|matchup|game|round|pair|pairing|fixture|position|place|slot|index|line|row|step|size|of|for)` +
		`( number| no\.?)?(\s*#?|":\s*)` +
		`|(size|n)\s*=\s*` +
		`|(winner|champion)\W*(is )?(seed|player|team)?\W*` +
		`)$`)
	labelAfter = regexp.MustCompile(`^(` +
		`(st|nd|rd|th)\s*(:|round|match|game|pair|place|position)` +
		`|(-player|-team|\s*(players|teams|seeds|entrants|rounds|matches|games|pairs|seconds|ms))\b` +
		`)`)
)

// readLine finds the numbers in a lower-case line that may be seeds.
func readLine(text string) line {
	if commandLine.MatchString(text) || editorLine.MatchString(text) {
		return line{}
	}
	all := tokensIn(text)
	if namedPair.MatchString(text) {
		return line{tokens: all}
	}
	var kept []token
	for i, t := range all {
		isLabel := t.isLabel() || i == 0 && startsWithLabel(text, all)
		if !isLabel {
			kept = append(kept, t)
		}
	}
	return line{tokens: kept, isRemark: len(all) == 1 && isProse(text)}
}

func tokensIn(text string) (tokens []token) {
	between := number.Split(text, -1)
	for i, digits := range number.FindAllString(text, -1) {
		t := token{before: between[i], text: digits, after: between[i+1], isLast: i+2 == len(between)}
		isDash := i > 0 && t.before == "-" // as in 1-8
		if minusSign.MatchString(t.before) && !isDash {
			t.text = "-" + digits
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// isLabel reports whether the words beside a number show that it is not a seed.
func (t token) isLabel() bool {
	if labelBefore.MatchString(t.before) {
		return !versusNext.MatchString(t.after) // "match 1 vs 8" has two seeds
	}
	if keyBefore.MatchString(t.before) && keyAfter.MatchString(t.after) && !t.isLast { // as in "player 2: 8"
		return true
	}
	if glued := gluedWord.FindString(t.before); glued != "" { // as in int64, but not in 1v8 or p1
		return !seedWord.MatchString(glued) && !versusWord.MatchString(glued)
	}
	return labelAfter.MatchString(t.after)
}

// startsWithLabel reports whether a line's first number only introduces the others.
func startsWithLabel(text string, tokens []token) bool {
	first, rest := tokens[0], tokens[1:]
	if len(rest) == 0 {
		return false
	}
	if listMarker.MatchString(text) {
		return len(barePoint.FindAllString(text, 2)) < 2 // NumPy prints seeds as 1. 8. 5. 4.
	}
	hasColon := func(t token) bool { return colonNext.MatchString(t.after) }
	if !hasColon(first) || slices.ContainsFunc(rest, hasColon) {
		return false
	}
	return len(rest) > 1 || word.MatchString(first.before) // a bare 1:8 is a pair
}

// isProse reports whether a line is neither just a seed, nor a match, even one that lacks a side.
func isProse(text string) bool {
	words := word.FindAllString(number.ReplaceAllString(text, " "), -1)
	if slices.ContainsFunc(words, versusWord.MatchString) || slices.ContainsFunc(words, blankWord.MatchString) {
		return false
	}
	return slices.ContainsFunc(words, func(w string) bool { return !seedWord.MatchString(w) })
}

// followsPrompt reports whether the line's first number comes straight after a heading or a question.
func (l line) followsPrompt() bool {
	before := strings.TrimSpace(l.tokens[0].before)
	return strings.HasSuffix(before, ":") || strings.HasSuffix(before, "?")
}
