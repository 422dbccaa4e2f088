package bracketcmd

import (
	"fmt"

	"recess/games/bracket/labcheck"
	"recess/internal/words"
)

const orderRule = "Our rule: take the bracket of half the size, in its order, and replace each seed with its match, " +
	"with the odd seed first. So `1-4 3-2` becomes `1-8 5-4 3-6 7-2`."

// placeText names the first wrong place.
func placeText(d labcheck.Diagnosis) string {
	size := len(d.Want)
	switch {
	case d.Place > size:
		return fmt.Sprintf("the bracket of %d ends at place %d, but you go on with %d.", size, size, d.Seeds[size])
	case d.Place > len(d.Seeds):
		return fmt.Sprintf("place %d is empty, where the bracket of %d has %d.", d.Place, size, d.Want[d.Place-1])
	}
	return fmt.Sprintf("place %d (in match %d) has %d, where the bracket of %d has %d.",
		d.Place, (d.Place+1)/2, d.Seeds[d.Place-1], size, d.Want[d.Place-1])
}

// causeText gives the likely cause of a wrong bracket, and what to do about it.
func causeText(d labcheck.Diagnosis) string {
	size := len(d.Want)
	switch d.Cause {
	case labcheck.StopsEarly:
		return words.Join(" ", "It is right so far, but stops early.", wrongSeedsText(d),
			"Check where your loop ends, and that you copied everything.")
	case labcheck.WrongCount:
		return words.Join(" ", "You have "+words.Count(len(d.Seeds), "seed", "seeds")+",",
			"but a bracket's size is a power of two: 2, 4, 8, 16 and so on.", wrongSeedsText(d))
	case labcheck.FromZero:
		text := fmt.Sprintf("You seem to be counting from 0, but the seeds run from 1 to %d.", size)
		if d.IsRightFromOne() {
			text += " Add 1 to each, and it is right."
		}
		return text
	case labcheck.WrongSeeds:
		return wrongSeedsText(d) + fmt.Sprintf(" Each seed from 1 to %d appears once, and each pair adds up to %d.",
			size, size+1)
	case labcheck.Sorted:
		return fmt.Sprintf("Your seeds are only sorted, so 1 and 2 would meet at once. "+
			"Each pair should add up to %d. %s", size+1, orderRule)
	case labcheck.WrongPairs:
		_, match := d.FirstWrongMatch()
		return fmt.Sprintf("Every seed is there, but %d should play %d, not %d. Each pair adds up to %d.",
			match[0], size+1-match[0], match[1], size+1)
	case labcheck.SidesSwapped:
		return "Your pairs are right, but in another order. The bracket is just as fair: " +
			"it only has the two sides of some matches swapped. " + orderRule
	}
	round, match := d.FirstWrongMatch()
	return fmt.Sprintf("Your pairs are right, but in another order. If the favourites win, "+
		"%d meets %d in round %d, where it should meet %d. %s",
		match[0], match[1], round, size>>(round-1)+1-match[0], orderRule)
}

// wrongSeedsText lists the seeds that are missing, repeated or out of range.
func wrongSeedsText(d labcheck.Diagnosis) string {
	sentence := func(seeds []int, fault string) string {
		switch len(seeds) {
		case 0:
			return ""
		case 1:
			return fmt.Sprintf("Seed %d is %s.", seeds[0], fault)
		}
		return fmt.Sprintf("Seeds %s are %s.", seedList(seeds), fault)
	}
	return words.Join(" ", sentence(d.Missing, "missing"), sentence(d.Repeated, "repeated"),
		sentence(d.Strays, fmt.Sprintf("outside 1 to %d", len(d.Want))))
}
