package roster

import (
	"context"
	"database/sql"

	"recess/class/moderation"
)

// LinkChange is a member's move from one student's place to another's. Either number is 0 for no place.
type LinkChange struct {
	GuildID, UserID string
	From, To        int
}

// LinkListener hears of a LinkChange inside its transaction, once the list has it.
// It does not hear of a student who is removed from the list, or of /privacy delete.
type LinkListener func(context.Context, *sql.Tx, LinkChange) error

// Linked is a link that a TA has made.
type Linked struct {
	// Student is the place as it was, with any member who has now lost it.
	Student Student
	// Left is the place that the member had before. Its Number is 0 if they had none.
	Left   Student
	Logged moderation.Done
}

// Link gives a place to a member, in place of any link that either had, and settles the member's claim.
func (s *Store) Link(
	ctx context.Context, by moderation.Actor, member moderation.Named, number int,
) (linked Linked, err error) {
	link := func(tx *sql.Tx, entry *moderation.Entry) error {
		linked.Student, err = loadStudent(ctx, tx, by.GuildID, number)
		if err != nil {
			return err
		}
		if linked.Student.UserID == member.ID {
			return ErrAlreadyLinked
		}
		linked.Left, _, err = LinkedTo(ctx, tx, by.GuildID, member.ID)
		if err != nil {
			return err
		}
		if linked.Student.IsLinked() {
			if err := s.move(ctx, tx, by.GuildID, linked.Student.Member(), number, 0); err != nil {
				return err
			}
		}
		entry.Target, entry.Subject = member, linked.Student.Subject()
		return s.move(ctx, tx, by.GuildID, member, linked.Left.Number, number)
	}
	linked.Logged, err = moderation.Edit(ctx, s.db, by, moderation.LinkStudent, link)
	return linked, err
}

// Unlink frees a member's place. The member may then try to link again at once.
func (s *Store) Unlink(ctx context.Context, by moderation.Actor, member moderation.Named) (moderation.Done, error) {
	return moderation.Edit(ctx, s.db, by, moderation.UnlinkStudent, func(tx *sql.Tx, entry *moderation.Entry) error {
		student, isLinked, err := LinkedTo(ctx, tx, by.GuildID, member.ID)
		if err != nil {
			return err
		}
		if !isLinked {
			return ErrNotLinked
		}
		if err := forgiveTries(ctx, tx, by.GuildID, member.ID); err != nil {
			return err
		}
		entry.Target, entry.Subject = member, student.Subject()
		return s.move(ctx, tx, by.GuildID, member, student.Number, 0)
	})
}

// move takes a member from one place to another, and tells the listeners. Either place may be 0, for none.
// A member who gets a place drops any claim that they have made.
func (s *Store) move(ctx context.Context, tx *sql.Tx, guildID string, member moderation.Named, from, to int) error {
	const setMember = `UPDATE class_students SET user_id = $3, username = $4 WHERE guild_id = $1 AND number = $2`
	if _, err := tx.ExecContext(ctx, setMember, guildID, from, "", ""); err != nil {
		return err
	}
	if to != 0 {
		if _, err := tx.ExecContext(ctx, setMember, guildID, to, member.ID, member.Name); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx,
			`DELETE FROM class_claims WHERE guild_id = $1 AND user_id = $2`, guildID, member.ID)
		if err != nil {
			return err
		}
	}
	for _, listener := range s.listeners.OnLink {
		if err := listener(ctx, tx, LinkChange{GuildID: guildID, UserID: member.ID, From: from, To: to}); err != nil {
			return err
		}
	}
	return nil
}
