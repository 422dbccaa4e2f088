package homework

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"recess/class/roster"
	"recess/class/timezone"
	"recess/internal/store"
)

// Gradebook is a server's grades as of one moment.
type Gradebook struct {
	At   time.Time
	Zone timezone.Zone
	// Assignments are in the order in which they were set.
	Assignments []Assignment
	List        roster.List
	// Rows has the students of the List, and then the members who have work but are not linked.
	Rows []Row
}

// Row is one student's line of a Gradebook. For a member who is not on the list, only UserID and Username are set.
type Row struct {
	roster.Student
	// Records has an entry for each of the Gradebook's Assignments.
	Records []Record
}

// Unlinked returns the rows of the members who have work, but are not on the class list.
func (g Gradebook) Unlinked() []Row {
	first := slices.IndexFunc(g.Rows, func(row Row) bool { return !row.IsOnList() })
	if first < 0 {
		return nil
	}
	return g.Rows[first:]
}

// InSection keeps only the students of a section, which no unlinked member is in. An empty section keeps everyone.
func (g Gradebook) InSection(section string) Gradebook {
	if section != "" {
		g.Rows = slices.DeleteFunc(slices.Clone(g.Rows), func(row Row) bool { return !row.IsInSection(section) })
	}
	return g
}

// Gradebook reads a server's grades: those of the assignment with an id, or all of them if id is empty.
// It delays no move.
func (s *Store) Gradebook(ctx context.Context, guildID, id string) (g Gradebook, err error) {
	err = store.InReport(ctx, s.db, func(tx *sql.Tx) error {
		g, err = ReadGradebook(ctx, tx, guildID, id)
		return err
	})
	return g, err
}

// ReadGradebook is Store.Gradebook inside the caller's transaction.
func ReadGradebook(ctx context.Context, tx *sql.Tx, guildID, id string) (g Gradebook, err error) {
	g.At = time.Now()
	zone, err := timezone.Of(ctx, tx, guildID)
	if err != nil {
		return g, err
	}
	g.Zone = zone.Zone
	g.List, err = roster.Load(ctx, tx, guildID)
	if err != nil {
		return g, err
	}
	g.Assignments, err = listAssignments(ctx, tx, guildID)
	if err != nil {
		return g, err
	}
	if id != "" {
		g.Assignments = slices.DeleteFunc(g.Assignments, func(a Assignment) bool { return a.ID != id })
		if len(g.Assignments) == 0 {
			return g, ErrNoAssignment
		}
	}

	t := newTable(g.Assignments, g.List)
	for column, a := range g.Assignments {
		work, err := queryMarks(ctx, tx, ofAssignment, guildID, a.ID)
		if err != nil {
			return g, err
		}
		t.addWork(column, work)
	}
	exceptions, err := queryExceptions(ctx, tx, `guild_id = $1`, guildID)
	t.addExceptions(exceptions)
	g.Rows = t.sortedRows()
	return g, err
}

// ofAssignment is an SQL condition on homework. It names the server too, so that the marks come from an index.
const ofAssignment = `guild_id = $1 AND assignment_id = $2`

// marksRow is the part of a row of homework that a grade needs.
type marksRow struct {
	assignmentID, userID, username string
	marks                          Marks
}

func queryMarks(ctx context.Context, db store.Querier, condition string, args ...any) ([]marksRow, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT assignment_id, user_id, username, marks FROM homework WHERE `+condition, args...)
	if err != nil {
		return nil, fmt.Errorf("read the marks: %w", err)
	}
	return store.Collect(rows, func(r *marksRow) []any {
		return []any{&r.assignmentID, &r.userID, &r.username, store.AsJSON(&r.marks)}
	})
}

// table builds the rows of a Gradebook.
type table struct {
	assignments []Assignment
	listed      int // how many of the rows are students on the list
	rows        []Row
	// byMember and byPlace hold the same slices of records as the rows do.
	byMember map[string][]Record
	byPlace  map[int][]Record
}

func newTable(assignments []Assignment, list roster.List) *table {
	t := &table{
		assignments: assignments, listed: len(list), byMember: map[string][]Record{}, byPlace: map[int][]Record{},
	}
	for _, student := range list {
		t.byPlace[student.Number] = t.addRow(student)
	}
	return t
}

func (t *table) addRow(student roster.Student) []Record {
	// An unlinked member is probably one of the listed students, and must not be counted as missing a second time.
	owesWork := student.IsOnList() || t.listed == 0
	records := make([]Record, len(t.assignments))
	for i := range records {
		records[i] = Record{Assignment: &t.assignments[i], IsSet: owesWork && t.assignments[i].isFor(student)}
	}
	t.rows = append(t.rows, Row{Student: student, Records: records})
	if student.IsLinked() {
		t.byMember[student.UserID] = records
	}
	return records
}

func (t *table) addWork(column int, work []marksRow) {
	for _, w := range work {
		records, hasRow := t.byMember[w.userID]
		if !hasRow {
			records = t.addRow(roster.Student{UserID: w.userID, Username: w.username})
		}
		records[column].Marks, records[column].HasStarted = w.marks, true
	}
}

func (t *table) addExceptions(exceptions []exceptionRow) {
	for _, e := range exceptions {
		records, found := t.byPlace[e.number]
		if !found {
			records, found = t.byMember[e.userID]
		}
		column := slices.IndexFunc(t.assignments, func(a Assignment) bool { return a.ID == e.assignmentID })
		if found && column >= 0 {
			records[column].Exception = records[column].plus(e.Exception)
		}
	}
}

// sortedRows returns the rows, with the unlinked members in the order of their usernames.
// Each such member owes the assignments that they have started.
func (t *table) sortedRows() []Row {
	unlinked := t.rows[t.listed:]
	slices.SortFunc(unlinked, func(a, b Row) int { return strings.Compare(a.Username, b.Username) })
	for _, row := range unlinked {
		for i, r := range row.Records {
			row.Records[i].IsSet = r.IsSet || r.HasStarted
		}
	}
	return t.rows
}

// UnlinkedMembers lists the members who have work in a server, but are not on its class list. It delays no move.
func (s *Store) UnlinkedMembers(ctx context.Context, guildID string) (roster.List, error) {
	rows, err := s.db.Reports.QueryContext(ctx, `
		SELECT user_id, max(username) FROM homework WHERE guild_id = $1
			AND user_id NOT IN (SELECT user_id FROM class_students WHERE guild_id = $1)
		GROUP BY user_id ORDER BY 2`, guildID)
	if err != nil {
		return nil, fmt.Errorf("list the unlinked members: %w", err)
	}
	return store.Collect(rows, func(s *roster.Student) []any { return []any{&s.UserID, &s.Username} })
}
