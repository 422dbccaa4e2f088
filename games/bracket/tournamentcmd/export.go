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

// exportResults replies with the tournament's matches as a CSV file.
func exportResults(_ context.Context, _ request, t tournaments.Tournament) (bot.Message, error) {
	data, err := t.CSV()
	if err != nil {
		return bot.Message{}, err
	}
	text := fmt.Sprintf("The results of %s for a spreadsheet, with a row for each match: %s.",
		boldName(t.Name), progressText(t))
	return bot.Download(text, bot.File{Name: "results.csv", ContentType: textfile.CSVContentType, Data: data})
}
