package modcmd

import (
	"fmt"
	"slices"

	"recess/class"
	"recess/internal/words"
)

// gameNouns lets the messages of /mod say what an action does to the games, without knowing any game.
// Either list may be empty.
type gameNouns struct {
	// kept names the things that last all term, such as "pets" and "gardens".
	kept []string
	// ageing names the kept things that age by themselves, except during a mute or a pause.
	ageing []string
}

func nounsOf(games []class.Feature) gameNouns {
	withClocks := slices.DeleteFunc(slices.Clone(games), func(game class.Feature) bool { return game.Clock == nil })
	return gameNouns{kept: class.KeptThings(games), ageing: class.KeptThings(withClocks)}
}

// keptSentence puts the kept things in place of a format's %s. It is empty if no game keeps anything.
func (n gameNouns) keptSentence(format string) string { return sentenceAbout(n.kept, format) }

// ageingSentence puts the things that age in place of a format's %s. It is empty if nothing ages.
func (n gameNouns) ageingSentence(format string) string { return sentenceAbout(n.ageing, format) }

func sentenceAbout(nouns []string, format string) string {
	if len(nouns) == 0 {
		return ""
	}
	return words.Capitalised(fmt.Sprintf(format, words.List(nouns)))
}

// listWith lists some nouns and one more, as in "pets, gardens and finished games".
func listWith(nouns []string, last string) string {
	return words.List(append(slices.Clone(nouns), last))
}
