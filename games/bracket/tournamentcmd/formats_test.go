package tournamentcmd_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

// decide has the TA report a result by naming both seeds.
func decide(room *bottest.Room, winner, loser int, options ...string) bottest.View {
	line := fmt.Sprintf("/tournament report #%d · against #%d ", winner, loser)
	return room.TA().Type(line + strings.Join(options, " "))
}

// pairingsIn lists the pairs of seeds in one round of the exported results.
func pairingsIn(t *testing.T, room *bottest.Room, round string) (pairs []string) {
	t.Helper()
	for _, row := range exportRows(t, room.TA()) {
		if row[0] == round {
			pairs = append(pairs, row[1]+"v"+row[3])
		}
	}
	return pairs
}

func TestOptionsThatDoNotGoWithTheFormatAreRefused(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	ta.Type("/tournament create Cup rounds:3").IsPrivate().Shows("only Swiss has a choice of rounds")
	ta.Type("/tournament create Cup format:double third-place:true", numberedRoster(4)).IsPrivate().
		Shows("only a single knockout has a third-place match")
	ta.Type("/tournament create Cup format:round-robin", numberedRoster(33)).IsPrivate().
		Shows("Nobody was entered", "A round robin takes up to 32 entrants, and Swiss takes 1,024")
	ta.Type("/tournament show").Shows("no tournament here yet")

	lobby := ta.Type("/tournament create Cup format:round-robin", numberedRoster(32)).Shows("31 rounds")
	room.Student(1).Press(lobby, "Join").Shows("is full, with 32 entrants")
}

func TestAPreviewKeepsTheFormat(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	doubtful := rosterOf("Ada King", "Ada King", "Grace Hopper")
	preview := room.TA().Type("/tournament create Cup format:swiss rounds:1", doubtful).IsPrivate()
	room.TA().Press(preview, "Save").Shows("A Swiss tournament", "1 round")
}

func TestADoubleKnockoutRunsThroughAReplayedFinal(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	startWithRoster(room, numberedRoster(3), "format:double").Shows("**Winners' semi-final**", "0 of 4 matches")
	reportWins(room, "P2").Shows("**P3** is in the losers' final, and waits for the loser of `#1` P1 vs `#2` P2")
	reportWins(room, "P1").Shows("**P2** plays `#3` P3 in the losers' final")
	reportWins(room, "P2").Shows("**P2** plays `#1` P1 in the grand final")

	line := ta.Completed("/tournament report P2")
	want(t, strings.Contains(line, "P2 · 2nd game against #1"), true)
	ta.Type(line).Shows("in the grand final replay", "4 of 5").Lacks("Champion")
	ta.Type(line).IsPrivate().Shows("has a result already") // a repeat cannot win the replay too
	reportWins(room, "P2").Shows("🏆 **Champion:** `#2` **P2**\n**2nd:** `#1` P1\n**3rd:** `#3` P3")
	want(t, exportRows(t, ta)[1:], [][]string{
		{"Winners' final", "1", "P1", "2", "P2", "P1", "played", "", ""},
		{"Losers' final", "2", "P2", "3", "P3", "P2", "played", "3", ""},
		{"Grand final", "1", "P1", "2", "P2", "P2", "played", "", ""},
		{"Grand final replay", "1", "P1", "2", "P2", "P2", "played", "2", ""},
	})
	ta.Type("/tournament undo").Shows("4 of 5")
	ta.Type("/tournament undo").Shows("3 of 4")
}

func TestAClaimsButtonCannotDecideARematch(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithStudents(room, room.TA(), 2, "format:double")
	one, two := room.Student(1), room.Student(2)
	first := one.Type("/tournament report #1")
	want(t, two.Press(first, "Confirm").Pings, userIDs(one, two))
	one.Type(one.Completed("/tournament report #1")).Shows("reports a win", "grand final")
	two.Press(first, "Confirm").Shows("in the winners' final", "1 of 2")
}

func TestAScoreIsKeptUnlessItContradictsTheWinner(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(8))
	for options, cause := range map[string]string{
		"score:1-3": "has the winner losing", "score:2:2": "is level", "score:lots": "can't read that score",
		"draw:true": "a knockout has no draws",
	} {
		decide(room, 1, 8, options).IsPrivate().Shows("Nothing was reported", cause)
	}
	decide(room, 1, 8, "score:3-1").Shows("**P1** beat `#8` P8 (3–1) in a quarter-final", "1 of 7")
	decide(room, 4, 5, "score:3:1")
	decide(room, 3, 6, "score:3 – 1")
	for _, row := range exportRows(t, room.TA())[:3] {
		want(t, row[8], "3–1")
	}
}

func TestAClaimsScoreCountsOnceItIsConfirmedAndCanBeCorrected(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	startWithStudents(room, room.TA(), 4)
	one, four := room.Student(1), room.Student(4)
	mistyped := one.Type("/tournament report #1 score:31-1").Shows("a win over `#4` Student 4 (31–1)")
	one.Type("/tournament report #1 score:3-1")
	four.Press(mistyped, "Confirm").Shows("taken back")
	four.Press(four.Type("/tournament next").Shows("They report that they won (3–1)"), "Confirm").Shows("(3–1)")

	room.Student(2).Type("/tournament report #2 score:2-0")
	room.Student(3).Type("/tournament report #2").Shows("beat `#3` Student 3 (2–0)")
}

func TestADrawCountsOnceBothPlayersAgree(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	startWithStudents(room, room.TA(), 4, "format:round-robin")
	one, two, three, four := room.Student(1), room.Student(2), room.Student(3), room.Student(4)
	one.Type("/tournament report #1 draw:true score:2-1").IsPrivate().Shows("so it is no draw")
	claim := one.Type("/tournament report #4 draw:true score:2-2").
		Shows("**Student 1** reports a draw with `#4` Student 4 (2–2)")
	one.Press(claim, "Confirm").IsPrivate().Shows("You have reported that result")
	one.Type("/tournament report #1 draw:true score:2-2").IsPrivate().Shows("You have reported that result")
	two.Type("/tournament show").Shows("*#1 reports a draw*", "0 of 6")
	four.Press(claim, "Confirm").Shows("`#1` Student 1 drew with `#4` Student 4 (2–2) in round 1")

	two.Type("/tournament report #2 draw:true")
	three.Type("/tournament report #2 draw:true").Shows("drew with", "2 of 6")
	want(t, exportRows(t, one)[0][5:], []string{"", "draw", "", "2–2"})
	room.TA().Type("/tournament undo #4").Shows("Undone:\n- `#1` Student 1 drew with")
}

func TestARoundRobinEndsInStandingsWithTheirTieBreak(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(4), "format:round-robin")
	decide(room, 1, 4).Shows("**P1** plays `#3` P3 in round 2, once that opponent has played round 1")
	room.TA().Type("/tournament report P1").IsPrivate().Shows("no open match", "pick that match from the suggestions")
	want(t, room.TA().Suggestions("/tournament report P1"),
		[]string{"P1 · against #3 P3 (round 2)", "P1 · against #2 P2 (round 3)"})
	for _, result := range [][2]int{{2, 1}, {1, 3}, {2, 3}, {4, 2}} {
		decide(room, result[0], result[1]).Shows(" beat ")
	}
	room.TA().Type("/tournament show").Shows("**1st** `#2` P2 · 2 points (1)\n**2nd** `#1` P1 · 2 points (0)")
	decide(room, 3, 4, "draw:true").
		Shows("🏆 **Champion:** `#2` P2 · 2 points (1)", "**3rd:** `#4` P4 · 1½ points (0)", "games among those tied")
	want(t, csvRows(t, room.TA().Type("/tournament export").Files[1]), [][]string{
		{"Place", "Seed", "Entrant", "Played", "Won", "Drawn", "Lost", "Byes", "Points", "Tie-break", "Withdrew"},
		{"1", "2", "P2", "3", "2", "0", "1", "0", "2", "1", ""},
		{"2", "1", "P1", "3", "2", "0", "1", "0", "2", "0", ""},
		{"3", "4", "P4", "3", "1", "1", "1", "0", "1.5", "0", ""},
		{"4", "3", "P3", "3", "0", "1", "2", "0", "0.5", "0", ""},
	})

	// Any one result can be put right by itself.
	room.TA().Type("/tournament undo P1 · against #4").Shows("**P1** beat `#4` P4", "5 of 6")
}

func TestAWithdrawalFromTheLargestRoundRobinFitsInAMessage(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	names := make([]string, 32)
	for i := range names {
		names[i] = fmt.Sprint(strings.Repeat("a_", 28), i+10)
	}
	startWithRoster(room, rosterOf(names...), "format:round-robin")
	room.TA().Type("/tournament forfeit #1").Shows("has withdrawn, with 0 points", " more", "31 of 496")
	room.TA().Type("/tournament pending").Shows("15 matches with no report")
	question := room.TA().Type("/tournament undo #1").IsPrivate().Shows("back into **Cup**", " more")
	room.TA().Press(question, "Undo").Shows("undid 31 results")
}

func TestSwissPairsTheNextRoundWhenTheLastResultIsIn(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 5})
	startWithStudents(room, room.TA(), 5, "format:swiss")
	room.Student(5).Type("/tournament next").
		Shows("has the bye in round 1", "Round 2 will be paired after 2 more results")
	want(t, decide(room, 1, 3).Shows("1 of 2 matches decided, with 1 of 3 rounds paired").Pings, nil)
	room.Student(3).Type("/tournament next").
		Shows("plays next in round 2", "3rd of 5, with 0 points and a tie-break of 1")
	room.Restart()
	paired := decide(room, 2, 4).Shows("**Round 2 of 3 is paired.**")
	want(t, len(paired.Pings), 4)
	want(t, pairingsIn(t, room, "Round 2"), []string{"1v2", "5v3"})
	want(t, pairingsIn(t, room, "Round 3"), nil)
}

func TestTwoLastResultsAtOncePairTheNextRoundOnce(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	startWithStudents(room, room.TA(), 4, "format:swiss")
	for range 10 {
		var replies [2]string
		runConcurrently(2, func(i int) {
			replies[i] = room.Student(i + 3).Type(fmt.Sprintf("/tournament report #%d · against #%d", i+1, i+3)).Text()
		})
		want(t, strings.Count(replies[0]+replies[1], "Round 2 of 2 is paired"), 1)
		want(t, pairingsIn(t, room, "Round 2"), []string{"1v2", "3v4"})
		room.TA().Type("/tournament undo").Shows("The pairings of round 2")
		room.TA().Type("/tournament undo").Shows("0 of 2")
	}
}

func TestTooManySwissRoundsAreRefusedAtTheStartAndNoEntryIsLost(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	lobby := ta.Type("/tournament create Cup format:swiss rounds:4", numberedRoster(4)).
		Shows("4 rounds, for which at least 5 must enter")
	question := ta.Press(lobby, "Start").IsPrivate().
		Shows("has not started", "4 entrants can play only 3 without a rematch")
	ta.Type("/tournament report P1").Shows("hasn't started yet")
	ta.Press(question, "Start with 3 rounds").IsPublic().Shows("has started")
	ta.Type("/tournament show").Shows("1 of 3 rounds paired")
}

func TestALateEntrantPlaysFromTheNextSwissRound(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 6})
	ta := room.TA()
	startWithStudents(room, ta, 4, "format:swiss")
	board := ta.Type("/tournament show")
	room.Student(5).Press(board, "Join").Shows("as seed 5", "you play from the next round")
	room.Student(5).Type("/tournament next").Shows("plays next in round 2")
	ta.Submit(ta.Press(board, "Add names"), "Latecomer\nOther").Shows("They play from round 2")
	room.Student(1).Type("/tournament forfeit #1").Shows("has withdrawn", "by forfeit")
	room.Student(1).Press(board, "Join").Shows("You have withdrawn")
	ta.Type("/tournament seed #2 1").Shows("its seeds are fixed")

	decide(room, 2, 4).Shows("Round 2 of 2 is paired") // seven entrants would have had three rounds
	want(t, pairingsIn(t, room, "Round 2"), []string{"2v3", "4v6", "5v7"})
	room.Student(6).Press(board, "Join").Shows("takes no more entrants")
}

func TestSomeoneWhoLeftBetweenRoundsCanBeBroughtBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		startWithRoster(room, numberedRoster(4), "format:swiss")
		decide(room, 1, 3)
		<-time.After(time.Minute)
		room.TA().Type("/tournament forfeit P1").Shows("has withdrawn, with 1 point")
		want(t, room.TA().Suggestions("/tournament undo P1"), []string{"P1", "P1 · against #3 P3 (round 1)"})
		room.TA().Type("/tournament undo P1").Shows("The forfeit of `#1` P1", "1 of 2")
		decide(room, 2, 4)
		want(t, pairingsIn(t, room, "Round 2"), []string{"1v2", "3v4"})
	})
}

func TestUndoAsksBeforeASwissRoundLosesItsPairingsAndLeavesARoundThatIsUnderWay(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	startWithRoster(room, numberedRoster(4), "format:swiss")
	reportWins(room, "P1", "P2")
	question := ta.Type("/tournament undo P1").IsPrivate().Shows("Round 2 of **Cup** was paired after that")
	ta.Press(question, "Undo").IsPublic().Shows("Round 2 of **Cup** is on hold")
	reportWins(room, "P3")
	want(t, pairingsIn(t, room, "Round 2"), []string{"2v3", "1v4"})

	reportWins(room, "P4")
	ta.Type("/tournament undo P2").IsPublic().Shows("**P2** beat `#4` P4 in round 1", "2 of 4").Lacks("pairings")
	want(t, pairingsIn(t, room, "Round 2"), []string{"2v3", "1v4"})
}

func TestExplainComparesTheFormats(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	board := startWithRoster(room, numberedRoster(6), "format:swiss rounds:4")
	room.Student(1).Press(board, "Explain").IsPrivate().Shows("6 → 3 → 2 → 1", "Four formats for 6 entrants").
		Shows("Single      5      3      1", "Double     10+     6+     2", "Robin      15      5      5").
		Shows("Swiss      12      4      4", "I played each format 2,000 times")
}

func TestExplainIsQuickForALongSwissAndSaysWhatItLeftOut(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	lobby := room.TA().Type("/tournament create Cup format:swiss rounds:12", numberedRoster(14))
	room.Student(1).Press(lobby, "Explain").Shows("Swiss      49      7      7", "Swiss has 7 rounds here")
}

func TestExplainCountsASmallRoundRobinsGrowthExactly(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	lobby := room.TA().Type("/tournament create Cup format:round-robin", numberedRoster(2))
	room.Student(1).Press(lobby, "Explain").Shows("**1 match**. Twice the entrants would need 6")
}

func TestARematchInTheLosersBracketIsPinged(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 3})
	startWithStudents(room, room.TA(), 3, "format:double")
	decide(room, 2, 3)
	want(t, decide(room, 1, 2).Pings, userIDs(room.Student(2), room.Student(3)))
}

func TestAMatchThatBothForfeitedHasThePlaceOfWhoeverWentOut(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(4), "format:double")
	room.TA().Type("/tournament forfeit P1")
	room.TA().Type("/tournament forfeit P2").Shows("both forfeited")
	want(t, exportRows(t, room.TA())[3], []string{"Losers' round 1", "1", "P1", "2", "P2", "", "forfeit", "4", ""})
}
