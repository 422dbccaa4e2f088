package drivers

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"recess/games/race"
	"recess/games/race/races"
	"recess/games/race/runner"
	"recess/games/race/script"
	"recess/internal/words"
)

// Setup names a public track and a vehicle. Empty fields stand for the oval and the kart.
type Setup struct {
	Track, Vehicle string
	// Seed makes the random track.
	Seed int64
}

// WithDefaults fills in the empty fields.
func (s Setup) WithDefaults() Setup {
	return Setup{Track: cmp.Or(s.Track, "oval"), Vehicle: cmp.Or(s.Vehicle, races.GentlestVehicle), Seed: s.Seed}
}

func (s Setup) String() string {
	text := s.Vehicle + " · " + s.Track
	if s.Track == race.Random {
		text += fmt.Sprint(" · seed ", s.Seed)
	}
	return text
}

func (s Setup) entry() races.Entry { return races.Entry{Track: s.Track, Seed: s.Seed} }

// Course returns the course of a setup. It fails with a races.ChoiceError.
func (s *Store) Course(setup Setup) (race.Course, error) {
	e, err := setup.entry().WithTrack(setup.Track)
	if err != nil {
		return race.Course{}, err
	}
	return s.races.Course(e, setup.Vehicle)
}

// Trial is a program's lap of a public track, beside the perfect lap.
type Trial struct {
	script.Lap
	Course       race.Course
	Car, Perfect race.Car
}

// Test drives one lap with a program. It fails as runner.Runner.Run does.
func (s *Store) Test(ctx context.Context, student runner.Student, source string, course race.Course) (Trial, error) {
	laps, err := s.runner.Run(ctx, student, source, course)
	if err != nil {
		return Trial{}, err
	}
	perfect := course.Replay(course.DriveAs(race.Searcher))
	perfect.Driver = race.Searcher
	return Trial{Lap: laps[0], Course: course, Car: course.Replay(laps[0].Arrows), Perfect: perfect}, nil
}

// Replay animates a trial on the track of its setup.
func (s *Store) Replay(setup Setup, t Trial) ([]byte, error) {
	return s.races.Replay(setup.entry(), t.Car, t.Perfect)
}

// Verdict is the heading of a trial's result.
func (t Trial) Verdict() string {
	switch {
	case t.Fault != nil:
		return "The program stopped"
	case t.Car.Finished():
		return "Finished in " + races.TurnsText(t.Car.Turns())
	}
	return "Not finished after " + races.TurnsText(race.TurnLimit)
}

// Facts says in a few plain lines how a trial went.
func (t Trial) Facts() []string {
	if t.Car.Turns() == 0 {
		return nil // the fault says it all
	}
	perfect := "The perfect lap takes " + races.TurnsText(t.Perfect.Turns())
	switch lost := t.Car.Turns() - t.Perfect.Turns(); {
	case t.Fault != nil:
		perfect += "."
	case !t.Car.Finished():
		perfect += ". " + t.whyUnfinished()
	case lost > 0:
		perfect += fmt.Sprintf(", so this is %d more.", lost)
	default:
		perfect += ", so this is perfect! 🏆"
	}
	steps := "Computing steps: " + words.Commas(t.Steps) + " of " + words.Commas(script.MaxSteps)
	return []string{perfect, t.crashesText(), steps}
}

func (t Trial) whyUnfinished() string {
	const recentTurns = 10
	car := t.Car
	toGo := words.Count(t.Course.Track.Steps(car.State), "step", "steps") + " to go"
	stillSince := car.Turns()
	for stillSince > 0 && car.Trail[stillSince-1] == car.At {
		stillSince--
	}
	switch {
	case car.Laps < 0:
		return "The car went the wrong way over the line, and ended with " + toGo + "."
	case car.Turns()-stillSince >= recentTurns:
		return fmt.Sprintf("The car stayed at %v from turn %d on, with %s.", car.At, stillSince+1, toGo)
	}
	return fmt.Sprintf("The car ended at %v, with %s.", car.At, toGo)
}

func (t Trial) crashesText() string {
	const listed = 6
	crashes := t.Car.Crashes
	if len(crashes) == 0 {
		return "Crashes: none"
	}
	when := "on turns"
	if len(crashes) == 1 {
		when = "on turn"
	}
	turns := words.ShortList(crashes, listed, func(c race.Crash) string { return strconv.Itoa(c.Turn) })
	return fmt.Sprintf("Crashes: %d, %s %s", len(crashes), when, turns)
}
