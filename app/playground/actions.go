package playground

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/bot/spec"
)

const (
	maxLine = 32 << 10
	maxBody = spec.MaxFileBytes*4/3 + 2*maxLine // room for the largest attachment, in base64
)

// action is the body of every POST. Each route reads the fields that it needs.
type action struct {
	Line      string     `json:"line"`
	Files     []bot.File `json:"files"`
	MessageID string     `json:"messageId"`
	CustomID  string     `json:"customId"`
	Modal     bot.Modal  `json:"modal"`
	Values    []string   `json:"values"`
}

// answer is the response to an action. It holds the modal, if any: messages reach the page through its state.
type answer struct {
	Modal *bot.Modal `json:"modal,omitempty"`
}

// readAction decodes a request's body. If the body is bad, readAction answers the request and returns false.
func readAction(w http.ResponseWriter, r *http.Request) (action, bool) {
	var a action
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&a)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		problem := fmt.Sprintf("a file can be at most %d MiB", spec.MaxFileBytes>>20)
		http.Error(w, problem, http.StatusRequestEntityTooLarge)
		return action{}, false
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return action{}, false
	}
	if len(a.Line) > maxLine {
		http.Error(w, fmt.Sprintf("a command can be at most %d bytes long", maxLine), http.StatusBadRequest)
		return action{}, false
	}
	return a, true
}

// actionFunc does an action in the sandbox, as a member.
type actionFunc func(context.Context, sandbox.Member, action) (sandbox.Outcome, error)

func (s *Site) serveAction(do actionFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		a, ok := readAction(w, r)
		if !ok {
			return
		}
		outcome, err := do(r.Context(), s.member(r), a)
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		writeJSON(w, answer{Modal: outcome.Modal})
	}
}

func runCommand(ctx context.Context, member sandbox.Member, a action) (sandbox.Outcome, error) {
	return member.Run(ctx, a.Line, a.Files...)
}

func press(ctx context.Context, member sandbox.Member, a action) (sandbox.Outcome, error) {
	pressed, exists := member.Discord.Message(member.Channel.ID, a.MessageID)
	outcome, err := member.Press(ctx, pressed, a.CustomID, a.Values...)
	if exists && errors.Is(err, sandbox.ErrNoControl) {
		return sandbox.Outcome{}, nil // the message was redrawn under the click, and the page is about to show it
	}
	return outcome, err
}

func submit(ctx context.Context, member sandbox.Member, a action) (sandbox.Outcome, error) {
	return member.Submit(ctx, a.Modal, a.MessageID, a.Values...)
}

// addStudents answers the TA's button that adds the simulated students.
func (s *Site) addStudents(ctx context.Context, member sandbox.Member, _ action) (sandbox.Outcome, error) {
	if !mayAddStudents(member) {
		return sandbox.Outcome{}, errors.New("only the TA can add simulated students, and only in the server")
	}
	return sandbox.Outcome{}, s.students.Start(ctx, member)
}

func mayAddStudents(member sandbox.Member) bool {
	return member.User.Permissions == sandbox.TA && member.Channel.GuildID != ""
}

func (s *Site) serveSuggestions(w http.ResponseWriter, r *http.Request) {
	a, ok := readAction(w, r)
	if !ok {
		return
	}
	completion, err := s.member(r).Complete(r.Context(), a.Line)
	if err != nil {
		completion.Heading = "Loading the suggestions failed"
	}
	writeJSON(w, completion)
}
