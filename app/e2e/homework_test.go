package e2e

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"recess/bot/bottest"
	"recess/bot/discord/discordtest"
	"recess/bot/sandbox"
	"recess/class/homework/homeworktest"
	"recess/internal/store/storetest"
)

// newTerm makes a class whose database has a term in it. Everyone is in one channel, and is linked to the class list.
func newTerm(t testing.TB, term homeworktest.Term, options discordtest.SandboxOptions) (c *class, ta *student) {
	t.Helper()
	database := storetest.URL(t)
	room := bottest.New(t, bottest.Options{Database: database})
	term.Fill(t, room)
	room.Stop()

	channel := sandbox.Channel{ID: snowflake(3, 0), GuildID: bottest.Server, Name: "homework"}
	world := newWorld(term.Students, term.Students)
	world.Servers[0].ID = bottest.Server
	for n := range world.Users {
		world.Users[n].ID = homeworktest.MemberID(n)
		world.Channels[n] = channel
	}
	c = newClassWith(t, world, database, options)
	ta = c.student(0)
	ta.User = sandbox.User{ID: snowflake(5, 0), Handle: "ta", Name: "TA", Permissions: sandbox.TA}
	return c, ta
}

// assign sets some homework, and returns its card.
func (c *class) assign(ta *student, options string) sandbox.Message {
	c.t.Helper()
	must(c.t, ta.run(c.t.Context(), "/assign "+options))
	if ta.view.ButtonID("Start") == "" {
		c.t.Fatalf("want a card, got:\n%s", ta.view.Text())
	}
	return ta.view
}

func (s *student) startHomework(ctx context.Context, card sandbox.Message) error {
	s.view = card
	return s.press(ctx, "Start")
}

// export returns the cells of the plain export, by the member's id and the column's heading.
func (c *class) export(ta *student) map[string]map[string]string {
	c.t.Helper()
	must(c.t, ta.run(c.t.Context(), "/gradebook export"))
	if len(ta.view.Files) == 0 {
		c.t.Fatalf("want a file on:\n%s", ta.view.Text())
	}
	rows, err := csv.NewReader(bytes.NewReader(ta.view.Files[0].Data)).ReadAll()
	must(c.t, err)
	byMember := map[string]map[string]string{}
	for _, row := range rows[1:] {
		cells := map[string]string{}
		for i, heading := range rows[0] {
			cells[heading] = row[i]
		}
		byMember[strings.Trim(cells["Discord id"], "<@>")] = cells
	}
	return byMember
}

// quizzes is a run of assignments with one question each, and the scores that students have been shown in them.
type quizzes struct {
	cards []sandbox.Message

	mu    sync.Mutex
	shown map[shownResult]string
}

type shownResult struct{ userID, title string }

func quizTitle(n int) string { return fmt.Sprint("Quiz ", n+1) }

// game starts each quiz in turn, and answers it.
func (q *quizzes) game() game {
	return game{name: "homework", move: q.move, countSaved: countQuizMoves}
}

func (q *quizzes) move(ctx context.Context, s *student, n int) error {
	if n%2 == 0 {
		return s.startHomework(ctx, q.cards[n/2%len(q.cards)])
	}
	if err := s.press(ctx, "A"); err != nil {
		return err
	}
	score := regexp.MustCompile(`Done: (\d+)/10`).FindStringSubmatch(s.view.Text())
	if score == nil {
		return fmt.Errorf("want a result in:\n%s", s.view.Text())
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.shown[shownResult{s.User.ID, quizTitle(n / 2)}] = score[1]
	return nil
}

func countQuizMoves(ctx context.Context, db *sql.DB, userID string) (int, error) {
	const query = `
		SELECT count(*), count(*) FILTER (WHERE revision > 0), count(*) FILTER (WHERE marks <> '[]')
		FROM homework WHERE user_id = $1`
	var started, answered, marked int
	if err := db.QueryRowContext(ctx, query, userID).Scan(&started, &answered, &marked); err != nil {
		return 0, err
	}
	if answered != marked {
		return 0, halfMadeError("%d answers and %d marks", answered, marked)
	}
	return started + answered, nil
}

func TestEveryResultThatWasShownIsInTheGradebookAfterKills(t *testing.T) {
	t.Parallel()
	const students, kills, assignments = 30, 6, 30
	random := rand.New(rand.NewPCG(2, 5))
	c, ta := newTerm(t, homeworktest.Term{Students: students}, discordtest.SandboxOptions{})
	bot := c.start()
	q := &quizzes{shown: map[shownResult]string{}}
	for n := range assignments {
		q.cards = append(q.cards, c.assign(ta, "practice binary 3d count:1 title:"+quizTitle(n)))
	}
	var players []*player
	for n := range students {
		players = append(players, &player{student: c.student(n), game: q.game()})
	}

	var unanswered int
	for range kills {
		c.playUntilKilled(bot, players, students/2+random.Int64N(2*students))
		unanswered += count(players, func(p *player) bool { return p.inDoubt })
		bot = c.start()
		c.audit(players)
		grades := c.export(ta)
		for result, score := range q.shown {
			row := grades[result.userID]
			got := []string{row[result.title+": status"], row[result.title+": score (out of 10)"]}
			if !slices.Equal(got, []string{"done", score}) {
				t.Fatalf("%v was shown as %s/10, and the gradebook has %q", result, score, got)
			}
		}
	}
	t.Logf("%d results were shown, and %d presses were in flight at a kill", len(q.shown), unanswered)
	if len(q.shown) == 0 || unanswered == 0 {
		t.Error("the kills came at no moment that matters")
	}
}
