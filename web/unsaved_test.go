package web_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"recess/bot"
	"recess/games/nonogram"
	"recess/web/webtest"
)

// stopsTheClock makes the page's requests time out when timesOut says so, and no sooner.
func (b tab) stopsTheClock() tab {
	b.t.Helper()
	b.Eval(`AbortSignal.timeout = () => (window.lastRequest = new AbortController()).signal; ''`)
	return b
}

func (b tab) timesOut() tab {
	b.t.Helper()
	b.Eval(`lastRequest.abort(); ''`)
	return b
}

// hangs returns the request that act leads to, which gets no answer.
func (b tab) hangs(part string, act func()) webtest.Hung {
	b.t.Helper()
	hung := b.Network.HangNext(part)
	act()
	return <-hung
}

func (b tab) asksBeforeLeaving(want bool) tab {
	b.t.Helper()
	if asks := b.Eval(`String(!dispatchEvent(new Event('beforeunload', {cancelable: true})))`) == "true"; asks != want {
		b.t.Fatalf("the page asks before it is left: %t", asks)
	}
	return b
}

// postsElsewhere makes a move that the page does not know of. Its path and fields are JavaScript.
func (b tab) postsElsewhere(path, fields string) tab {
	b.t.Helper()
	b.Eval(`window.posted = false; fetch(` + path + `, {method: 'POST', body: new URLSearchParams(` + fields + `)}).then(() => { posted = true; }); ''`)
	b.Until(`posted`)
	return b
}

func (b tab) fillsRow(y, cells int) tab {
	b.t.Helper()
	return b.drags(nonogram.Cell{Y: y}, nonogram.Cell{X: cells - 1, Y: y}, chromedp.ButtonLeft)
}

func TestStrokesBehindAHungRequestAreMarkedAndThenSavedOnce(t *testing.T) {
	b := signUp(t, [2]string{"/nonogram play 10 seed:1", "10×10"})
	b.opens(nonogramPath).stopsTheClock()
	lost := b.hangs("/move", func() { b.fillsRow(0, 2) })
	b.fillsRow(1, 2).fillsRow(0, 1) // which clears A1 again
	b.marks("unsaved", "A1", "B1", "A2", "B2").Shows("3 moves not saved yet")
	b.asksBeforeLeaving(true).timesOut().marks("unsaved").Shows("3 moves").Lacks("not saved").Lacks("be reached")
	b.asksBeforeLeaving(false)

	lost.Arrives() // after the moves that followed it
	b.opens(nonogramPath).stopsTheClock().marks("fill", "B1", "A2", "B2")

	// Each of these arrives, and only its answer is lost.
	b.hangs("/move", func() { b.fillsRow(2, 1) }).Arrives()
	b.timesOut().Shows("4 moves")
	b.hangs("/undo", func() { b.presses("u") }).Arrives()
	b.timesOut().marks("fill", "B1", "A2", "B2").Lacks("be reached")
	b.has("#problem", "").hangs("/hint", func() { b.presses("h") }).Arrives()
	b.timesOut().Shows("4 moves · 1 hint")
}

func TestUnsavedStrokesOutlastAReloadAndALogin(t *testing.T) {
	b := signUp(t, [2]string{"/nonogram play 10 seed:1", "10×10"})
	b.opens(nonogramPath).stopsTheClock().fillsRow(0, 1).fillsRow(1, 1).Shows("2 moves")
	b.hangs("/undo", func() { b.presses("u") }).Arrives()
	b.fillsRow(2, 2)
	if _, err := b.App.DB.ExecContext(t.Context(), `DELETE FROM account_logins`); err != nil {
		t.Fatal(err)
	}
	b.timesOut().Shows("You are logged out").Shows("2 moves not saved yet")
	b.Eval(`Event.prototype.preventDefault = () => {}; ''`) // as if she had agreed to leave
	b.Clicks("Reload").Shows("forgotten your password")
	b.fills("username", "ada").fills("password", password).Clicks("Log in").Shows("3 moves")
	b.marks("fill", "A1", "A3", "B3").marks("unsaved")
}

func TestANonogramsPageSaysWhatWasRefused(t *testing.T) {
	b := signUp(t, [2]string{"/nonogram play 10 seed:1", "10×10"})
	elsewhere := func(cells string) {
		t.Helper()
		b.postsElsewhere(`location.pathname + '/move'`, `{...JSON.parse(document.getElementById('board').dataset.view), mark: 'cross', cells: '`+cells+`'}`)
	}
	b.opens(nonogramPath)
	elsewhere("J1")
	b.fillsRow(0, 1).Shows("2 moves") // a stroke counts on a page that is out of date
	elsewhere("J2")
	b.presses("u").Shows("Nothing was undone")
	b.marks("cross", "J1", "J2").stopsTheClock()

	b.hangs("/move", func() { b.fillsRow(1, 2) })
	b.fillsRow(2, 2).runs(2, "/mod pause").timesOut().Shows("are paused").Shows("2 moves could not be saved")
	b.marks("fill", "A1").asksBeforeLeaving(false)
}

func TestAnArrowBehindAHungRequestIsPlayedOnce(t *testing.T) {
	b := signUp(t, [2]string{"/race vehicle:kart track:oval level:easy seed:1", "Turn 1"})
	b.opens(racePath).stopsTheClock()
	b.hangs("/steer", func() { b.presses("ArrowRight") }).Arrives()
	b.presses(" ").Shows("2 moves not saved yet")
	b.asksBeforeLeaving(true).timesOut().Lacks("not saved")
	b.has("#turn", "3").has("#velocity", "→1")

	b.hangs("/steer", func() { b.presses("l") })
	b.timesOut().has("#turn", "4").has("#live", "Go live") // a live race does not run on after a gap
}

func TestAReadBehindAHungRequestCountsOnce(t *testing.T) {
	b := signUp(t, [2]string{"/pet adopt tiger Springy", "Hunger 50%"})
	b.opens("/").stopsTheClock()
	if status := b.hangs("/read", func() { b.Clicks("Read") }).Arrives(); status != http.StatusOK {
		t.Fatal(status)
	}
	b.Shows("1 move not saved yet")
	b.asksBeforeLeaving(true).timesOut().Lacks("not saved").Shows("10.06")

	lost := b.hangs("/read", func() { b.Clicks("Read") })
	b.timesOut().Shows("10.12")
	lost.Arrives()
	b.postsElsewhere(`document.querySelector('[formaction$=read]').formAction`, "").Clicks("Read").Shows("10.24") // it counts on a page that is out of date
}

func TestAProjectorSaysWhenItIsOutOfDateAndCatchesUp(t *testing.T) {
	b := signUp(t)
	b.runs(1, "/tournament create Cup", bot.File{Name: "class.txt", Data: []byte("Grace\nAlan")})
	b.opens("/").Clicks("Cup").Shows("2 entrants")
	b.stopsTheClock().hangs("?shown=", func() {})
	b.runs(1, "/tournament seed Alan 1").timesOut().Shows("Out of date")
	b.has("#entrants", "AlanGrace").Lacks("Out of date")
}
