package webtest

import (
	"fmt"
	"testing"

	cdpnetwork "github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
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
