package tournamentcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
)

const requestsTable = "tournament_place_requests"

// pick has an organiser pick some members' claims, by username, in a menu of the private list.
func pick(organiser bottest.Member, list bottest.View, menuName string, usernames ...string) bottest.View {
	var values []string
	for _, component := range slices.Concat(list.Rows...) {
		menu, _ := component.(discordgo.SelectMenu)
		for _, option := range menu.Options {
			username, _, _ := strings.Cut(strings.TrimPrefix(option.Label, "@"), " ")
			if menu.Placeholder == menuName && slices.Contains(usernames, username) {
				values = append(values, option.Value)
			}
		}
	}
	return organiser.Select(list, menuName, values...)
}

func TestADisplayNameOnlyAsksForAPlace(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta, zoe := room.TA(), room.Student(1).Called("zoe king")
		lobby := ta.Type("/tournament create Cup", rosterOf(`"King, Zoë"`, "Bob"))
		withoutClaims := lobby.Buttons()
		for range 2 {
			zoe.Press(lobby, "Join").IsPrivate().Shows("claim to the place of **King, Zoë** in **Cup** is waiting")
		}
		zoe.Type("/tournament next").Shows("is waiting")
		waiting := afterRedraws(lobby).Shows("1 claim waiting", "<@21> asks for `#1` King, Zoë", "2 entrants")
		for _, label := range []string{"Accept all", "Review claims"} {
			zoe.Press(waiting, label).IsPrivate().Shows("Only the organisers")
		}
		list := ta.Press(waiting, "Review claims").IsPrivate()

		zoe.Press(lobby, "Leave").IsPrivate().Shows("withdrew your claim to the place of **King, Zoë**")
		afterRedraws(lobby).Lacks("claim").Offers(withoutClaims...)
		ta.Press(waiting, "Accept all").Shows("Nothing was changed")
		pick(ta, list, "Refuse claims", "student1").Shows("Nothing was changed", "No claims are waiting")

		zoe.Press(lobby, "Join")
		room.Restart()
		ta.Press(afterRedraws(lobby), "Accept all").IsPrivate().Shows("Accepted 1 claim.")
		want(t, lobbyNames(afterRedraws(lobby).Offers(withoutClaims...)), []string{"King, Zoë · <@21>", "Bob"})
		want(t, room.Rows(requestsTable), 0)
		want(t, ta.Press(lobby, "Start").Pings, userIDs(zoe))
	})
}

func TestAnOrganiserNeedsNoApproval(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	lobby := room.Student(1).Type("/tournament create Cup", rosterOf("Ada", "Bob"))
	room.Student(2).Called("Bob").Press(lobby, "Join")
	room.TA().Called("Bob").Press(lobby, "Join").Shows("as seed 2, in the place")
	room.Student(1).Called("Ada").Press(lobby, "Join").Shows("as seed 1")
	lobby.Now().Shows("2 entrants").Lacks("claim")
}

func TestAcceptAllTakesOnlyWhatItsMessageHadSeenAndNobodyContests(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		lobby := ta.Type("/tournament create Cup", rosterOf("Ada", "Bob", "Cy", "Di"))
		room.Student(1).Called("Ada").Press(lobby, "Join")
		room.Student(2).Called("Bob").Press(lobby, "Join")
		room.Student(3).Called("Cy").Press(lobby, "Join")
		seen := afterRedraws(lobby)
		room.Student(3).Press(lobby, "Leave")
		room.Student(3).Called("Di").Press(lobby, "Join")
		room.Student(4).Called("Bob").Press(lobby, "Join")
		ta.Type("/tournament seed Ada 4")

		reply := ta.Press(seen, "Accept all").
			Shows("Accepted 1 claim.", "1 claim to a place that several members ask for", "2 claims that came after")
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Bob", "Cy", "Di", "Ada · <@21>"})

		list := ta.Press(reply, "Review claims").Shows("<@22> asks for `#1` Bob\n<@24> asks for `#1` Bob")
		list = pick(ta, list, "Accept claims", "student2", "student4").Shows("Accepted 0 claims", "several members")
		pick(ta, list, "Accept claims", "student4").IsPrivate().Shows("Accepted 1 claim.").Lacks("Bob")
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Bob · <@24>", "Cy", "Di", "Ada · <@21>"})
		room.Student(2).Called("Bob").Press(lobby, "Join").Shows("as seed 5, under the name **Bob (student2)**")
	})
}

func TestARefusedMemberJoinsAsANewEntrantAndAnswersAreLogged(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta, refused := room.TA(), room.Student(2).Called("Ada")
		lobby := room.Student(1).Type("/tournament create Cup", rosterOf("Ada", "Bob"))
		refused.Press(lobby, "Join")
		room.Student(3).Called("Bob").Press(lobby, "Join")
		waiting := afterRedraws(lobby)
		list := ta.Press(waiting, "Review claims")
		pick(ta, list, "Refuse claims", "student2").Shows("Refused 1 claim.", "asks for `#2` Bob").Lacks("Ada")
		pick(ta, list, "Accept claims", "student2").Shows("Nothing was changed")
		ta.Press(waiting, "Accept all").Shows("Accepted 1 claim.")

		refused.Press(lobby, "Leave").Shows("haven't joined")
		refused.Press(lobby, "Join").Shows("as seed 3, under the name **Ada (student2)**", "was refused")
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Ada", "Bob · <@23>", "Ada (student2)"})
		want(t, room.Rows(requestsTable), 0)
		ta.Type("/mod log").Shows("refused 1 claim to a place in **Cup**", "accepted 1 claim to a place in **Cup**")
		want(t, room.Rows("mod_log"), 2)
	})
}

func TestAClaimOutlastsTheStartAndGivesNoRightsUntilItIsAccepted(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta, ada := room.TA(), room.Student(1).Called("Ada")
		lobby := ta.Type("/tournament create Cup", rosterOf("Ada", "Bob"))
		ada.Press(lobby, "Join")
		room.Student(2).Called("Bob").Press(lobby, "Join")
		want(t, ta.Press(lobby, "Start").Shows("has started", "Waiting for an organiser: 2 claims").Pings, nil)
		ada.Called("Someone else").Type("/tournament next").Shows("You play `#2`", "waits for an organiser")
		ada.Type("/tournament report Bob").IsPrivate().Shows("Only that match's two players")
		ada.Type("/tournament forfeit Ada").IsPrivate().Shows("organisers")

		board := afterRedraws(lobby).Offers("My match", "Refresh", "Explain", "Accept all", "Review claims")
		ping := pick(ta, ta.Press(board, "Review claims"), "Accept claims", "student1").IsPublic().Shows("is ready")
		want(t, ping.Pings, userIDs(ada))
		ada.Type("/tournament report Bob").Shows("Champion")
		afterRedraws(lobby).Offers("My match", "Refresh", "Explain")
		want(t, room.Rows(requestsTable), 0)
	})
}

func TestAClaimGoesWithItsPlaceOrItsMember(t *testing.T) {
	for name, remove := range map[string]func(*bottest.Room){
		"forfeit":     func(room *bottest.Room) { room.TA().Type("/tournament forfeit Ada name:Cup") },
		"clear-names": func(room *bottest.Room) { room.TA().Type("/mod clear-names @student1") },
		"delete":      func(room *bottest.Room) { deleteData(room.Student(2)) },
		"cancel": func(room *bottest.Room) {
			room.TA().Press(room.TA().Type("/tournament cancel Cup"), "Cancel tournament")
		},
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
				lobby := room.Student(1).Type("/tournament create Cup", rosterOf("Ada", "Bob"))
				room.Student(2).Called("Ada").Press(lobby, "Join")
				export := string(room.Student(2).Type("/privacy export").Files[0].Data)
				want(t, strings.Contains(export, `"place_key": "ada"`), true)
				remove(room)
				want(t, room.Rows(requestsTable), 0)
				afterRedraws(lobby).Lacks("asks for")
			})
		})
	}
}

func TestAClassThatClaimsWithinTwoSecondsIsAcceptedWithOnePress(t *testing.T) {
	inRoom(t, slowDiscordOptions(), func(t *testing.T, room *bottest.Room) {
		ta, names := room.TA(), make([]string, classSize)
		for i := range names {
			names[i] = fmt.Sprint("Student ", i+1)
		}
		lobby := ta.Type("/tournament create Cup", rosterOf(names...))
		var all sync.WaitGroup
		startRush(&all, room, func(student bottest.Member) { student.Press(lobby, "Join") })
		<-time.After(rushTime)
		want(t, room.Rows(requestsTable), classSize)
		all.Wait()
		<-time.After(5 * time.Second)
		waiting := afterRedraws(lobby).Shows("300 claims waiting", "and 280 more")

		list := ta.Press(ta.Press(waiting, "Review claims").Shows("Page 1 of 12"), "Next").Shows("Page 2 of 12")
		pick(ta, list, "Refuse claims", "student26", "student50").Shows("Refused 2 claims", "298 claims · Page 2 of 12")
		ta.Press(waiting, "Accept all").Shows("Accepted 298 claims.")
	})
}

func TestClaimsToTheLongestNamesFit(t *testing.T) {
	options := bottest.Options{PublicURL: bottest.LongestURL, IDPrefix: "12345678901234567"}
	inRoom(t, options, func(_ *testing.T, room *bottest.Room) {
		ta, names := room.TA(), make([]string, 40)
		for i := range names {
			names[i] = fmt.Sprint(strings.Repeat("😀", 70), i)
		}
		lobby := ta.Type("/tournament create Cup", rosterOf(names...))
		for i, name := range names {
			room.Student(i+1).Called(name).Press(lobby, "Join")
		}
		ta.Press(afterRedraws(lobby).Shows("40 claims waiting"), "Review claims").Shows("Page 1 of 2")
		ta.Press(lobby, "Start")
		afterRedraws(lobby).Shows("40 claims waiting", "0 of 39 matches")
	})
}
