package tournamentweb

import (
	"cmp"
	"slices"

	"recess/games/bracket"
)

// standingRow is a line of a league's standings, or of a knockout's placings.
type standingRow struct {
	bracket.Standing
	Entrant entrant
}

// Standings lists the entrants by place. Those who share a place go from A to Z, since there can be hundreds.
func (b board) Standings() []standingRow {
	rows := make([]standingRow, len(b.Entrants))
	for i, standing := range b.standings[1:] {
		rows[i] = standingRow{Standing: standing, Entrant: b.entrant(standing.Seed)}
	}
	slices.SortFunc(rows, func(x, y standingRow) int {
		return cmp.Or(x.Place-y.Place, b.compareNames(x.Entrant, y.Entrant))
	})
	return rows
}

// crossTable is a round robin's standings, with a column for each opponent in the same order.
type crossTable struct {
	Rows []crossRow
	// IsRoomy is set if the columns are few enough to hold names and scores.
	IsRoomy bool
}

type crossRow struct {
	standingRow
	// Number is the row's position from 1, which also heads the entrant's column.
	Number int
	Cells  []crossCell
}

// crossCell is what a row's entrant got against a column's. Kind is its class in the style sheet.
type crossCell struct {
	Kind, Mark, Score string
	IsNewest          bool
}

// CrossTable lays a round robin out.
func (b board) CrossTable() crossTable {
	const mostRoomy = 6
	standings, latest := b.Standings(), b.Bracket.LatestResults(1)
	table := crossTable{IsRoomy: len(standings) <= mostRoomy}
	for i, own := range standings {
		row := crossRow{standingRow: own, Number: i + 1}
		for _, opponent := range standings {
			cell := crossCell{Kind: "self"}
			for _, m := range b.Bracket.Meetings(own.Seed, opponent.Seed) {
				cell = cellOf(m, own.Seed)
				cell.IsNewest = slices.Contains(latest, m)
			}
			row.Cells = append(row.Cells, cell)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func cellOf(m bracket.Match, seed int) crossCell {
	switch {
	case m.Status == bracket.Open:
		return crossCell{Kind: "on", Mark: "•"}
	case !m.Decided():
		return crossCell{}
	case m.Status == bracket.Forfeited && m.Winner == seed:
		return crossCell{Kind: "won", Mark: "+"}
	case m.Status == bracket.Forfeited:
		return crossCell{Mark: "−"}
	}
	cell := crossCell{Mark: m.PointsOf(seed).String(), Score: m.ScoreAsSeenBy(seed)}
	if m.Winner == seed {
		cell.Kind = "won"
	}
	return cell
}
