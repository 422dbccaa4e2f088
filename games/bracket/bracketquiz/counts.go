package bracketquiz

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"

	"recess/games/bracket"
	"recess/internal/quiz"
	"recess/internal/words"
)

const byeRule = "Each match knocks out its loser. " +
	"Some entrants may get a bye and skip round 1, so that nobody needs to skip a later round."

// field is the entrants of a knockout, with a sentence that leads to their count.
type field struct {
	entrants int
	story    string
}

func aboutField(name string, ask func(*rand.Rand, field) quiz.Draft, fieldOf func(*rand.Rand) field) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft { return ask(rng, fieldOf(rng)) }
	return quiz.Form{Topic: quiz.Trees, Name: name, Draft: draft}
}

func howManyRounds(rng *rand.Rand, f field) quiz.Draft {
	n := f.entrants
	t := start(n, false)
	halvedDown := bits.Len(uint(n)) - 1
	return quiz.Draft{
		Prompt: quiz.Prompt{Given: f.story + " " + byeRule, Ask: "How many rounds does it take, counting the final?"},
		Right:  strconv.Itoa(t.Rounds()),
		Wrongs: spread(rng, t.Rounds(),
			slip(halvedDown, "Rounded down", "%d rounds have room for only %d entrants.", halvedDown, 1<<halvedDown),
			slip(t.Rounds()-1, "The final forgotten", "Two entrants are still in after that many rounds."),
			slip(halvedDown-1, "Rounded down, and the final forgotten",
				"Halving %d and dropping each remainder gives that many rounds before the final.", n),
			slip(t.Rounds()+1, "The champion counted as a round",
				"The tree has that many levels, but nobody plays at the top one."),
			slip(n/2, "Halved only once", "%d entrants make that many pairs, but a round holds many matches.", n),
			slip(n-1, "Matches counted", "That is the number of matches, and a round holds many of them."),
		),
		Working: quiz.Working{Text: fmt.Sprintf(
			"Going back from the final, each round has room for twice as many: %s. So %d entrants need %d rounds.",
			doublings(t.Size()), n, t.Rounds())},
	}
}

func howManyByes(rng *rand.Rand, f field) quiz.Draft {
	n := f.entrants
	size, byes := bracket.SizeFor(n), bracket.Byes(n)
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: f.story + " The size of its bracket is the smallest power of two that has a place for everyone. " +
				"Whoever faces an empty place gets a bye, and no two empty places meet.",
			Ask: "How many byes are there?",
		},
		Right:  strconv.Itoa(byes),
		Wrongs: spread(rng, byes, wrongByes(n, size)...),
		Working: quiz.Working{Text: fmt.Sprintf(
			"The sizes go %s, and %d is the first with room for %d. Each empty place is a bye: %d − %d = %d.",
			doublings(size), size, n, size, n, byes)},
	}
}

// wrongByes counts the byes of n entrants again, with a slip each time.
func wrongByes(n, size int) []wrongNumber {
	byes, firstMatches := size-n, n-size/2
	offByOne := fmt.Sprintf("That counts from place %d, which is taken. The first empty place is %d.", n, n+1)
	if byes == 0 {
		offByOne = fmt.Sprintf("That counts place %d as empty, but the last entrant takes it.", n)
	}
	return []wrongNumber{
		slip(firstMatches, "The smaller bracket used",
			"That is %d − %d, but %d places are too few. It counts the matches in round 1.", n, size/2, size/2),
		slip(2*firstMatches, "The players counted", "That many play in round 1. A bye is for someone who does not."),
		slip(n%2, "Only an odd one out",
			"Pairing off %d leaves that many over, but the bracket has %d places.", n, size),
		slip(byes/2, "The empty places paired up", "That halves the empty places, but each gives a bye of its own."),
		slip(byes+1, "Off by one", "%s", offByOne),
		slip(2*size-n, "One doubling too many", "That is %d − %d, but %d places are enough.", 2*size, n, size),
	}
}

func howManyMatches(rng *rand.Rand, f field) quiz.Draft {
	n := f.entrants
	t := start(n, rng.IntN(3) == 0)
	matches := len(t.Matches())
	extra := matches - (n - 1)
	given := f.story + " " + byeRule
	working := fmt.Sprintf("Each match knocks out one entrant, and all but the champion must go: %d − 1 = %d.", n, n-1)
	if t.HasThirdPlace() {
		given += " The two who lose the semi-finals then play for third place."
		working += fmt.Sprintf(" The match for third place makes it %d.", matches)
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{Given: given, Ask: "How many matches are played in all? A bye is not a match."},
		Right:  strconv.Itoa(matches),
		Wrongs: spread(rng, matches,
			slip(n-1, "The third-place match forgotten",
				"That many find the champion, and third place takes one more."),
			slip(matches-1, "The final forgotten", "That leaves two entrants still in."),
			slip(matches+1, "The champion knocked out",
				"That has a match for each entrant to lose, but one never does."),
			slip(t.Size()-1+extra, "Byes counted as matches", "That fits a full bracket of %d, but this one has %s.",
				t.Size(), words.Count(bracket.Byes(n), "bye", "byes")),
			slip(n/2+extra, "Only one round counted", "Pairing everyone off once leaves about half of them still in."),
			slip(2*(n-1)+extra, "Both sides counted", "A match has two players, but it counts only once."),
		),
		Working: quiz.Working{Text: working},
	}
}

// doublings lists the sizes of bracket up to one size.
func doublings(size int) string {
	return quiz.Numbers(quiz.Reversed(halvings(size, bracket.MinSize)), ", ")
}
