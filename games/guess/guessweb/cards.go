package guessweb

import "recess/games/guess"

// card is one question.
type card struct {
	// Question is counted from 1.
	Question int
	Numbers  []int
	// IsComplement is true if the numbers are those in which the digit is 0.
	IsComplement bool
	// Repeats is "same" or "opposite" for a card that asks what the last card asked, and otherwise empty.
	Repeats string
	// Answer is "Yes", "No", or empty.
	Answer string
}

func cardsOf(g guess.Game) []card {
	cards := make([]card, g.Questions())
	for i := range cards {
		cards[i] = card{Question: i + 1, Numbers: g.Set(i), IsComplement: g.Complements[i]}
		if g.Repeats(i) {
			cards[i].Repeats = "opposite"
			if g.Complements[i] == g.Complements[i-1] {
				cards[i].Repeats = "same"
			}
		}
	}
	for i, yes := range g.Answers {
		cards[i].Answer = "No"
		if yes {
			cards[i].Answer = "Yes"
		}
	}
	return cards
}
