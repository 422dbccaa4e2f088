package races

import (
	"fmt"

	"recess/class/homework"
	"recess/games/race"
)

// HomeworkVehicle is what every student drives for homework.
const HomeworkVehicle = "kart"

// LapGoal is what /assign race asks for.
type LapGoal struct {
	Within int `json:"within"`
}

// Title is for an assignment that the TA gave none.
func (g LapGoal) Title() string { return "Race" }

// Text tells a student what to do, in markdown.
func (g LapGoal) Text() string {
	lap := "a lap within **" + TurnsText(g.Within) + "** of the fewest possible"
	if g.Within == 0 {
		lap = "a **perfect** lap, in the fewest turns possible"
	}
	return "Drive " + lap + ", on a track of your own. You can try as often as you like."
}

// LapPlay is a student's lap. The track is made from the secret seed each time, and is not stored.
// There are no opponents, because a car in the way could put the goal out of reach.
type LapPlay = homework.Play[LapGoal, race.Race]

// Lap is a LapPlay with its track.
type Lap struct {
	race.Race
	// Entry has the secret seed.
	Entry Entry
	Track *race.Track
	// Fewest is the turns of a perfect lap, and Allowed the most that reach the goal.
	Fewest, Allowed int
}

// HomeworkRules are the rules of /assign race.
func (s *Store) HomeworkRules(work *homework.Store) homework.Rules[LapGoal, race.Race] {
	return homework.Rules[LapGoal, race.Race]{Store: work, Name: "race", Deal: s.StartLap, Mark: s.markLap}
}

// LapOf makes a play's track.
func (s *Store) LapOf(p LapPlay) (Lap, error) {
	l := Lap{Race: p.State, Entry: Entry{Track: race.Random, Seed: p.Seed, Race: &p.State}}
	track, err := s.Track(l.Entry)
	if err != nil {
		return l, err
	}
	vehicle, _ := race.VehicleNamed(HomeworkVehicle)
	if len(l.Cars) == 0 {
		l.Race = race.NewCourse(track, vehicle).TimeTrial()
	}
	l.Track, l.Fewest = track, track.Search(vehicle).FewestTurns()
	l.Allowed = l.Fewest + p.Goal.Within
	return l, nil
}

// StartLap is the move that puts the car back on the line.
func (s *Store) StartLap(p LapPlay) (race.Race, error) {
	p.State = race.Race{}
	l, err := s.LapOf(p)
	return l.Race, err
}

// SteerInLap returns the move for an arrow.
func (s *Store) SteerInLap(arrow race.Arrow) homework.Move[LapGoal, race.Race] {
	return func(p LapPlay) (race.Race, error) {
		l, err := s.LapOf(p)
		if err != nil {
			return p.State, err
		}
		if l.IsOver() {
			return p.State, homework.ErrStale
		}
		return l.Steer(l.Track, arrow)
	}
}

func (s *Store) markLap(p LapPlay) (*homework.Share, error) {
	l, err := s.LapOf(p)
	if err != nil {
		return nil, err
	}
	if !l.ReachesGoal() {
		return nil, nil
	}
	return new(homework.Full()), nil
}

// ReachesGoal reports whether the lap is finished, and quick enough.
func (l Lap) ReachesGoal() bool { return l.Player().Finished() && l.Player().Turns() <= l.Allowed }

// SlowWarning is empty while a lap could still reach the goal by its count of turns.
func (l Lap) SlowWarning(restartButton string) string {
	if l.Turns < l.Allowed || l.IsOver() {
		return ""
	}
	return "⚠️ This lap is too slow to count. Finish it for practice, or press " + restartButton + "."
}

// Verdict heads a lap that is over.
func (l Lap) Verdict() string {
	switch {
	case l.ReachesGoal():
		return "Goal reached 🏁"
	case l.Player().Finished():
		return "Too slow to count"
	}
	return "Out of time"
}

// ResultText compares a lap that is over with the goal, in markdown.
func (l Lap) ResultText() string {
	target := fmt.Sprintf("The goal is %s, and a perfect lap takes %d.", TurnsText(l.Allowed), l.Fewest)
	if !l.Player().Finished() {
		return target
	}
	return "You took **" + TurnsText(l.Player().Turns()) + "**. " + target
}
