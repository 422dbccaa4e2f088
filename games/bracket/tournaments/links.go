package tournaments

import (
	"context"
	"database/sql"

	"recess/class/roster"
)

// FollowLinks keeps each place from the class list tied to its student's member, until the tournament finishes.
// So a student who links late can still play, and a link that a TA corrects takes its place along.
func FollowLinks(redraw Redraw) roster.LinkListener {
	return func(ctx context.Context, tx *sql.Tx, change roster.LinkChange) error {
		open, err := openHeadings(ctx, tx, change.GuildID)
		if err != nil {
			return err
		}
		for _, h := range open {
			isChanged, err := entryList{tx: tx, tournamentID: h.ID}.follow(ctx, h, change)
			if err != nil {
				return err
			}
			if !isChanged {
				continue
			}
			_, err = tx.ExecContext(ctx, `UPDATE tournaments SET revision = revision + 1 WHERE id = $1`, h.ID)
			if err != nil {
				return err
			}
			redraw(ctx, h)
		}
		return nil
	}
}

// follow frees the place of the student whom a member no longer is, and gives them the place of the one they now are.
func (l entryList) follow(ctx context.Context, h Heading, change roster.LinkChange) (isChanged bool, err error) {
	isClassTournament, err := l.hasStudents(ctx)
	if err != nil {
		return false, err
	}
	if !isClassTournament {
		return false, nil
	}
	member := Actor{GuildID: change.GuildID, UserID: change.UserID}
	held, err := l.findByUser(ctx, member.UserID)
	if err != nil {
		return false, err
	}
	if change.From != 0 && held.studentNumber == change.From {
		held.UserID = ""
		if err := l.put(ctx, held); err != nil {
			return false, err
		}
		held, isChanged = seededEntrant{}, true
	}
	link, err := l.findClassLink(ctx, member, held)
	if err != nil {
		return false, err
	}
	// A name from a file is only ever taken with Join. And once play has begun, nobody gives up a place for another.
	isFromClassList := link.ownPlace.studentNumber != 0
	if !isFromClassList || link.ownPlace.seed == held.seed || held.seed != 0 && h.Stage != Entering {
		return isChanged, nil
	}
	_, err = l.move(ctx, member, held, link.ownPlace)
	return true, err
}
