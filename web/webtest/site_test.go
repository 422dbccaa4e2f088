package webtest

import (
	"fmt"
	"testing"

	cdpnetwork "github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"recess/bot/bottest"
	"recess/games/race/racetest"
	"recess/web"
)

// The window of a small phone.
const smallWidth, smallHeight = 320, 568

func (b tab) loseLogin() tab {
	b.t.Helper()
	params := cdpnetwork.DeleteCookiesParams{Name: "recess_login", URL: b.origin}
	_, err := chromedp.Call(b.ctx, cdpnetwork.DeleteCookies, params)
	must(b.t, err)
	return b
}

func (b tab) logInAgain() tab {
	b.t.Helper()
	return b.shows("forgotten your password").typeInto(usernameField, "Ada").enter(passwordField, password)
}

// isAt waits until the tab is at an address of the website.
func (b tab) isAt(address string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("location.href === %q", b.origin+address))
}

// hasInSight waits until the whole of an element is in the window.
func (b tab) hasInSight(selector string) tab {
	b.t.Helper()
	const condition = `(({top, left, bottom, right}) => bottom > top && top > -1 && left > -1 &&
		bottom < innerHeight + 1 && right < innerWidth + 1)(document.querySelector(%q).getBoundingClientRect())`
	return b.waitUntil(fmt.Sprintf(condition, selector))
}

// doubleTextSize changes the browser's own font size.
func (b tab) doubleTextSize() tab {
	b.t.Helper()
	params := page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 32, Fixed: 26}}
	_, err := chromedp.Call(b.ctx, page.SetFontSizes, params)
	must(b.t, err)
	return b
}

func TestALinkKeepsItsPlaceThroughALogin(t *testing.T) {
	const address = "/?from=discord#pet-1"
	b := openWebsite(t, "/password").loseLogin().open(address)
	b.typeInto(usernameField, "Ada").enter(passwordField, "wrong").shows("username or password is wrong")
	b.enter(passwordField, password).isAt(address).shows("Your games")

	b.loseLogin().returnUntilShown("You are logged out")
	b.click("Log in").logInAgain().isAt(address)

	b.open(racePath+"#top").typeInto("[name=seed]", "x").click("Go to the line").shows("A seed is a whole number")
	b.loseLogin().click("Go to the line").logInAgain().isAt(racePath + "#top")
}

func TestAnErrorIsInSightOnASmallPhone(t *testing.T) {
	b := openWebsite(t, "/password").resize(smallWidth, smallHeight).doubleTextSize()
	b.open(racePath).typeInto("[name=seed]", "x").click("Go to the line").shows("A seed is").hasInSight("#problem")

	b.open("/").run(`scrollTo(0, document.body.scrollHeight)`).loseLogin().returnUntilShown("You are logged out")
	b.hasInSight("#problem").waitUntil(`scrollY > innerHeight`)
	b.pressKeys("Escape").waitUntil(`document.getElementById('problem').getBoundingClientRect().bottom < 0`)
}

func TestTheHeaderHoldsLargeText(t *testing.T) {
	b := openWebsite(t, "/password").resize(smallWidth, smallHeight).doubleTextSize().open("/")
	b.waitUntil(`getComputedStyle(document.body).fontSize === '32px'`)
	for _, part := range []string{".brand", ".masthead nav a", ".who", ".masthead button"} {
		b.hasInSight(part)
	}
	b.waitUntil(`document.querySelector('.who').clientWidth > 32`)
	b.waitUntil(`document.querySelector('.masthead button').getBoundingClientRect().bottom <
		document.querySelector('main').getBoundingClientRect().top`)
	b.waitUntil(`document.documentElement.scrollWidth <= innerWidth`)
}

func TestTheNoticeOfUnsavedMovesCoversNoError(t *testing.T) {
	b := openWebsite(t, racePath, racetest.OvalRace).resize(smallWidth, 1000).hasText("#turn", "1")
	b.hangRequest("/steer", func() { b.pressKeys(" ") })
	b.hangRequest("/steer", func() { b.timeOutRequest() })
	b.shows("be reached").shows("1 move not saved yet")
	const edgeOf = `document.getElementById(%q).getBoundingClientRect().%s`
	errorsBottom := fmt.Sprintf(edgeOf, "problem", "bottom")

	// In this window, the error's own place is just in sight.
	b.resize(smallWidth, await[int64](b, "Math.ceil("+errorsBottom+")")+1).pressKeys(" ").shows("2 moves not saved")
	b.hasInSight("#problem").waitUntil(errorsBottom + "<=" + fmt.Sprintf(edgeOf, "unsaved", "top"))
}

func TestAPauseIsNotShownOnceItHasEnded(t *testing.T) {
	b := openWebsite(t, racePath, racetest.OvalRace).hasText("#turn", "1")
	b.runCommand(ta, "/mod pause")
	b.pressKeys(" ").shows("are paused").runCommand(ta, "/mod resume")
	b.run(`setInterval(() => dispatchEvent(new Event('focus')), 20)`) // a busy page ignores a single return
	b.lacks("are paused").shows("1 move could not be saved")

	b.hangRequest("/state", func() {})
	b.timeOutRequest().shows("be reached").lacks("be reached").shows("1 move could not be saved")
}

func TestADismissedErrorComesBackOnlyForAnotherMove(t *testing.T) {
	const isPinned = `document.getElementById('problem').classList.contains('pinned')`
	b := openWebsite(t, racePath, racetest.OvalRace).resize(smallWidth, 300).hasText("#turn", "1")
	b.runCommand(ta, "/mod pause")
	b.pressKeys(" ").shows("are paused").waitUntil(isPinned).pressKeys("Escape")
	for range 2 { // the second request begins only once the first has been dealt with
		b.run(`performance.clearResourceTimings()`)
		b.waitUntil(`dispatchEvent(new Event('focus')) && performance.getEntriesByType('resource').length > 0`)
	}
	if await[bool](b, isPinned) {
		t.Error("the error came back, though no move was made")
	}
	b.pressKeys(" ").waitUntil(isPinned)
}

func TestLargeTextSplitsNoWordOfAHeadingOrAButton(t *testing.T) {
	const splitWords = `[...document.querySelectorAll('h1, th a, button')].flatMap((node) => [...node.childNodes])
		.filter((node) => node instanceof Text)
		.flatMap((text) => [...text.data.matchAll(/\w+/g)].filter((word) => {
			const range = new Range();
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			return range.getClientRects().length > 1;
		})).join()`
	b := newTab(t).logIn(ta).resize(smallWidth, smallHeight)
	for _, line := range []string{"/class timezone UTC", "/assign practice topic:recursion due:friday", "/live guess"} {
		b.runCommand(ta, line)
	}
	server := web.ServerPath(bottest.Server)
	for _, path := range []string{server + "/homework", server + "/gradebook", projectorPath} {
		b.open(path).doubleTextSize().lacks("Not found")
		b.waitUntil(`getComputedStyle(document.body).fontSize === '32px'`)
		if split := b.text(splitWords); split != "" {
			t.Errorf("%s splits these words: %s", path, split)
		}
	}
}
