package race

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

func TestTheMostVotedArrowWinsAndATieGoesToTheSaferThenTheSlower(t *testing.T) {
	track := mustTrack(t, "bends", 0)
	points := slices.Collect(track.Points())
	proptest.Check(t, func(t *rapid.T) {
		speed := rapid.IntRange(-2, 2)
		r := raceFrom(vehicle("kart"), State{
			At:       rapid.SampledFrom(points).Draw(t, "at"),
			Velocity: Point{speed.Draw(t, "x"), speed.Draw(t, "y")},
		})
		votes := [Arrows]int(rapid.SliceOfN(rapid.IntRange(0, 2), int(Arrows), int(Arrows)).Draw(t, "votes"))
		winner, hasVotes := r.Elect(track, votes)
		most := slices.Max(votes[:])
		if hasVotes != (most > 0) || votes[winner] != most {
			t.Fatalf("%v won with %v", winner, votes)
		}
		options := r.Options(track)
		for arrow, rival := range options {
			won := options[winner]
			isSafer := rival.Outcome() == Safe && won.Outcome() != Safe
			isSlower := rival.To.Velocity.SquaredLength() < won.To.Velocity.SquaredLength()
			if votes[arrow] == most && (isSafer || isSlower && rival.Outcome() == won.Outcome()) {
				t.Fatalf("%v beat %v", winner, Arrow(arrow))
			}
		}
	})
}

func TestATieAtOneSpeedGoesToTheArrowThatGetsFurther(t *testing.T) {
	track := mustTrack(t, "oval", 0)
	winner, _ := NewCourse(track, vehicle("kart")).TimeTrial().Elect(track, [Arrows]int{Left: 2, Right: 2})
	if winner != Right {
		t.Errorf("got %v", winner)
	}
}
