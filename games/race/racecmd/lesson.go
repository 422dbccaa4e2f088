package racecmd

import (
	"fmt"
	"strconv"
	"strings"

	"recess/class/lesson"
	"recess/games/race"
	"recess/games/race/racequiz"
	"recess/games/race/races"
	"recess/internal/quiz"
)

// exampleOf writes a corner of an entry's race for the buttons under its Explain.
func exampleOf(e races.Entry, corner race.Corner) string {
	parts := []string{e.Track, fmt.Sprint(e.Seed), corner.Vehicle.Name}
	for _, p := range append([]race.Point{corner.At, corner.Velocity}, corner.Traffic...) {
		parts = append(parts, strconv.Itoa(p.X), strconv.Itoa(p.Y))
	}
	return strings.Join(parts, " ")
}

// readExample returns the track and the corner that exampleOf wrote.
func (c command) readExample(example string) (*race.Track, race.Corner, error) {
	var e races.Entry
	var corner race.Corner
	var vehicleName string
	text := strings.NewReader(example)
	at, velocity := &corner.At, &corner.Velocity
	_, err := fmt.Fscan(text, &e.Track, &e.Seed, &vehicleName, &at.X, &at.Y, &velocity.X, &velocity.Y)
	for err == nil && text.Len() > 0 {
		var other race.Point
		_, err = fmt.Fscan(text, &other.X, &other.Y)
		corner.Traffic = append(corner.Traffic, other)
	}
	if err != nil {
		return nil, corner, fmt.Errorf("read the example %q: %w", example, err)
	}
	vehicle, exists := race.VehicleNamed(vehicleName)
	if !exists {
		return nil, corner, fmt.Errorf("read the example %q: there is no such vehicle", example)
	}
	corner.Vehicle = vehicle
	track, err := c.races.Track(e)
	return track, corner, err
}

func (c command) formsAbout(example string) ([]quiz.Form, error) {
	track, corner, err := c.readExample(example)
	if err != nil {
		return nil, err
	}
	return racequiz.FormsAbout(track, corner), nil
}

func (c command) codeFor(example string) (lesson.Code, error) {
	track, corner, err := c.readExample(example)
	if err != nil {
		return lesson.Code{}, err
	}
	return lesson.Code{
		File: "games/race/driver.go", Source: race.DriverSource, Function: "pick",
		Call: fmt.Sprintf("Greedy drives your %s at %v, with velocity %v. The loop runs once for each row. ",
			corner.Vehicle.Name, corner.At, corner.Velocity) +
			"A word stands for a score too high to win, and the slower move wins a tie.",
		Trace: greedyTrace(track, corner),
	}, nil
}

// greedyTrace traces a greedy choice, by offering the driver one more arrow each time.
func greedyTrace(track *race.Track, corner race.Corner) []string {
	const row = "%-10s %8s  %s"
	trace := []string{fmt.Sprintf(row, "arrow", "score", "best")}
	var offered [race.Arrows]race.Option
	for arrow := range offered {
		offered[arrow].Exceeds = race.TopSpeedLimit // a driver never prefers such an arrow
	}
	var choice race.Choice
	for arrow, option := range corner.Options(track) {
		offered[arrow] = option
		choice = race.Choose(track, corner.Car(race.Greedy), offered)
		trace = append(trace, fmt.Sprintf(row, race.Arrow(arrow), scoreWord(choice.Scores[arrow]), choice.Arrow))
	}
	return append(trace, "", "return "+choice.Arrow.String())
}

// scoreWord writes one of Greedy's scores as a number, or says why the arrow is ruled out.
func scoreWord(score int) string {
	switch score {
	case race.ScoreStanding:
		return "no move"
	case race.ScoreCrash:
		return "crash"
	case race.ScoreBeyondLimits:
		return "too fast"
	default:
		return strconv.Itoa(score)
	}
}
