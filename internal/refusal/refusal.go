// Package refusal words the errors that are the user's to fix, once for both Discord and the website.
//
// A game's rules return plain errors, such as pet.ErrDead. The game's Wording turns each into a sentence.
// The few parts that look different in Discord and in a browser come from a Style.
package refusal

import "time"

// Refusal tells a user what happened, and then what to do next.
type Refusal struct {
	Kind Kind
	Text string
}

// Kind is the sort of reason behind a refusal. The website picks its HTTP status by the kind.
type Kind int

// The kinds of refusal.
const (
	// Invalid means that the user's input is wrong in itself.
	Invalid Kind = iota
	// NotFound means that the thing which the user named does not exist.
	NotFound
	// Conflict means that the request does not fit the present state of the game.
	Conflict
	// Forbidden means that the user is not allowed to do what they asked.
	Forbidden
)

// WithText makes a refusal of this kind.
func (k Kind) WithText(text string) *Refusal { return &Refusal{Kind: k, Text: text} }

// Wording returns the refusal for an error, or nil if it does not know the error.
type Wording func(err error, style Style) *Refusal

// Wordings are the wordings of several features.
type Wordings []Wording

// For returns the first refusal that any of the wordings has for an error, or else nil.
func (w Wordings) For(err error, style Style) *Refusal {
	for _, wording := range w {
		if refusal := wording(err, style); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Style formats the parts of a refusal that differ between Discord's markdown and the website's plain text.
type Style interface {
	// Command points to a command, such as "pet adopt".
	Command(path string) string
	// Name sets off the name of something that a user has named.
	Name(name string) string
	// Typed repeats any other text that a user typed, so that it shows as it was typed.
	Typed(text string) string
	// Button sets off the label of a button.
	Button(label string) string
	// Code sets off something for the user to type, which must hold no backtick.
	Code(text string) string
	// Time formats a moment in the future.
	Time(t time.Time) string
}

// TooFast is the refusal for a user who is over USER_RATE, at either door.
const TooFast = "You're going a bit fast. Wait a moment, then try again."
