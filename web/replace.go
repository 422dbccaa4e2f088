package web

import (
	"net/http"

	"recess/session"
)

// replacePage asks whether a new game may take the place of an unfinished one.
type replacePage struct {
	Server, Noun string
	// Path is the game's page.
	Path       string
	Unfinished shownGame
	// Choices are the fields of the form that asked for the new game.
	Choices map[string]string
}

// askToReplace shows the question. Its Replace sends the same form again, naming the game that may be lost.
func (s *site) askToReplace(v *visit, unfinished session.Ref, noun, path string, fields ...string) error {
	page := replacePage{
		Server: s.serverName(v, v.guildID), Noun: noun, Path: path,
		Unfinished: shownGame{Game: unfinished.ID, Revision: unfinished.Revision}, Choices: map[string]string{},
	}
	for _, name := range fields {
		page.Choices[name] = v.field(name)
	}
	return s.renderRefusal(v, refusalError{status: http.StatusConflict}, "replace", page)
}

// agreedToLose names the game that the visitor pressed Replace for, or else none.
func (v *visit) agreedToLose() (session.Ref, error) {
	if v.field("game") == "" {
		return session.Ref{}, nil
	}
	return v.shown()
}
