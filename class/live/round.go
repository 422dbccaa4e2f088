package live

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"recess/bot"
)

const (
	// MaxIdle is how long a round lasts with no move and no answer.
	MaxIdle = 3 * time.Hour
	// KeptAfterEnd is how long a round and its answers are stored once it has ended.
	KeptAfterEnd = 24 * time.Hour
)

// The refusals.
var (
	ErrNoRound = errors.New("there is no such live round")
	// ErrMovedOn refuses a move that was made at an earlier step, and ErrEnded any move after the end.
	ErrMovedOn = errors.New("the round has moved on")
	ErrEnded   = errors.New("the round has ended")
	ErrClosed  = errors.New("the vote has closed")
	// ErrReplaced refuses an answer that was overtaken by the same member's later press.
	ErrReplaced = errors.New("a later answer has been saved")
)

// RunningError refuses a second round in one channel.
type RunningError struct{ Round Round }

func (RunningError) Error() string { return "a live round is running in the channel" }

// Round is a stored live round.
type Round struct {
	ID, GuildID, ChannelID string
	// ParentChannelID is empty unless the channel is a thread. MessageID is empty until Discord has said it.
	ParentChannelID, MessageID string
	Game                       string
	Step                       int
	// Vote is the vote that was opened last. Closes is when that closes or closed, or zero if no time is set.
	Vote   int
	Closes time.Time
	// Ended is zero while the round runs.
	Started, Ended time.Time
	// IsCutShort is set if the round ended while Vote was open and had some answers,
	// but under half as many as the busiest vote.
	IsCutShort bool

	state  string
	active time.Time
}

// HasEnded reports whether the round is over, however it ended.
func (r Round) HasEnded() bool { return !r.Ended.IsZero() }

// Decode reads the round's stored JSON into its game's state.
func (r Round) Decode(state State) error {
	if err := json.Unmarshal([]byte(r.state), state); err != nil {
		return fmt.Errorf("decode a live %s: %w", r.Game, err)
	}
	return nil
}

// The actions of the buttons that answer a vote: on the round's message, and in private after the end.
const (
	ActionAnswer  = "answer"
	ActionCatchUp = "catch-up"
)

// Action returns the action under which /live routes one of a game's controls.
func Action(game, action string) string { return game + "-" + action }

// ControlID makes the id of the button for one of the game's OwnViews.
func (r Round) ControlID(action string) string {
	return bot.ControlID(Command, Action(r.Game, action), r.ID)
}

// AnswerID makes the id of a button that answers a vote. ReadAnswer reads it.
func (r Round) AnswerID(action string, vote, choice int) string {
	return fmt.Sprint(r.ControlID(action), " ", vote, " ", choice)
}
