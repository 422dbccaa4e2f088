package webtest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/games/bracket"
)

const (
	// smallestName is the height in pixels of the smallest name on the page, as drawn, in HTML or SVG.
	smallestName = `Math.min(...[...document.querySelectorAll('#panels bdi:not(.unseen), #tree [data-seed]')]
		.filter((name) => name.checkVisibility())
		.map((name) => parseFloat(getComputedStyle(name).fontSize) * (name.getScreenCTM?.().a ?? 1)))`
	// isUncovered is a function that reports whether the middle of an element is on the screen, and not scrolled away.
	isUncovered = `((node) => node?.contains(document.elementFromPoint(...Object.values(kit.centreOf(node)))))`
	matchesPage = `document.querySelector('.now .pager span').textContent`
	newestCard  = "#tree.is-close .close-up .newest, #tree:not(.is-close) .whole .newest"
)

// createTournament enters Player 1, Player 2 and so on, and returns the lobby and the path of the page.
func (b tab) createTournament(format bracket.Format, entrants int) (lobby sandbox.Message, path string) {
	b.t.Helper()
	var roster strings.Builder
	for n := range entrants {
		fmt.Fprintln(&roster, "Player", n+1)
	}
	file := bot.File{Name: "class.txt", Data: []byte(roster.String())}
	lobby = b.runCommand(ta, "/tournament create name:Cup format:"+string(format), file)
	return lobby, pathIn(lobby)
}

func pathIn(lobby sandbox.Message) string {
	return regexp.MustCompile(`/servers/\d+/tournaments/\d+`).FindString(lobby.Text())
}

func (b tab) hasUncovered(selector string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("%s(document.querySelector(%q))", isUncovered, selector))
}

func TestAProjectorShowsLargeNamesAndTheNewestResultInEveryFormat(t *testing.T) {
	for _, format := range bracket.Formats() {
		t.Run(string(format), func(t *testing.T) {
			b := newTab(t).logIn(ta)
			lobby, path := b.createTournament(format, min(40, format.MaxEntrants()))
			b.resize(1920, 1080).open(path).shows("taking entries").run(`window.isSameLoad = true`)
			b.pressButton(ta, lobby, "Start")
			b.shows("No results yet")
			screens := []struct{ width, height, name int64 }{{1920, 1080, 24}, {1280, 720, 18}, {1024, 768, 18}}
			for i, screen := range screens {
				winner := fmt.Sprint("Player ", 30-i)
				b.resize(screen.width, screen.height).runCommand(ta, "/tournament report score:3-1 winner:"+winner)
				b.hasText("#latest li:first-child bdi", winner).hasUncovered("#latest li")
				if !format.IsLeague() {
					b.hasUncovered(newestCard).shows("Follow results")
				}
				if size := await[float64](b, smallestName); size < float64(screen.name) {
					t.Errorf("on %v, a name is %.1f px", screen, size)
				}
				b.waitUntil(`isSameLoad && document.documentElement.scrollHeight <= innerHeight`)
			}
		})
	}
}

func TestAProjectorTurnsItsPagesAndAResultKeepsThePlace(t *testing.T) {
	b := newTab(t).logIn(ta)
	lobby, path := b.createTournament(bracket.Swiss, 120)
	b.pressButton(ta, lobby, "Start")
	b.resize(1280, 720).open(path).hasUncovered(`#open [data-seeds^="1 "]`)
	b.hasUncovered(`#open [data-seeds^="120 "]`).hasUncovered(`#standings [data-seeds="120"]`)
	b.hasUncovered(`#open [data-seeds^="1 "]`)

	b.click("Pause").shows("Turn pages").typeInto(`.now [value="1"]`, "\r")
	page := b.text(matchesPage)[:len("page 2")]
	if page == "page 1" {
		t.Fatal("the button turned no page")
	}
	for _, winner := range []string{"Player 5", "Player 6", "Player 7", "Player 8"} { // longer than a page is shown
		b.runCommand(ta, "/tournament report "+winner)
		b.hasText("#latest li:first-child bdi", winner)
		if now := b.text(matchesPage); !strings.HasPrefix(now, page) {
			t.Fatalf("%s gave way to %s", page, now)
		}
	}
	b.waitUntil(`document.activeElement.value === '1'`)
	b.click("Turn pages").hasUncovered(`#open [data-seeds^="1 "]`)
}

func TestABracketStaysWhereItsViewerPutsIt(t *testing.T) {
	const scrolled = `document.getElementById('tree').scrollTop`
	b := newTab(t).logIn(ta)
	lobby, path := b.createTournament(bracket.Single, 40)
	b.pressButton(ta, lobby, "Start")
	b.resize(1280, 720).open(path).click("+")
	before := b.text(scrolled)
	b.runCommand(ta, "/tournament report Player 30")
	if after := b.shows("Player 30 beat").text(scrolled); after != before {
		t.Errorf("a result moved the bracket from %s to %s", before, after)
	}
	b.click("Follow results").hasUncovered(newestCard)
}

// countUncovered counts the elements that a selector finds and that are in sight from end to end.
func (b tab) countUncovered(selector string) int {
	b.t.Helper()
	return await[int](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((node) => {
		const { x, y, width, height } = node.getBoundingClientRect();
		return [0.1, 0.9].every((part) => node.contains(document.elementFromPoint(x + part * width, y + height / 2)));
	}).length`, selector))
}

func TestAProjectorShowsTheLastRoundsTogetherAndTheWholeBracketOnRequest(t *testing.T) {
	const entrants, cards = 64, "#tree [data-match]"
	b := newTab(t).logIn(ta)
	lobby, path := b.createTournament(bracket.Single, entrants)
	b.pressButton(ta, lobby, "Start")
	for left := entrants; left > 2; left /= 2 {
		for seed := 1; seed <= left/2; seed++ {
			b.runCommand(ta, fmt.Sprintf("/tournament report #%d · against #%d", seed, left+1-seed))
		}
	}
	b.resize(1920, 1080).open(path).shows("1 match ready").hasUncovered(newestCard)
	if count, size := b.countUncovered(cards), await[float64](b, smallestName); count != 15 || size < 24 {
		t.Errorf("%d cards are in sight, with names of %.1f px", count, size)
	}
	if count := b.countUncovered("#latest li"); count < 10 {
		t.Errorf("beside one match, there is room for more than %d results", count)
	}
	b.resize(1280, 720).waitUntil(`tree.scrollWidth <= tree.clientWidth`).resize(1920, 1080)
	if count := b.click("Fit").countUncovered(cards); count != entrants-1 {
		t.Errorf("Fit shows %d cards", count)
	}
	b.click("Follow results").hasUncovered(".close-up .newest").click("+").hasUncovered(".whole .newest")
}

func TestAProjectorShowsAllOfASmallKnockout(t *testing.T) {
	for format, entrants := range map[bracket.Format]int{bracket.Single: 16, bracket.Double: 8} {
		t.Run(string(format), func(t *testing.T) {
			b := newTab(t).logIn(ta)
			lobby, path := b.createTournament(format, entrants)
			b.pressButton(ta, lobby, "Start")
			b.resize(1920, 1080).open(path).hasUncovered(".close-up [data-match]")
			all := await[int](b, `document.querySelectorAll('.whole [data-match]').length`)
			if count := b.countUncovered("#tree [data-match]"); count != all {
				t.Errorf("%d of %d cards are in sight", count, all)
			}
		})
	}
}

func TestASmallKnockoutCutsNoOrdinaryNameInItsFinalResult(t *testing.T) {
	b := newTab(t).logIn(ta)
	roster := bot.File{Name: "class.txt", Data: []byte("Edsger Dijkstra\nBarbara Liskov\nAda\nAlan\nGrace")}
	lobby := b.runCommand(ta, "/tournament create name:Cup", roster)
	b.pressButton(ta, lobby, "Start")
	for _, result := range []string{"#4 · against #5", "#1 · against #4", "#2 · against #3", "#1 · against #2"} {
		b.runCommand(ta, "/tournament report "+result)
	}
	b.resize(1280, 720).open(pathIn(lobby)).shows("Champion")
	cut := b.text(`[...document.querySelectorAll('.lead :is(bdi, h2)')]
		.filter((text) => text.scrollWidth > text.clientWidth).map((text) => text.textContent)`)
	if cut != "" {
		t.Errorf("these are cut: %s", cut)
	}
}

func TestAClearedNameLeavesTheTabsTitleToo(t *testing.T) {
	b := newTab(t).logIn(ta)
	_, path := b.createTournament(bracket.Single, 2)
	b.open(path).runCommand(ta, "/mod clear-names @ta")
	if title := b.hasText("h1", "Tournament 1").text("document.title"); !strings.HasPrefix(title, "Tournament 1") {
		t.Errorf("the title is %q", title)
	}
}

func TestAPlayersPageOpensAtTheirOwnRows(t *testing.T) {
	b := newTab(t).logIn(student1)
	lobby, path := b.createTournament(bracket.Swiss, 119)
	b.pressButton(student1, lobby, "Join")
	b.pressButton(ta, lobby, "Start")
	b.resize(1280, 720).open(path).shows("you v Player 60").shows("Turn pages")
	b.hasUncovered(`#open [data-seeds^="120 "]`).hasUncovered("#standings .own")

	b.resize(smallWidth, smallHeight).open(path).hasInSight("#own").click("Find me").hasUncovered("#standings .own")
	b.waitUntil(`document.documentElement.scrollWidth <= innerWidth`)
}
