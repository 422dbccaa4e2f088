package homework_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"recess/class/homework"
	"recess/internal/proptest"
)

// Marks keeps only the results that improve, so this checks it against the best of all the results by any deadline.
func TestTheGradeIsTheBestResultByTheDeadline(t *testing.T) {
	start := time.UnixMilli(1_800_000_000_000)
	at := func(millis int) time.Time { return start.Add(time.Duration(millis) * time.Millisecond) }
	proptest.Check(t, func(t *rapid.T) {
		rights := rapid.SliceOfN(rapid.IntRange(0, 4), 0, 8).Draw(t, "rights")
		due, extendedTo := rapid.IntRange(-1, 8).Draw(t, "due"), rapid.IntRange(-1, 8).Draw(t, "extended to")
		r := homework.Record{Assignment: &homework.Assignment{Points: 10 * homework.Point, Due: at(due)}, IsSet: true}
		r.ExtendedTo = at(extendedTo)
		wantStatus, wantScore := homework.Missing, homework.Points(0)
		for i, right := range rights {
			r.Marks = r.Marks.With(homework.Share{Right: right, OutOf: 4}, at(i))
			if i <= max(due, extendedTo) {
				wantStatus, wantScore = homework.Done, max(wantScore, homework.Points(right*250))
			} else if wantStatus != homework.Done {
				wantStatus = homework.Late
			}
		}
		score, isGraded := r.Grade(at(9))
		if r.Status() != wantStatus || score != wantScore || !isGraded {
			t.Fatalf("got %q and %v (graded: %v), want %q and %v", r.Status(), score, isGraded, wantStatus, wantScore)
		}
	})
}

func TestPointsAreWrittenAsAGradebookReadsThem(t *testing.T) {
	for want, points := range map[string]homework.Points{
		"1000": homework.PointsOf(1000),
		"6.67": homework.PointsOf(10).Times(2.0 / 3),
		"0.29": homework.PointsOf(0.29),
		"0":    homework.PointsOf(2.5).Times(0),
	} {
		if points.String() != want {
			t.Errorf("got %v, want %s", points, want)
		}
	}
}
