package races

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"recess/games/race"
	"recess/internal/names"
)

// neutralName replaces a driver's name that cannot be used, or that a TA has cleared.
const neutralName = "Driver"

// GentlestVehicle is the easiest to keep on the road, and so is the default wherever there is one.
const GentlestVehicle = "kart"

// ErrOutOfPlace refuses a garage choice during a race, or a race move in the garage.
var ErrOutOfPlace = errors.New("the race has moved on")

// ChoiceError is a track, a level or a vehicle that does not exist.
type ChoiceError struct{ Of string }

func (e ChoiceError) Error() string { return fmt.Sprintf("there is no such %s", e.Of) }

// Entry is the state of a player's session, in the garage or in a race. It is saved as JSON.
type Entry struct {
	Name         string
	Track, Level string
	// Seed picks the opponents' vehicle, and makes a random track.
	Seed int64
	// Private marks a race that the player chose to keep to themselves.
	Private bool `json:",omitempty"`
	// Ghost is set if the player wants the record lap shown. Store.WithGhost looks up the GhostLap, which is not saved.
	Ghost    bool         `json:",omitempty"`
	GhostLap []race.Point `json:"-"`
	// LastVehicle is what the player drove before they came back to the garage.
	LastVehicle string `json:",omitempty"`
	// Race is nil in the garage.
	Race *race.Race `json:",omitempty"`
}

// NewEntry starts in the garage, with the default track and level.
// The driver has the player's usual name if that is a valid name.
func NewEntry(usualName string, seed int64) Entry {
	name, err := names.Clean(names.OneLine(usualName))
	if err != nil {
		name = neutralName
	}
	return Entry{Name: name, Track: "oval", Level: "normal", Seed: seed}
}

// TrackID returns the name of the entry's track in the records.
func (e Entry) TrackID() string { return race.TrackID(e.Track, e.Seed) }

// Finished reports whether the race is over, however it ended.
func (e Entry) Finished() bool { return e.Race != nil && e.Race.IsOver() }

// InProgress reports whether a race is under way, so that the player is asked before it is replaced.
func (e Entry) InProgress() bool { return e.Race != nil && e.Race.Turns > 0 && !e.Race.IsOver() }

// HasRival reports whether the race is against a student's program.
func (e Entry) HasRival() bool {
	return e.Race != nil && slices.ContainsFunc(e.Race.Cars, func(c race.Car) bool { return c.Driver == race.Rival })
}

// Opponents is the entry's level, or else says that it has a rival.
func (e Entry) Opponents() string {
	if e.HasRival() {
		return string(race.Rival)
	}
	return e.Level
}

// WithName changes the driver's name. It fails with a names.Error.
func (e Entry) WithName(typed string) (_ Entry, err error) {
	e.Name, err = names.Clean(typed)
	return e, err
}

// WithTrack picks one of race.TrackNames, in the garage.
func (e Entry) WithTrack(name string) (Entry, error) {
	e.Track = name
	return e, e.checkChoice("track", slices.Contains(race.TrackNames(), name))
}

// WithSeed changes the opponents' vehicle and a random track, in the garage.
func (e Entry) WithSeed(seed int64) (Entry, error) {
	if e.Race != nil {
		return e, ErrOutOfPlace
	}
	e.Seed = seed
	return e, nil
}

// WithLevel picks one of race.Levels, in the garage.
func (e Entry) WithLevel(name string) (Entry, error) {
	_, exists := race.LevelNamed(name)
	e.Level = name
	return e, e.checkChoice("level", exists)
}

// checkChoice refuses a choice outside the garage, or of something that does not exist.
func (e Entry) checkChoice(of string, exists bool) error {
	switch {
	case e.Race != nil:
		return ErrOutOfPlace
	case !exists:
		return ChoiceError{Of: of}
	}
	return nil
}

// ReturnToGarage returns to the garage from a race that is over.
func (e Entry) ReturnToGarage() (Entry, error) {
	if !e.Finished() {
		return e, ErrOutOfPlace
	}
	e.Race, e.LastVehicle = nil, e.Race.Player().Vehicle.Name
	return e, nil
}

// Choices are the choices that the garage offers. An empty field leaves that part of the entry as it is.
type Choices struct{ Name, Track, Level, Vehicle string }

// Choose makes several choices at once. With a vehicle, it starts the race.
func (s *Store) Choose(e Entry, c Choices) (_ Entry, err error) {
	if e, err = e.WithName(cmp.Or(c.Name, e.Name)); err != nil {
		return e, err
	}
	if e, err = e.WithTrack(cmp.Or(c.Track, e.Track)); err != nil {
		return e, err
	}
	if e, err = e.WithLevel(cmp.Or(c.Level, e.Level)); err != nil {
		return e, err
	}
	if c.Vehicle == "" {
		return e, nil
	}
	return s.Drive(e, c.Vehicle)
}

// Drive leaves the garage, and starts the race in one of race.Vehicles.
func (s *Store) Drive(e Entry, vehicleName string) (Entry, error) {
	course, err := s.Course(e, vehicleName)
	if err != nil {
		return e, err
	}
	level, _ := race.LevelNamed(e.Level)
	e.Race = new(race.New(course.Track, course.Vehicle, level, e.Seed))
	return e, nil
}

// Course returns the track of an entry that is in the garage, with one of race.Vehicles.
func (s *Store) Course(e Entry, vehicleName string) (race.Course, error) {
	vehicle, exists := race.VehicleNamed(vehicleName)
	if err := e.checkChoice("vehicle", exists); err != nil {
		return race.Course{}, err
	}
	track, err := s.Track(e)
	if err != nil {
		return race.Course{}, err
	}
	return race.NewCourse(track, vehicle), nil
}

// Again repeats a race that is over, with the same track and opponents.
func (s *Store) Again(e Entry) (Entry, error) {
	back, err := e.ReturnToGarage()
	if err != nil {
		return e, err
	}
	vehicleName := e.Race.Player().Vehicle.Name
	if !e.HasRival() {
		return s.Drive(back, vehicleName)
	}
	course, err := s.Course(back, vehicleName)
	if err != nil {
		return e, err
	}
	back.Race = new(course.Against(e.Race.Cars[1].Arrows))
	return back, nil
}

// Steer plays the player's turn, and the opponents' until the player can move again.
func (s *Store) Steer(e Entry, arrow race.Arrow) (Entry, error) {
	if e.Race == nil || e.Finished() {
		return e, ErrOutOfPlace
	}
	track, err := s.Track(e)
	if err != nil {
		return e, err
	}
	next, err := e.Race.Steer(track, arrow)
	e.Race = &next
	return e, err
}
