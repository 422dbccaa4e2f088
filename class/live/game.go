package live

import (
	"context"
	"fmt"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
)

// Command is the slash command that every game's controls belong to.
const Command = "live"

// Game is one kind of live round. The fields from UsesUpVotes on are optional.
type Game struct {
	// Name is the subcommand of /live. It is stored, so it must never change.
	Name, Description string
	Options           []*ui.Option
	// Moves are the TAs' buttons, besides End.
	Moves []Move

	// ReadSettings writes the Options in up to 60 characters, so that they fit in the id of a button that asks first.
	ReadSettings func(*bot.Request) string
	// Start makes the first state from those settings.
	Start func(settings string) (State, error)
	// Blank returns a state for stored JSON to be decoded into.
	Blank func() State
	// Receipt says what an answer was, as in "**B** for question 2".
	Receipt func(vote, choice int) string

	// UsesUpVotes marks a game whose moves act on the tally. Each move then deletes the answers that it was given.
	UsesUpVotes bool
	// Grade marks a round that has ended, for the gradebook.
	Grade func(Scene) (Grades, error)
	// OwnViews answer the buttons with a private reply, by the actions given to Round.ControlID.
	OwnViews map[string]OwnView
	// AfterCatchUp replaces the private message on which a member has answered a vote that they missed.
	AfterCatchUp OwnView
}

// OwnView draws a private message from a Scene that has only the presser's Sheet, or none if they never answered.
type OwnView func(context.Context, *bot.Request, Scene) (bot.Message, error)

// State is how far a game has come. It is stored as JSON, so it must be a pointer.
type State interface {
	Phase() Phase
	// Apply makes one of the Phase's moves. The tally is the open vote's in a game that UsesUpVotes, and else nil.
	Apply(Move, Tally) error
	// Message draws the game's cards and its students' buttons. The count, the timer and the TAs' buttons are added.
	Message(Scene) (bot.Message, error)
	// Slide lays the same out for the projector.
	Slide(Scene) (Slide, error)
}

// Phase is what a state asks of the room, and allows the TAs.
type Phase struct {
	// Vote is the number of the open vote, counted from 1, or 0 if none is open.
	Vote int
	// Timer is how long the vote stays open, or 0 if it waits for a TA.
	Timer time.Duration
	// Moves leaves out End, which is always allowed. The first is the move that the timer makes.
	Moves  []Move
	IsOver bool
}

// Move is something that only a TA or the timer can do. Its value is in the ids of buttons.
type Move string

// The moves.
const (
	Reveal    Move = "reveal"
	VoteAgain Move = "again"
	Next      Move = "next"
	End       Move = "end"
)

// Label is the text on the move's button.
func (m Move) Label() string {
	return map[Move]string{Reveal: "Reveal", VoteAgain: "Vote again", Next: "Next", End: "End"}[m]
}

// Grades is what a round can add to the gradebook.
type Grades struct {
	Title string
	// Results has an entry for each member who answered, with the share that they got right.
	Results []homework.Result
}

// Games is the live games of all the features.
type Games []*Game

// Of returns the game of a round, and decodes the round's state.
func (games Games) Of(r Round) (*Game, State, error) {
	for _, game := range games {
		if game.Name == r.Game {
			state := game.Blank()
			return game, state, r.Decode(state)
		}
	}
	return nil, nil, fmt.Errorf("no feature has the live game %q", r.Game)
}

const (
	secondsOption = "seconds"
	// minSeconds leaves time to answer, since Discord may show a question two seconds after it opens.
	minSeconds = 5
	maxSeconds = 600
)

// SecondsOption defines the option for a round's timer. ReadSeconds reads the option.
func SecondsOption(description string) *ui.Option {
	return ui.IntOption(secondsOption, description, minSeconds, maxSeconds)
}

// ReadSeconds returns the seconds that the TA gave, or else fallback.
func ReadSeconds(req *bot.Request, fallback int64) int64 { return req.Int(secondsOption, fallback) }
