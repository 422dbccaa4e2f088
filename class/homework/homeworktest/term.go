package homeworktest

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/homework"
	"recess/internal/store"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
)

// Term is a whole class's homework, for benchmarks. The assignments are "Homework 1" and so on, and take turns to be
// practice, a nonogram and a race. All their deadlines have passed.
type Term struct{ Students, Assignments int }

// MemberID is the id of the member who is linked to the nth place of a Term's class list, counted from 0.
func MemberID(n int) string { return fmt.Sprintf("2%017d", n) }

// Fill stores the term in a new room's main server. The same Term always has the same marks.
func (term Term) Fill(t testing.TB, room *bottest.Room) {
	t.Helper()
	ta := room.TA()
	ta.Type("/class timezone America/New_York")
	ta.Press(ta.Type("/class import", bot.File{Name: "class.csv", Data: term.classList()}), "Save").Shows("Saved")
	w := termWriter{t: t, room: room, students: term.Students, random: rand.New(rand.NewPCG(2, 5))}
	w.inTx(w.linkEveryone)

	tasks := termTasks()
	for n := range term.Assignments {
		task := &tasks[n%len(tasks)]
		card := ta.Type(fmt.Sprintf("/assign %s title:Homework %d", task.options, n+1))
		if task.states == nil {
			task.states = w.play(card, task.presses)
		}
		due := time.Now().Add(-week - time.Duration(term.Assignments-n)*day/2)
		w.inTx(func(tx *sql.Tx) { w.addWork(tx, fmt.Sprint("Homework ", n+1), due, *task) })
	}
}

// classList is a gradebook from Canvas, with twelve sections.
func (term Term) classList() []byte {
	list := []byte("Student,ID,SIS User ID,SIS Login ID,Section\n")
	for n := range term.Students {
		list = fmt.Appendf(list, "\"Núñez%c%c, Zoë%c\",%d,%d,s%d@uni.example,Lab %d\n",
			'a'+n%26, 'a'+n/26%26, 'a'+n/676, 70_000+n, 20_410_000+n, n, 1+n%12)
	}
	return list
}

// termTask is one kind of a Term's assignments.
type termTask struct {
	options string
	// presses follow Start, and lead to a state of about the size of a finished one.
	presses []string
	// outOf is 1 for a task that is either done or not.
	outOf  int
	states []string
}

func termTasks() []termTask {
	answers := strings.Fields("A Next B Next A Next B Next A")
	return []termTask{
		{options: "practice loops 3d", presses: answers, outOf: 5},
		{options: "nonogram 3d hints:100", presses: slices.Repeat([]string{"Hint"}, 12), outOf: 1},
		{options: "race 3d", presses: slices.Repeat([]string{"⏺️"}, 25), outOf: 1},
	}
}

// termWriter writes rows directly, because a whole term would take hours to play.
type termWriter struct {
	t        testing.TB
	room     *bottest.Room
	students int
	random   *rand.Rand
}

func (w termWriter) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w termWriter) inTx(write func(*sql.Tx)) {
	w.must(store.InTx(w.t.Context(), w.room.DB(), func(tx *sql.Tx) error {
		write(tx)
		return nil
	}))
}

func (w termWriter) exec(tx *sql.Tx, statement string, args ...any) {
	_, err := tx.ExecContext(w.t.Context(), statement, args...)
	w.must(err)
}

func (w termWriter) linkEveryone(tx *sql.Tx) {
	for n := range w.students {
		w.exec(tx, `UPDATE class_students SET user_id = $3, username = $4 WHERE guild_id = $1 AND number = $2`,
			bottest.Server, n+1, MemberID(n), fmt.Sprint("student", n))
	}
}

// play has two members work on an assignment, and takes their states out of the database.
func (w termWriter) play(card bottest.View, presses []string) []string {
	first, second := w.room.Student(1), w.room.Student(2)
	for _, member := range []bottest.Member{first, second} {
		member.PressAll(member.Press(card, "Start"), presses...)
	}
	states, err := store.Strings(w.t.Context(), w.room.DB(),
		`DELETE FROM homework WHERE user_id IN ($1, $2) RETURNING state`, first.ID(), second.ID())
	w.must(err)
	return states
}

// addWork moves an assignment's deadline into the past, and stores the class's work on it.
// Of 100 students, about 4 have no work, 4 have no result and 3 have an extension.
func (w termWriter) addWork(tx *sql.Tx, title string, due time.Time, task termTask) {
	var id string
	w.must(tx.QueryRowContext(w.t.Context(),
		`UPDATE assignments SET due_at = $2 WHERE title = $1 RETURNING id`, title, store.Millis(due)).Scan(&id))
	for _, n := range w.random.Perm(w.students) {
		if w.random.IntN(100) < 3 {
			w.exec(tx, `
				INSERT INTO homework_exceptions (assignment_id, guild_id, number, user_id, due_at, excused, deleted)
				VALUES ($1, $2, $3, $4, $5, FALSE, FALSE)`,
				id, bottest.Server, n+1, MemberID(n), store.Millis(due.Add(2*day)))
		}
		marks := homework.Marks{}
		switch roll := w.random.IntN(100); {
		case roll < 4:
			continue
		case roll >= 8:
			marks = w.marks(due, task.outOf)
		}
		w.exec(tx, `
			INSERT INTO homework (assignment_id, guild_id, user_id, username, marks, attempt, revision, finished, state)
			VALUES ($1, $2, $3, $4, $5, $1, $6, $7, $8)`,
			id, bottest.Server, MemberID(n), fmt.Sprint("student", n), store.AsJSON(&marks),
			len(task.presses), len(marks) > 0, task.states[n%len(task.states)])
	}
}

// marks makes up to three rising marks, between six days before a deadline and a day or so after it.
func (w termWriter) marks(due time.Time, outOf int) (marks homework.Marks) {
	count := min(1+w.random.IntN(3), outOf)
	best := count + w.random.IntN(outOf-count+1)
	at := due.Add(day - time.Duration(w.random.Int64N(int64(week))))
	for right := best - count + 1; right <= best; right++ {
		marks = marks.With(homework.Share{Right: right, OutOf: outOf}, at)
		at = at.Add(time.Duration(w.random.Int64N(int64(time.Hour))))
	}
	return marks
}
