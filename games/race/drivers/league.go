package drivers

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"recess/games/race"
	"recess/games/race/runner"
	"recess/internal/store"
	"recess/session"
)

const (
	// LeagueTracks is how many secret tracks a league has.
	LeagueTracks = 12
	// Watched is how many cars Watch shows.
	Watched = 4
)

// The refusals about a rival.
var (
	ErrNoEntry    = errors.New("the member has no entry in the league")
	ErrRivalFails = errors.New("the member's entry fails on that course")
)

// Standing is a row of a league's table: a student's entry, or a landmark.
type Standing struct {
	// UserID is empty for a landmark, which is one of the computer's drivers. That has no Rank and no Steps.
	UserID   string
	Landmark race.Driver
	Rank     int
	// SubmissionID is the ID of the Submission that became the entry.
	SubmissionID string

	Turns, Steps, Unfinished int
	publicLap                []race.Arrow
}

// league is what a league's seed makes.
type league struct {
	courses   []race.Course
	landmarks []Standing
}

// league returns a server's league, and first gives it a seed if it has none.
func (s *Store) league(ctx context.Context, guildID string) (*league, error) {
	var seed int64
	err := s.db.QueryRowContext(ctx, `SELECT seed FROM driver_leagues WHERE guild_id = $1`, guildID).Scan(&seed)
	if errors.Is(err, sql.ErrNoRows) {
		err = s.db.QueryRowContext(ctx, `
			INSERT INTO driver_leagues (guild_id, seed) VALUES ($1, $2)
			ON CONFLICT (guild_id) DO UPDATE SET seed = driver_leagues.seed RETURNING seed`,
			guildID, secretSeed()).Scan(&seed)
	}
	if err != nil {
		return nil, fmt.Errorf("read a league's seed: %w", err)
	}
	return s.leagues.Get(fmt.Sprint(seed), func() (*league, error) { return s.newLeague(seed) })
}

// secretSeed is at least 2⁶², which is more than any seed option takes.
func secretSeed() int64 {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // it never fails
	return int64(binary.BigEndian.Uint64(bytes[:])>>2 | 1<<62)
}

func (s *Store) newLeague(seed int64) (*league, error) {
	public, err := s.Course(PublicSetup())
	if err != nil {
		return nil, err
	}
	l := new(league)
	l.courses, err = SecretCourses(seed, LeagueTracks)
	for _, driver := range []race.Driver{race.Searcher, race.LookAhead, race.Greedy} {
		var scores []Score
		for _, course := range l.courses {
			scores = append(scores, scoreOf(course, course.DriveAs(driver)))
		}
		landmark := Standing{Landmark: driver, publicLap: public.DriveAs(driver)}
		landmark.Turns, _, landmark.Unfinished = Total(scores)
		l.landmarks = append(l.landmarks, landmark)
	}
	return l, err
}

// Table is a league's entries and landmarks, with the fewest turns first.
type Table []Standing

// Table returns a server's table. Equal turns go to the fewer steps, and then to the earlier submission.
// A landmark stands below the entries that equal it.
func (s *Store) Table(ctx context.Context, guildID string) (Table, error) {
	l, err := s.league(ctx, guildID)
	if err != nil {
		return nil, err
	}
	rows, err := s.db.Reports.QueryContext(ctx, `
		SELECT user_id, id, turns, steps, unfinished FROM driver_entries
		WHERE guild_id = $1 ORDER BY turns, steps, submitted_at, id`, guildID)
	if err != nil {
		return nil, fmt.Errorf("read a league: %w", err)
	}
	table, err := store.Collect(rows, func(e *Standing) []any {
		return []any{&e.UserID, &e.SubmissionID, &e.Turns, &e.Steps, &e.Unfinished}
	})
	for i := range table {
		table[i].Rank = i + 1
	}
	table = append(table, l.landmarks...)
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Compare(a.Turns, b.Turns) })
	return table, err
}

// Entries leaves out the landmarks.
func (t Table) Entries() Table {
	return slices.DeleteFunc(slices.Clone(t), func(s Standing) bool { return s.UserID == "" })
}

// Find returns a student's row, or false if they have no entry.
func (t Table) Find(userID string) (Standing, bool) {
	i := slices.IndexFunc(t, func(s Standing) bool { return s.UserID == userID })
	if i < 0 {
		return Standing{}, false
	}
	return t[i], true
}

// Landmark returns the row of one of the computer's drivers.
func (t Table) Landmark(driver race.Driver) Standing {
	return t[slices.IndexFunc(t, func(s Standing) bool { return s.Landmark == driver })]
}

// Show is the league's leaders on the public track. Cars has the lap of each of the Drivers.
type Show struct {
	Drivers Table
	Cars    []race.Car
	GIF     []byte
}

// Watch replays the best entries of a server's league. Landmarks take any places that are left.
func (s *Store) Watch(ctx context.Context, guildID string) (show Show, err error) {
	table, err := s.Table(ctx, guildID)
	if err != nil {
		return show, err
	}
	course, err := s.Course(PublicSetup())
	if err != nil {
		return show, err
	}
	landmarks := slices.DeleteFunc(slices.Clone(table), func(row Standing) bool { return row.UserID != "" })
	var laps [][]race.Arrow
	for _, row := range slices.Concat(table.Entries(), landmarks) {
		if len(laps) == Watched {
			break
		}
		if row.UserID != "" {
			const query = `SELECT public_lap FROM driver_entries WHERE guild_id = $1 AND user_id = $2`
			err = s.db.QueryRowContext(ctx, query, guildID, row.UserID).Scan(store.AsJSON(&row.publicLap))
			if errors.Is(err, sql.ErrNoRows) {
				continue // it has just been deleted
			}
			if err != nil {
				return show, err
			}
		}
		laps = append(laps, row.publicLap)
		show.Drivers, show.Cars = append(show.Drivers, row), append(show.Cars, course.Replay(row.publicLap))
	}
	show.GIF, err = s.replays.Get(fmt.Sprint(laps), func() ([]byte, error) {
		return s.races.Replay(PublicSetup().entry(), show.Cars...)
	})
	return show, err
}

// RivalLap drives a course with a member's entry, in a student's turn. It fails with ErrNoEntry or ErrRivalFails.
func (s *Store) RivalLap(
	ctx context.Context, student runner.Student, rival session.Player, course race.Course,
) ([]race.Arrow, error) {
	var source string
	err := s.db.QueryRowContext(ctx, `SELECT source FROM driver_entries WHERE guild_id = $1 AND user_id = $2`,
		rival.GuildID, rival.UserID).Scan(&source)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoEntry
	}
	if err != nil {
		return nil, err
	}
	laps, err := s.runner.Run(ctx, student, source, course)
	if err != nil {
		return nil, err
	}
	if laps[0].Fault != nil {
		return nil, ErrRivalFails // the fault would quote the member's code
	}
	return laps[0].Arrows, nil
}
