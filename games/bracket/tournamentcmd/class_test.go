package tournamentcmd_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

// openMatches turns every page of the board, and returns the seeds of each match.
func openMatches(member bottest.Member) (all [][2]int) {
	pairing := regexp.MustCompile("(?m)^`#(\\d+)` .* vs `#(\\d+)` ")
	for view := member.Type("/tournament show private:true"); ; view = member.Press(view, "Next") {
		for _, match := range pairing.FindAllStringSubmatch(view.Text(), -1) {
			upper, _ := strconv.Atoi(match[1])
			lower, _ := strconv.Atoi(match[2])
			all = append(all, [2]int{upper, lower})
		}
		if !slices.Contains(view.Buttons(), "Next") {
			return all
		}
	}
}

// The room fails a test for any reply that breaks one of Discord's limits.
func TestAClassOf300JoinsAtOnceAndPlaysAcrossARestart(t *testing.T) {
	inRoom(t, bottest.Options{IDPrefix: "1234567890123456", RedrawGap: redrawGap}, playAClassOf300)
}

func playAClassOf300(t *testing.T, room *bottest.Room) {
	ta := room.TA()
	student := func(n int) bottest.Member {
		return room.Student(n).Called(fmt.Sprintf("%s%03d", strings.Repeat("*", 29), n))
	}
	// The mock keeps only a channel's latest messages, so the boards are not where the results go.
	lobby := ta.InOtherChannel().Type("/tournament create Cup third-place:true")
	copies := []bottest.View{lobby, ta.InOtherChannel().Type("/tournament show")}
	runConcurrently(2*classSize, func(i int) { student(i/2+1).Press(copies[i%2], "Join") })
	want(t, room.Rows("tournament_entrants"), classSize)

	bySeed := map[int]bottest.Member{}
	for n := 1; n <= classSize; n++ {
		var seed int
		reply := student(n).Type("/tournament next").Text()
		if _, err := fmt.Sscanf(reply, "You are seed %d of 300", &seed); err != nil {
			t.Fatal(err)
		}
		bySeed[seed] = student(n)
	}
	lobby = ta.InOtherChannel().Type("/tournament show")
	want(t, ta.Press(lobby, "Start").Shows("300 entrants and 128 matches ready").Pings, nil)
	<-time.After(redrawGap)
	afterRedraws(lobby).Shows("byes for seeds 1 to 212", "Page 1 of")

	played, last := 0, bottest.View{}
	for open := openMatches(ta); len(open) > 0; open = openMatches(ta) {
		for _, seeds := range open {
			winner, loser := slices.Min(seeds[:]), slices.Max(seeds[:])
			line := fmt.Sprintf("/tournament report #%d · against #%d", winner, loser)
			switch played % 3 {
			case 0:
				last = ta.Type(line)
			case 1:
				last = bySeed[loser].Type(line)
			case 2:
				claim := bySeed[winner].Type(line)
				if played == 149 {
					room.Restart()
				}
				bySeed[loser].Press(claim, "Confirm")
				last = claim.Now()
			}
			played++
			last.Shows(fmt.Sprint(played, " of 300 matches"))
			if len(last.Pings) > 4 {
				t.Fatalf("one result pinged %d", len(last.Pings))
			}
		}
	}
	last.Shows("**Champion:** `#1`", "**2nd:** `#2`", "**3rd:** `#3`", "the other 292")
	want(t, len(exportRows(t, ta)), classSize)
	bySeed[300].Type("/tournament next").Shows("joint 257th")
}

func TestSixtyFourAreTheMostThatAStartPings(t *testing.T) {
	for students, pinged := range map[int]int{64: 64, 66: 0} {
		room := bottest.New(t, bottest.Options{IDPrefix: "12345678901234567"})
		lobby := room.TA().Type("/tournament create "+strings.Repeat("*", 32), numberedRoster(128-students))
		for n := range students {
			room.Student(n+1).Press(lobby, "Join")
		}
		want(t, len(room.TA().Press(lobby, "Start").Pings), pinged)
	}
}

// svgTexts returns the texts on the cards of a board's SVG file, and checks that the file is well formed.
func svgTexts(t *testing.T, board bottest.View) []string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(board.Files[1].Data, &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func TestPast32TheTreeComesInSectionsWithAnSVG(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	want(t, len(startWithRoster(room, numberedRoster(32)).Shows("no byes").Lacks("Section", "Page").Files), 1)
	ta.Press(ta.Type("/tournament cancel"), "Cancel tournament")

	board := startWithRoster(room, numberedRoster(1024)).
		Shows("**Section 1 · Round 1**\n`#1` P1 vs `#1024` P1024", "Page 1 of 32")
	names := slices.DeleteFunc(svgTexts(t, board), func(text string) bool { return !strings.HasPrefix(text, "P") })
	want(t, len(names), 1024)
	own := room.Student(1).Press(board, "Next").IsPrivate().Shows("Section 2 ", "Page 2 of 32")
	board.Now().Shows("Page 1 of 32")
	want(t, bytes.Equal(own.Files[0].Data, board.Files[0].Data), false)
	room.Student(1).Select(own, "Show a section, up to 32", "32")
	own.Now().Shows("P1023 vs `#2` P2", "Page 32 of 32").Offers("Previous", "My match", "Refresh", "Explain")
	last := room.Student(1).Select(own.Now(), "Show a section, up to 16", "0").Shows("Page 32 of 32")
	picture := room.Student(1).Press(last, "Refresh").Files[0]
	want(t, picture.Description, "Last rounds, as a tree of matches. /tournament export has every result as text.")
}

func TestNamesShowAsTyped(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	typed := []string{"__init__", "@everyone", "=1+1", "<b>", "李雷", "a&b `x`", "#1 fan"}
	roster := rosterOf(string(numberedRoster(56).Data), strings.Join(typed, "\n"), "P1 · against #64")
	board := startWithRoster(room, roster)
	for _, name := range typed {
		want(t, slices.Contains(svgTexts(t, board), name), true)
		reply := room.TA().Type(`/tournament report "` + name + `"`).Shows("**" + bot.Escape(name) + "** beat")
		want(t, reply.Pings, nil)
		room.TA().Type("/tournament undo")
	}
	// A name that looks like another's suggestion does not get their wins.
	room.TA().Type(room.TA().Completed("/tournament report p1")).Shows("`#1` **P1** beat")
	room.TA().Type("/tournament undo")
	room.TA().Type(room.TA().Completed(`/tournament report "P1 · ag`)).Shows("`#64` **P1")

	var cells []string
	for _, row := range exportRows(t, room.TA()) {
		cells = append(cells, row...)
	}
	// The apostrophe keeps a spreadsheet from running the name.
	for _, cell := range []string{"__init__", "'@everyone", "'=1+1", "<b>", "李雷"} {
		want(t, slices.Contains(cells, cell), true)
	}
}

func TestTheLongestNamesFitEverywhere(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws many large pictures, one after another")
	}
	for _, filler := range []string{"*", "😀"} {
		room := bottest.New(t, bottest.Options{PublicURL: bottest.LongestURL})
		ta, names := room.TA(), make([]string, 1024)
		for i := range names {
			names[i] = fmt.Sprintf("%s x%04d", strings.Repeat(filler, 74), i)
		}
		lobby := ta.Type("/tournament create name:"+strings.Repeat("👩‍👩‍👧", 21)+" third-place:true", rosterOf(names...))
		ta.Type("/tournament seed "+strings.Repeat(filler, 74)+" 1").Shows("Who do you mean", "1,016 more")
		ta.Type(ta.Completed("/tournament seed x1023") + " seed:1024").Shows("now seed 1024")
		ta.Press(lobby, "Start")
		ta.Type(ta.Completed("/tournament report x0000")).Shows("1 of 1,024")
		ta.Type(ta.Completed("/tournament show name:") + " private:true").Shows("Page 1 of")
		ta.Press(lobby.Now(), "Explain").Shows("1,023")
	}
}

func TestAPageOfLongNamesIsShorter(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	names := make([]string, 32)
	for i := range names {
		names[i] = fmt.Sprint(strings.Repeat("*", 60), i)
	}
	startWithRoster(room, rosterOf(names...)).Shows("Page 1 of 2")
	want(t, len(openMatches(room.TA())), 16)
}

func TestANameThatLooksLikeASeedIsNotGuessedAt(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, rosterOf("Ada", "Bob", "#2", "Cy"))
	room.TA().Type("/tournament forfeit #2").IsPrivate().Shows("Who do you mean")
	room.TA().Type(room.TA().Completed("/tournament report #3")).Shows("`#3` **\\#2** beat `#2` Bob")
}
