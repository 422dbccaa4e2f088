package tournamentcmd

import (
	"cmp"
	"context"
	"encoding/json"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/roster"
	"recess/class/rosterfile"
	"recess/class/rosterpreview"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// destination is where the names of a list are to go: into a tournament that exists, or else into a new one.
// It waits with the list while its preview is open.
type destination struct {
	TournamentID string
	Name         string
	Format       bracket.Format
	ThirdPlace   bool
	SwissRounds  int
}

// settings are those of the new tournament. Its format is a single knockout unless another was picked.
func (to destination) settings() bracket.Settings {
	return bracket.Settings{
		Format: cmp.Or(to.Format, bracket.Single), ThirdPlace: to.ThirdPlace, SwissRounds: to.SwissRounds,
	}
}

func listPurpose() rosterfile.Purpose {
	return rosterfile.Purpose{MaxNames: bracket.MaxEntrants, IsForContest: true}
}

// namesIn returns the names to enter. Namesakes get a number, and nothing else in the list is kept.
func namesIn(reading rosterfile.Reading) []string {
	all := make([]string, len(reading.Entries))
	for i, entry := range reading.Entries {
		all[i] = entry.Name
	}
	return roster.NumberNamesakes(all)
}

// openPreview shows in private a list whose reading is in doubt, since a misread name would be public.
func (c command) openPreview(
	ctx context.Context, r request, source rosterfile.Source, reading rosterfile.Reading, to destination,
) (bot.Message, error) {
	note, err := json.Marshal(to)
	if err != nil {
		return bot.Message{}, err
	}
	upload := rosterpreview.Upload{Source: source, Purpose: listPurpose(), Note: string(note)}
	preview, err := c.previews.Open(ctx, r.Request, upload, reading)
	if err != nil {
		return bot.Message{}, err
	}
	message := previewMessage(preview, to)
	message.Private = true
	return message, nil
}

func previewMessage(p rosterpreview.Preview, to destination) bot.Message {
	action, text := actionSaveNames, "Please check these names. **Save** enters them."
	if to.TournamentID == "" {
		action = actionSaveRoster
		text = "Please check these names. **Save** creates " + boldName(to.Name) + " with them, in this channel."
	}
	message := p.Message(nil, ui.Success("Save", p.ButtonID(action, "")))
	message.Content = text
	return message
}

// previewHandler answers a press on a preview.
type previewHandler func(context.Context, request, rosterpreview.Preview, destination) (bot.Message, error)

// withPreview gives a handler the preview that a control belongs to.
func (c command) withPreview(handle previewHandler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		actor, err := c.actorOf(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		preview, err := c.previews.Resume(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		var to destination
		if err := json.Unmarshal([]byte(preview.Note), &to); err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, request{Request: req, actor: actor}, preview, to)
	}
}

func redrawPreview(_ context.Context, _ request, p rosterpreview.Preview, to destination) (bot.Message, error) {
	return previewMessage(p, to), nil
}

// saveRoster creates the tournament that a preview was opened for.
func (c command) saveRoster(
	ctx context.Context, r request, p rosterpreview.Preview, to destination,
) (bot.Message, error) {
	message, err := c.open(ctx, r, to, tournaments.ListedNames(namesIn(p.Reading)), rosterText(p.Reading))
	if err != nil {
		return bot.Message{}, err
	}
	return message, c.previews.Close(ctx, p)
}

// saveNames adds a preview's names to their tournament.
func (c command) saveNames(
	ctx context.Context, r request, p rosterpreview.Preview, to destination,
) (bot.Message, error) {
	message, err := c.enterNames(ctx, r, to.TournamentID, p.Reading)
	if err != nil {
		return bot.Message{}, err
	}
	return message, c.previews.Close(ctx, p)
}
