package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/games/bracket/tournaments"
	"recess/internal/textfile"
)

func planExport(_ request, t tournaments.Tournament) (plan, error) {
	if t.Stage == tournaments.Entering {
		return plan{}, tournaments.ErrNotStarted
	}
	return plan{action: actionExport}, nil
}

// exportResults replies with the tournament's matches and its standings, as two CSV files.
// The largest tournament's are far below Discord's limit.
func exportResults(_ context.Context, _ request, t tournaments.Tournament) (bot.Message, error) {
	results, err := t.ResultsCSV()
	if err != nil {
		return bot.Message{}, err
	}
	standings, err := t.StandingsCSV()
	if err != nil {
		return bot.Message{}, err
	}
	text := fmt.Sprintf("The results of %s for a spreadsheet, with a row for each match: %s. "+
		"The second file has the standings.", boldName(t.Name), progressText(t))
	if t.Settings.Format.IsLeague() {
		text += " Its tie-break is the " + tournaments.TieBreakMeaning(t.Settings.Format) + "."
	}
	return bot.Message{Content: text, Private: true, Files: []bot.File{
		{Name: "results.csv", ContentType: textfile.CSVContentType, Data: results},
		{Name: "standings.csv", ContentType: textfile.CSVContentType, Data: standings},
	}}, nil
}
