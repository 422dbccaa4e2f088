package tournamentart

import (
	"slices"

	"recess/games/bracket"
)

// ladder is some consecutive rounds of a losers' bracket. Each round has as many matches as the last, or half as many.
type ladder [][]bracket.Match

func (l ladder) has(m bracket.Match) bool {
	round, _ := l.find(m)
	return round >= 0
}

// find returns a match's position, or a round of -1. The ladder must still have its byes.
func (l ladder) find(m bracket.Match) (round, index int) {
	for round, matches := range l {
		if index := m.Number - matches[0].Number; index >= 0 && index < len(matches) {
			return round, index
		}
	}
	return -1, 0
}

// leadingTo keeps one match of the last round, and the matches that lead to it.
func (l ladder) leadingTo(index int) (kept ladder) {
	for _, matches := range l {
		count := len(matches) / len(l[len(l)-1])
		kept = append(kept, matches[index*count:][:count])
	}
	return kept
}

// around returns a few rounds that show a match, and the match that its winner goes to, which the ladder must have.
func (l ladder) around(b *bracket.Tournament, m bracket.Match) ladder {
	round, index := l.find(m)
	first := max(round-1, 0)
	if source, _ := b.SourceOf(m, 1); source.IsLoser && m.Status != bracket.Skipped {
		first = round // nobody played a match in this bracket to get here
	}
	rounds := l[first : first+fewRounds]
	return rounds.leadingTo(index * len(rounds[fewRounds-1]) / len(l[round]))
}

// withoutByes leaves out the matches that nobody will play, and the rounds that have no others.
func (l ladder) withoutByes() (kept ladder) {
	for _, matches := range l {
		played := slices.DeleteFunc(slices.Clone(matches), func(m bracket.Match) bool {
			return m.Status == bracket.Skipped
		})
		if len(played) > 0 {
			kept = append(kept, played)
		}
	}
	return kept
}
