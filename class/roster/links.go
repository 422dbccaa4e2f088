package roster

import (
	"context"
	"database/sql"

	"recess/class/moderation"
)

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
	linked.Logged, err = s.edit(ctx, by, moderation.LinkStudent, func(tx *sql.Tx, entry *moderation.Entry) error {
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
		if err := setMember(ctx, tx, by.GuildID, linked.Left.Number, moderation.Named{}); err != nil {
			return err
		}
		entry.Target, entry.Subject = member, linked.Student.subject()
		return link(ctx, tx, by.GuildID, number, member)
	})
	return linked, err
}

// Unlink frees a member's place. The member may then try to link again at once.
func (s *Store) Unlink(ctx context.Context, by moderation.Actor, member moderation.Named) (moderation.Done, error) {
	return s.edit(ctx, by, moderation.UnlinkStudent, func(tx *sql.Tx, entry *moderation.Entry) error {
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
		entry.Target, entry.Subject = member, student.subject()
		return setMember(ctx, tx, by.GuildID, student.Number, moderation.Named{})
	})
}

// link gives a place to a member who has none, and drops any claim that the member has made.
func link(ctx context.Context, tx *sql.Tx, guildID string, number int, member moderation.Named) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM class_claims WHERE guild_id = $1 AND user_id = $2`, guildID, member.ID)
	if err != nil {
		return err
	}
	return setMember(ctx, tx, guildID, number, member)
}

func setMember(ctx context.Context, tx *sql.Tx, guildID string, number int, member moderation.Named) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE class_students SET user_id = $3, username = $4 WHERE guild_id = $1 AND number = $2`,
		guildID, number, member.ID, member.Name)
	return err
}
