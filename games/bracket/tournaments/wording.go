package tournaments

import "recess/games/bracket"

// FormatName is what a format is called in messages, pictures and pages.
func FormatName(format bracket.Format) string {
	return map[bracket.Format]string{
		bracket.Single:     "Single knockout",
		bracket.Double:     "Double knockout",
		bracket.RoundRobin: "Round robin",
		bracket.Swiss:      "Swiss",
	}[format]
}

// TieBreakMeaning says what the tie-break in a league's standings counts.
func TieBreakMeaning(format bracket.Format) string {
	if format == bracket.Swiss {
		return "opponents' points"
	}
	return "points from the games among those tied"
}
