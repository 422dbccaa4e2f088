package drivers

import (
	"context"
	"fmt"

	"recess/games/race"
	"recess/games/race/runner"
	"recess/games/race/script"
)

// PublicSetup is the lap that a program drives before any secret one, and that Watch shows.
func PublicSetup() Setup { return Setup{Track: "bends", Vehicle: "kart"} }

// SecretCourses makes some tracks from a secret seed, and gives them the vehicles in turn.
func SecretCourses(seed int64, count int) ([]race.Course, error) {
	var courses []race.Course
	vehicles := race.Vehicles()
	for i := range count {
		track, err := race.NewTrack(race.Random, seed^int64(i))
		if err != nil {
			return nil, err
		}
		courses = append(courses, race.NewCourse(track, vehicles[i%len(vehicles)]))
	}
	return courses, nil
}

// Score is one lap of a secret track. An unfinished lap has the Turns of race.TurnLimit.
type Score struct {
	Vehicle    string `json:"vehicle"`
	Turns      int    `json:"turns"`
	Fewest     int    `json:"fewest"`
	IsFinished bool   `json:"finished"`
}

func scoreOf(course race.Course, arrows []race.Arrow) Score {
	car := course.Replay(arrows)
	return Score{
		Vehicle: car.Vehicle.Name, Turns: car.Turns(), Fewest: course.FewestTurns(), IsFinished: car.Finished(),
	}
}

// Total adds up some laps.
func Total(scores []Score) (turns, fewest, unfinished int) {
	for _, score := range scores {
		turns, fewest = turns+score.Turns, fewest+score.Fewest
		if !score.IsFinished {
			unfinished++
		}
	}
	return turns, fewest, unfinished
}

// Failure is a fault that kept a program from getting a result.
type Failure struct {
	script.Fault
	// SecretTrack counts from 1. It is 0 for the public track.
	SecretTrack int    `json:"secret_track"`
	Vehicle     string `json:"vehicle"`
}

// TrackText names the track on which the program has failed.
func (f Failure) TrackText() string {
	if f.SecretTrack == 0 {
		return "the public track " + PublicSetup().Track
	}
	return fmt.Sprint("secret track ", f.SecretTrack)
}

// Result is how a program did on some secret tracks. If it has a Failure, it has nothing else.
type Result struct {
	Scores    []Score
	Steps     int
	PublicLap []race.Arrow
	Failure   *Failure
}

// runInSecret drives the public track and then some secret ones, and returns only what may be told of them.
func (s *Store) runInSecret(ctx context.Context, userID, source string, secret []race.Course) (Result, error) {
	public, err := s.Course(PublicSetup())
	if err != nil {
		return Result{}, err
	}
	courses := append([]race.Course{public}, secret...)
	laps, err := s.runner.Run(ctx, runner.Student{ID: userID}, source, courses...)
	if err != nil {
		return Result{}, err
	}
	if last := len(laps) - 1; laps[last].Fault != nil {
		failure := &Failure{Fault: *laps[last].Fault, SecretTrack: last, Vehicle: courses[last].Vehicle.Name}
		if failure.SecretTrack > 0 {
			failure.Detail = ""
		}
		return Result{Failure: failure}, nil
	}
	result := Result{PublicLap: laps[0].Arrows}
	for i, lap := range laps[1:] {
		result.Scores = append(result.Scores, scoreOf(secret[i], lap.Arrows))
		result.Steps += lap.Steps
	}
	return result, nil
}
