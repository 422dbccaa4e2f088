package rosterpreview

import (
	"context"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/rosterfile"
)

// The actions that a command must route, to Store.Resume and to Store.Discard.
const (
	ActionChoose  = "preview"
	ActionDiscard = "discard"
)

// Preview is an upload, and how it reads with the choices made so far.
type Preview struct {
	Upload
	rosterfile.Reading
	// Extra is what followed the choices in the id of the pressed button.
	Extra string

	command, key string
	choices      rosterfile.Choices
}

// Open stores an upload that has been read once, with no choices, and returns its preview.
func (s Store) Open(ctx context.Context, req *bot.Request, upload Upload, reading rosterfile.Reading) (Preview, error) {
	key, err := s.put(ctx, req, upload)
	return Preview{Upload: upload, Reading: reading, command: req.Command(), key: key}, err
}

// Resume returns the preview that a pressed control belongs to, with the choices that the control stands for.
// It fails with a bot.UserError if the preview is closed, or the list cannot be read with those choices.
func (s Store) Resume(ctx context.Context, req *bot.Request) (p Preview, err error) {
	p.command = req.Command()
	var choices string
	p.key, choices, _ = strings.Cut(req.Argument, ":")
	choices, p.Extra, _ = strings.Cut(choices, ":")
	if len(req.Values) > 0 {
		choices = req.Values[0]
	}
	p.choices, err = rosterfile.ParseChoices(choices)
	if err != nil {
		return Preview{}, err
	}
	p.Upload, err = s.get(ctx, req, p.key)
	if err != nil {
		return Preview{}, err
	}
	p.Reading, err = rosterfile.Read(p.Source, p.Purpose, p.choices)
	return p, ui.FileRefusal(err, "I can't read the list that way")
}

// Close deletes a preview's upload, once it has been saved.
func (s Store) Close(ctx context.Context, p Preview) error { return s.delete(ctx, p.key) }

// Discard is the handler of the Cancel button.
func (s Store) Discard(ctx context.Context, req *bot.Request) (bot.Message, error) {
	key, _, _ := strings.Cut(req.Argument, ":")
	return bot.Message{Content: "Cancelled. Nothing was saved."}, s.delete(ctx, key)
}

// IsReady reports whether the preview has someone to save, and no question left.
func (p Preview) IsReady() bool { return p.Question == rosterfile.NoQuestion && len(p.Entries) > 0 }

// ButtonID makes the id of a button that acts on the preview as it is shown. Resume gives extra back as Extra.
func (p Preview) ButtonID(action, extra string) string {
	return bot.ControlID(p.command, action, p.key+":"+p.choices.String()+":"+extra)
}
