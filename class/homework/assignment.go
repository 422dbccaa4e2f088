package homework

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"recess/class/moderation"
	"recess/internal/names"
	"recess/internal/store"
)

// MaxAssignments is the most assignments that a server can have.
const MaxAssignments = 200

// The refusals about assignments.
var (
	ErrNoAssignment = errors.New("there is no such assignment")
	ErrTooMany      = errors.New("the server has as many assignments as it can")
	ErrTitleTaken   = errors.New("another assignment has that title")
)

// Assignment is homework that a TA has set.
type Assignment struct {
	ID, GuildID, Title string
	// Task names the kind of homework. Settings is that task's own JSON, and Goal says the same in words.
	Task, Settings, Goal string
	Points               Points
	// Section is empty if the assignment is for the whole class.
	Section string
	// Due is the class's deadline.
	Set, Due time.Time
	// ChannelID and MessageID say where the assignment's card is. They are empty if that is not known.
	ChannelID, MessageID string

	secret string
}

const assignmentColumns = `id, guild_id, title, task, settings, goal, points, section, secret,
	set_at, due_at, channel_id, message_id`

// fields returns pointers to the assignment's fields, in the order of assignmentColumns.
func (a *Assignment) fields() []any {
	return []any{
		&a.ID, &a.GuildID, &a.Title, &a.Task, &a.Settings, &a.Goal, &a.Points, &a.Section, &a.secret,
		(*store.Millis)(&a.Set), (*store.Millis)(&a.Due), &a.ChannelID, &a.MessageID,
	}
}

// Assign saves a new assignment. One with no title gets defaultTitle, with a number if that is taken.
// It fails with ErrTooMany or ErrTitleTaken.
func (s *Store) Assign(
	ctx context.Context, by moderation.Actor, a Assignment, defaultTitle string,
) (Assignment, moderation.Done, error) {
	assign := func(tx *sql.Tx, e *moderation.Entry) (err error) {
		a, err = insertAssignment(ctx, tx, by.GuildID, a, defaultTitle)
		e.Reason, e.Until = a.Title, a.Due
		return err
	}
	done, err := moderation.Edit(ctx, s.db, by, moderation.SetHomework, assign)
	return a, done, err
}

func insertAssignment(
	ctx context.Context, tx *sql.Tx, guildID string, a Assignment, defaultTitle string,
) (Assignment, error) {
	others, err := listAssignments(ctx, tx, guildID)
	if err != nil {
		return a, err
	}
	switch {
	case len(others) >= MaxAssignments:
		return a, ErrTooMany
	case a.Title == "":
		a.Title = freeTitle(others, defaultTitle)
	case hasTitle(others, a.Title):
		return a, ErrTitleTaken
	}
	a.GuildID, a.Set, a.secret = guildID, time.Now(), rand.Text()
	_, err = tx.ExecContext(ctx, `INSERT INTO assignments (`+assignmentColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`, a.fields()...)
	return a, err
}

func hasTitle(all []Assignment, title string) bool {
	key := names.Key(title)
	return slices.ContainsFunc(all, func(a Assignment) bool { return names.Key(a.Title) == key })
}

// freeTitle returns the first of "Race", "Race 2" and so on that is not taken.
func freeTitle(others []Assignment, base string) string {
	title := base
	for n := 2; hasTitle(others, title); n++ {
		title = fmt.Sprint(base, " ", n)
	}
	return title
}

// RememberCard saves where an assignment's card is, so that the card can follow a new deadline.
func (s *Store) RememberCard(ctx context.Context, id, channelID, messageID string) error {
	_, err := s.db.ExecContext(ctx,
		`UPDATE assignments SET channel_id = $2, message_id = $3 WHERE id = $1`, id, channelID, messageID)
	return err
}

// Assignments lists a server's assignments in the order in which they were set.
func (s *Store) Assignments(ctx context.Context, guildID string) ([]Assignment, error) {
	return listAssignments(ctx, s.db, guildID)
}

func listAssignments(ctx context.Context, db store.Querier, guildID string) ([]Assignment, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT `+assignmentColumns+` FROM assignments WHERE guild_id = $1 ORDER BY set_at, id`, guildID)
	if err != nil {
		return nil, fmt.Errorf("list the assignments: %w", err)
	}
	return store.Collect(rows, (*Assignment).fields)
}

// Assignment finds one of a server's assignments, or fails with ErrNoAssignment.
func (s *Store) Assignment(ctx context.Context, guildID, id string) (Assignment, error) {
	return loadAssignment(ctx, s.db, guildID, id)
}

func loadAssignment(ctx context.Context, db store.Querier, guildID, id string) (a Assignment, err error) {
	err = db.QueryRowContext(ctx,
		`SELECT `+assignmentColumns+` FROM assignments WHERE id = $1 AND guild_id = $2`, id, guildID,
	).Scan(a.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return Assignment{}, ErrNoAssignment
	}
	return a, err
}

// Delete removes an assignment with all the work on it, and returns it. It fails with ErrNoAssignment.
func (s *Store) Delete(
	ctx context.Context, by moderation.Actor, id string,
) (a Assignment, done moderation.Done, err error) {
	done, err = moderation.Edit(ctx, s.db, by, moderation.DeleteHomework, func(tx *sql.Tx, e *moderation.Entry) error {
		a, err = loadAssignment(ctx, tx, by.GuildID, id)
		if err != nil {
			return err
		}
		e.Reason = a.Title
		_, err = tx.ExecContext(ctx, `DELETE FROM assignments WHERE id = $1`, id)
		return err
	})
	return a, done, err
}
