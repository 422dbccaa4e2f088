package roster

import (
	"context"
	"database/sql"
	"slices"

	"recess/class/moderation"
	"recess/internal/store"
)

// JoinOutcome is what came of a member's try to link themselves.
type JoinOutcome int

// The outcomes. The last three leave a Claim for the TAs, and change no link.
const (
	Joined JoinOutcome = iota
	// JoinedBefore means that the member typed the place that they have already.
	JoinedBefore
	NoMatch
	// PlaceTaken means that another member has the place.
	PlaceTaken
	// HasOtherPlace means that the member is linked to another student.
	HasOtherPlace
	// SeveralMatch means that what was typed fits students who are not alike, as namesakes in two sections are.
	SeveralMatch
)

// LeavesClaim reports whether the TAs have something to settle.
func (o JoinOutcome) LeavesClaim() bool {
	return o == PlaceTaken || o == HasOtherPlace || o == SeveralMatch
}

// Standing is where a member stands with a server's list. It holds nothing about any other student.
type Standing struct {
	LinkBy Kind
	// Own is the member's place. Its Number is 0 if they have none.
	Own Student
	// TriesLeft is how many more times the member may try just now.
	TriesLeft int
}

// Standing tells a member what to type to link. It fails with ErrNoList or a WaitError.
func (s *Store) Standing(ctx context.Context, guildID, userID string) (Standing, error) {
	return loadStanding(ctx, s.db, guildID, userID)
}

func loadStanding(ctx context.Context, db store.Querier, guildID, userID string) (Standing, error) {
	h, err := loadHeader(ctx, db, guildID)
	if err != nil {
		return Standing{}, err
	}
	triesLeft, err := countTriesLeft(ctx, db, guildID, userID)
	if err != nil {
		return Standing{}, err
	}
	own, _, err := LinkedTo(ctx, db, guildID, userID)
	return Standing{LinkBy: h.linkBy, Own: own, TriesLeft: triesLeft}, err
}

// Join links a member to the student whose ID, email or name they typed. It returns the member's standing afterwards.
// It fails with ErrNoList or a WaitError.
func (s *Store) Join(
	ctx context.Context, member moderation.Actor, typed string,
) (outcome JoinOutcome, standing Standing, err error) {
	guildID := member.GuildID
	err = store.InServer(ctx, s.db, guildID, func(tx *sql.Tx) error {
		standing, err = loadStanding(ctx, tx, guildID, member.ID)
		if err != nil {
			return err
		}
		found, err := findTyped(ctx, tx, guildID, standing.LinkBy, typed)
		if err != nil {
			return err
		}
		var place Student
		outcome, place = judgeJoin(standing.Own, found)
		if outcome == JoinedBefore {
			return nil
		}
		standing.TriesLeft--
		if err := countTry(ctx, tx, guildID, member.ID); err != nil {
			return err
		}
		switch {
		case outcome == Joined:
			standing.Own = place
			return s.move(ctx, tx, guildID, member.Named, 0, place.Number)
		case outcome.LeavesClaim():
			return addClaim(ctx, tx, guildID, member.Named, place.Number)
		}
		return nil
	})
	return outcome, standing, err
}

// findTyped finds the students whom typed text fits, by index.
func findTyped(ctx context.Context, tx *sql.Tx, guildID string, kind Kind, typed string) (List, error) {
	for _, key := range typedKeys(kind, typed) {
		if key == "" { // that is the key of a student who has no such identifier
			continue
		}
		found, err := queryStudents(ctx, tx, `guild_id = $1 AND link_key = $2`, guildID, key)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			return keepExactMatches(found, kind, typed), nil
		}
	}
	return nil, nil
}

// judgeJoin decides what comes of a member's try, given their own place and the students who fit what they typed.
func judgeJoin(own Student, found List) (outcome JoinOutcome, place Student) {
	if len(found) == 0 {
		return NoMatch, Student{}
	}
	_, isOwn := found.WithNumber(own.Number)
	free := found.Unlinked()
	// Two rows that hold only the same name are two places, and either is as good as the other.
	isAnotherPerson := func(s Student) bool { return !s.equals(found[0].Person) }
	switch {
	case isOwn:
		return JoinedBefore, own
	case own.IsLinked():
		return HasOtherPlace, found[0]
	case len(free) == 0:
		return PlaceTaken, found[0]
	case slices.ContainsFunc(found, isAnotherPerson):
		return SeveralMatch, free[0]
	}
	return Joined, free[0]
}
