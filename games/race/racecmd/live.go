package racecmd

import (
	"cmp"
	"fmt"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/live"
	"recess/games/race"
	"recess/games/race/races"
	"recess/session"
)

const defaultTurnSeconds = 10

// roomRace is a race in which a whole room drives one car. A vote is a turn's number, and a choice is an arrow.
type roomRace struct {
	Entry   races.Entry `json:"entry"`
	Seconds int         `json:"seconds"`
	// IsStopped is set once a turn has had no votes, until a TA goes on.
	IsStopped bool `json:"is_stopped"`
	// Last is nil until a turn has been played.
	Last *playedTurn `json:"last,omitempty"`

	races *races.Store
}

// playedTurn is how the room voted in one turn.
type playedTurn struct {
	Turn   int              `json:"turn"`
	Votes  [race.Arrows]int `json:"votes"`
	Winner race.Arrow       `json:"winner"`
}

// liveGame is /live race.
func (c command) liveGame() *live.Game {
	return &live.Game{
		Name:        name,
		Description: "Have the room vote on each move of one car, against the computer drivers",
		Options: []*ui.Option{
			ui.ChoiceOption(trackOption, "oval (default), bends, quarry, or random", race.TrackNames()...),
			ui.ChoiceOption(vehicleOption, "The room's vehicle (default kart, the gentlest)", race.VehicleNames()...),
			live.SecondsOption(fmt.Sprintf("How long each turn's vote lasts (default %d)", defaultTurnSeconds)),
		},
		Moves: []live.Move{live.Next},
		ReadSettings: func(req *bot.Request) string {
			track := cmp.Or(req.Text(trackOption), "oval")
			vehicle := cmp.Or(req.Text(vehicleOption), races.GentlestVehicle)
			return fmt.Sprintf("%s %s %d", track, vehicle, live.ReadSeconds(req, defaultTurnSeconds))
		},
		Start: c.startRoomRace,
		Blank: func() live.State { return &roomRace{races: c.races} },
		Receipt: func(vote, choice int) string {
			arrow := race.Arrow(choice)
			return fmt.Sprintf("%s **%v** for turn %d", padKeyFor(arrow).emoji, arrow, vote)
		},
		UsesUpVotes: true,
	}
}

func (c command) startRoomRace(settings string) (live.State, error) {
	var r roomRace
	var choices races.Choices
	_, err := fmt.Sscan(settings, &choices.Track, &choices.Vehicle, &r.Seconds)
	if err != nil {
		return nil, fmt.Errorf("read a race's settings: %w", err)
	}
	r.Entry, err = c.races.Choose(races.NewEntry("The room", session.RandomSeed()), choices)
	return &r, err
}

func (r *roomRace) Phase() live.Phase {
	switch {
	case r.Entry.Finished():
		return live.Phase{IsOver: true}
	case r.IsStopped:
		return live.Phase{Moves: []live.Move{live.Next}}
	}
	return live.Phase{Vote: r.turn(), Timer: time.Duration(r.Seconds) * time.Second, Moves: []live.Move{live.Next}}
}

func (r *roomRace) turn() int { return r.Entry.Race.Turns + 1 }

// Apply plays the most voted arrow, stops if there is none, or goes on after a stop.
func (r *roomRace) Apply(_ live.Move, tally live.Tally) error {
	if r.IsStopped {
		r.IsStopped = false
		return nil
	}
	track, err := r.races.Track(r.Entry)
	if err != nil {
		return err
	}
	turn := playedTurn{Turn: r.turn()}
	for arrow := range turn.Votes {
		turn.Votes[arrow] = tally[arrow]
	}
	winner, hasVotes := r.Entry.Race.Elect(track, turn.Votes)
	if !hasVotes {
		r.IsStopped = true
		return nil
	}
	turn.Winner, r.Last = winner, &turn
	r.Entry, err = r.races.Steer(r.Entry, winner)
	return err
}
