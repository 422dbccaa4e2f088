package tournamentcmd_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// chaos is a class that does anything at all to one tournament, in any order.
type chaos struct {
	t        *testing.T
	room     *bottest.Room
	random   *rand.Rand
	students int
	// shown are the messages with buttons, as they looked then, and who saw each.
	shown []sighting
}

type sighting struct {
	bottest.View
	by bottest.Member
}

// nonsense is what a message shows if it was made from a match or an entrant that is not there.
var nonsense = regexp.MustCompile("#0`|#-1|[Rr]ound 0|%!|\\b0th|after 0 more|Undone:\\s*$")

func TestNoOrderOfCommandsAndLatePressesBreaksOrStallsATournament(t *testing.T) {
	for trial := range 12 {
		format := bracket.Formats()[trial%len(bracket.Formats())]
		t.Run(fmt.Sprint(format, trial), func(t *testing.T) {
			inRoom(t, bottest.Options{Students: 9}, func(t *testing.T, room *bottest.Room) {
				random := rand.New(rand.NewPCG(2027, uint64(trial)))
				c := &chaos{t: t, room: room, random: random, students: 2 + random.IntN(6)}
				c.start(format)
				for range 80 {
					c.act()
				}
				c.finishFromPending()
			})
		})
	}
}

func (c *chaos) start(format bracket.Format) {
	options := "format:" + string(format)
	if format == bracket.Swiss {
		options += fmt.Sprint(" rounds:", bracket.MostSwissRounds(c.students))
	}
	startWithStudents(c.room, c.room.TA(), c.students, options)
	c.students += 2 // who may join late
}

func (c *chaos) tournament() tournaments.Tournament {
	store := tournaments.NewStore(c.room.DB())
	headings, err := store.Headings(c.t.Context(), bottest.Server)
	if err != nil {
		c.t.Fatal(err)
	}
	t, err := store.Get(c.t.Context(), bottest.Server, headings[0].ID)
	if err != nil {
		c.t.Fatal(err)
	}
	return t
}

func oneOf[T any](c *chaos, all ...T) T { return all[c.random.IntN(len(all))] }

func (c *chaos) act() {
	ta, student := c.room.TA(), c.room.Student(1+c.random.IntN(c.students))
	anyone := oneOf(c, ta, student)
	seed := fmt.Sprint("#", 1+c.random.IntN(c.students))
	outcome := oneOf(c, "", "", "", " score:3-1", " draw:true", " draw:true score:2-2")
	switch roll := c.random.IntN(40); {
	case roll < 5:
		c.run(anyone, "report "+seed+outcome)
	case roll < 16:
		c.run(anyone, "report "+c.suggestion(anyone, "report", seed)+outcome)
	case roll < 19:
		c.run(ta, "undo "+oneOf(c, "", seed, c.suggestion(ta, "undo", seed)))
	case roll < 21:
		c.run(anyone, "forfeit "+c.suggestion(anyone, "forfeit", seed))
	case roll < 27:
		c.run(student, oneOf(c, "next", "next", "show", "export"))
	case roll < 30:
		c.run(ta, "pending")
	case roll < 37 && len(c.shown) > 0:
		c.press(oneOf(c, c.shown...), anyone)
	case roll == 37:
		c.room.Restart()
	default:
		<-time.After(time.Minute) // so that a command no longer looks like a repeat
	}
}

// suggestion picks one of a subcommand's suggestions, or falls back on a seed if there are none.
func (c *chaos) suggestion(member bottest.Member, subcommand, seed string) string {
	option := "winner:"
	if subcommand == "forfeit" {
		option = "entrant:"
	}
	return oneOf(c, append(member.Suggestions("/tournament "+subcommand+" "+option), seed)...)
}

// run types a subcommand, and may go on to press a button of the reply.
func (c *chaos) run(member bottest.Member, line string) {
	c.t.Log(member.ID(), "types", line)
	c.see(member.Type("/tournament "+line+" name:Cup"), member)
}

func (c *chaos) press(message sighting, member bottest.Member) {
	if message.Private {
		member = message.by
	}
	label := oneOf(c, message.Buttons()...)
	if label == "Explain" { // which is slow, and changes nothing
		return
	}
	c.t.Log(member.ID(), "presses", label)
	reply := member.Press(message.View, label)
	if reply.Modal != nil {
		reply = member.Submit(reply, oneOf(c, "Late", "Later", "Student 8"))
	}
	c.see(reply, member)
}

func (c *chaos) see(reply bottest.View, member bottest.Member) {
	c.t.Log(reply.Text())
	if nonsense.MatchString(reply.Text()) {
		c.t.Fatal("that reply makes no sense")
	}
	if len(reply.Buttons()) == 0 {
		return
	}
	c.shown = append(c.shown, sighting{reply, member})
	if c.random.IntN(2) == 0 {
		c.press(sighting{reply, member}, c.room.Student(1+c.random.IntN(c.students)))
	}
}

// finishFromPending checks that the pending list alone can bring the tournament to its end.
func (c *chaos) finishFromPending() {
	ta := c.room.TA()
	for c.tournament().IsOpen() {
		steps := len(c.tournament().Bracket.Steps())
		list := ta.Type("/tournament pending name:Cup")
		isWin := func(label string) bool { return strings.HasSuffix(label, " won") }
		ta.Press(list, list.Buttons()[slices.IndexFunc(list.Buttons(), isWin)])
		if len(c.tournament().Bracket.Steps()) != steps+1 {
			c.t.Fatalf("the first result on this list did not count:\n%s", list.Text())
		}
	}
	ta.Type("/tournament show name:Cup").Shows("🏆")
}
