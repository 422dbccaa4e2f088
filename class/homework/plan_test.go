package homework

import (
	"context"
	"database/sql"
	"strings"
	"testing"

	"recess/class/roster"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

// planRecorder is a database that keeps the steps of SQLite's plan for each query.
type planRecorder struct {
	*store.DB
	t     *testing.T
	steps []string
}

func newPlanRecorder(t *testing.T) *planRecorder {
	return &planRecorder{DB: storetest.Open(t, storetest.MigratedFile(t)), t: t}
}

func (r *planRecorder) record(query string, args []any) {
	r.steps = append(r.steps, strings.Split(storetest.Plan(r.t, r.DB, query, args...), "\n")...)
}

func (r *planRecorder) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	r.record(query, args)
	return r.DB.QueryContext(ctx, query, args...)
}

func (r *planRecorder) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	r.record(query, args)
	return r.DB.QueryRowContext(ctx, query, args...)
}

func TestAPressReadsOnlyItsOwnRows(t *testing.T) {
	db := newPlanRecorder(t)
	_, err := db.ExecContext(t.Context(),
		`INSERT INTO assignments (`+assignmentColumns+`) VALUES ('9', '1', '', '', '', '', 0, '', '', 0, 0, '', '')`)
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := roster.LinkedTo(t.Context(), db, "1", "21"); err != nil {
		t.Fatal(err)
	}
	if _, err := loadWork(t.Context(), db, "1", "9", roster.Student{Number: 3, UserID: "21"}); err != nil {
		t.Fatal(err)
	}
	for _, step := range db.steps {
		if strings.HasPrefix(step, "SCAN") || strings.HasSuffix(step, "(guild_id=?)") {
			t.Errorf("a press reads a whole table or a whole server's rows: %s", step)
		}
	}
}

func TestAGradebookReadsItsMarksFromTheIndexAlone(t *testing.T) {
	db := newPlanRecorder(t)
	if _, err := queryMarks(t.Context(), db, ofAssignment, "1", "9"); err != nil {
		t.Fatal(err)
	}
	const want = "COVERING INDEX homework_for_gradebook (guild_id=? AND assignment_id=?)"
	if plan := strings.Join(db.steps, "\n"); !strings.Contains(plan, want) {
		t.Errorf("the plan is:\n%s", plan)
	}
}
