package roster

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"recess/internal/store"
)

const studentColumns = `number, name, namesake, section, identifiers, link_key, user_id, username`

// fields returns pointers to the student's fields, in the order of studentColumns.
func (s *Student) fields() []any {
	return []any{
		&s.Number, &s.Name, &s.Namesake, &s.Section, store.AsJSON(&s.Identifiers), &s.linkKey, &s.UserID, &s.Username,
	}
}

// queryStudents lists the students who meet an SQL condition.
func queryStudents(ctx context.Context, db store.Querier, condition string, args ...any) (List, error) {
	rows, err := db.QueryContext(ctx, `SELECT `+studentColumns+` FROM class_students WHERE `+condition, args...)
	if err != nil {
		return nil, fmt.Errorf("read the class list: %w", err)
	}
	list, err := store.Collect(rows, (*Student).fields)
	// With ORDER BY, SQLite would walk the whole list in place of an index.
	slices.SortFunc(list, func(a, b Student) int { return a.Number - b.Number })
	return list, err
}

// Load returns a server's class list, which is empty if none has been imported.
func Load(ctx context.Context, db store.Querier, guildID string) (List, error) {
	return queryStudents(ctx, db, `guild_id = $1`, guildID)
}

// LinkedTo finds a member's place on a server's list, without loading the other students.
func LinkedTo(ctx context.Context, db store.Querier, guildID, userID string) (s Student, isLinked bool, err error) {
	found, err := queryStudents(ctx, db, `guild_id = $1 AND user_id = $2`, guildID, userID)
	if len(found) == 0 {
		return Student{}, false, err
	}
	return found[0], true, err
}

// HasList reports whether a server has a class list, without reading the list.
func HasList(ctx context.Context, db store.Querier, guildID string) (found bool, err error) {
	const query = `SELECT EXISTS (SELECT 1 FROM class_students WHERE guild_id = $1)`
	err = db.QueryRowContext(ctx, query, guildID).Scan(&found)
	return found, err
}

// Has reports whether a student's number is still on a server's list.
func Has(ctx context.Context, db store.Querier, guildID string, number int) (bool, error) {
	found, err := queryStudents(ctx, db, `guild_id = $1 AND number = $2`, guildID, number)
	return len(found) > 0, err
}

func loadStudent(ctx context.Context, db store.Querier, guildID string, number int) (Student, error) {
	found, err := queryStudents(ctx, db, `guild_id = $1 AND number = $2`, guildID, number)
	if err != nil {
		return Student{}, err
	}
	if len(found) == 0 {
		return Student{}, ErrNoStudent
	}
	return found[0], nil
}

// header is what is stored about a list as a whole.
type header struct {
	linkBy     Kind
	lastNumber int
}

// loadHeader fails with ErrNoList if nothing has been imported.
func loadHeader(ctx context.Context, db store.Querier, guildID string) (h header, err error) {
	err = db.QueryRowContext(ctx, `SELECT link_by, last_number FROM class_lists WHERE guild_id = $1`, guildID).
		Scan(&h.linkBy, &h.lastNumber)
	if errors.Is(err, sql.ErrNoRows) {
		return header{}, ErrNoList
	}
	return h, err
}

// replaceList stores a changed list. It writes only the rows that differ from the loaded list.
func replaceList(ctx context.Context, tx *sql.Tx, guildID string, loaded, changed List, lastNumber int) error {
	changed = changed.withDerivedFields()
	_, err := tx.ExecContext(ctx, `
		INSERT INTO class_lists (guild_id, link_by, last_number) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id) DO UPDATE SET link_by = $2, last_number = $3`, guildID, changed.LinkBy(), lastNumber)
	if err != nil {
		return err
	}
	for _, old := range loaded {
		if _, stays := changed.WithNumber(old.Number); stays {
			continue
		}
		_, err := tx.ExecContext(ctx,
			`DELETE FROM class_students WHERE guild_id = $1 AND number = $2`, guildID, old.Number)
		if err != nil {
			return err
		}
	}
	for _, student := range changed {
		old, _ := loaded.WithNumber(student.Number)
		if old.equals(student.Person) && old.Namesake == student.Namesake && old.linkKey == student.linkKey {
			continue
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO class_students (`+studentColumns+`, guild_id) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (guild_id, number) DO UPDATE
			SET name = $2, namesake = $3, section = $4, identifiers = $5, link_key = $6`,
			append(student.fields(), guildID)...)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p Person) equals(other Person) bool {
	return p.Name == other.Name && p.Section == other.Section && slices.Equal(p.Identifiers, other.Identifiers)
}
