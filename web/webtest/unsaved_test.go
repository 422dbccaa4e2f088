package webtest

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"recess/bot"
	"recess/games/nonogram"
	"recess/games/race/racetest"
)

// timeOutRequest makes the page give up on its latest request.
func (b tab) timeOutRequest() tab {
	b.t.Helper()
	return b.run(`kit.timeOutRequest()`)
}

// hangRequest calls act, and returns the next request whose address holds part. That request gets no answer.
func (b tab) hangRequest(part string, act func()) hungRequest {
	b.t.Helper()
	hung := b.network.hangNext(part)
	act()
	giveUp := time.After(stepTimeout)
	for {
		select {
		case request := <-hung:
			return request
		case <-giveUp:
			b.t.Fatalf("the page sent no request for %s", part)
		case <-time.After(20 * time.Millisecond):
			b.run(`kit.fireNextTimer()`) // the request may be waiting for a timer
		}
	}
}

func (b tab) checkAsksBeforeLeaving(want bool) tab {
	b.t.Helper()
	asks := await[bool](b, `!dispatchEvent(new Event('beforeunload', {cancelable: true}))`)
	if asks != want {
		b.t.Fatalf("the page asks before it is left: %t", asks)
	}
	return b
}

// postElsewhere makes a move that the page does not know of. path and fields are JavaScript expressions.
func (b tab) postElsewhere(path, fields string) {
	b.t.Helper()
	b.run(`fetch(` + path + `, {method: 'POST', body: new URLSearchParams(` + fields + `)})`)
}

// fillRow drags over the first cells of a nonogram's row.
func (b tab) fillRow(y, cells int) tab {
	b.t.Helper()
	return b.drag(nonogram.Cell{Y: y}, nonogram.Cell{X: cells - 1, Y: y}, chromedp.ButtonLeft)
}

func TestStrokesBehindAHungRequestAreMarkedAndThenSavedOnce(t *testing.T) {
	b := openWebsite(t, nonogramPath, "/nonogram play 10 seed:1").shows("10×10")
	lost := b.hangRequest("/move", func() { b.fillRow(0, 2) })
	b.fillRow(1, 2).fillRow(0, 1) // which clears A1 again
	b.hasMarks("unsaved", "A1", "B1", "A2", "B2").shows("3 moves not saved yet")
	b.checkAsksBeforeLeaving(true)
	b.timeOutRequest().hasMarks("unsaved").hasStatus("3 moves").lacks("not saved").lacks("be reached")
	b.checkAsksBeforeLeaving(false)

	lost.deliver() // after the moves that followed it
	b.open(nonogramPath).hasMarks("fill", "B1", "A2", "B2")

	// Each of these requests arrives, and only its answer is lost.
	b.hangRequest("/move", func() { b.fillRow(2, 1) }).deliver()
	b.timeOutRequest().hasStatus("4 moves")
	b.hangRequest("/undo", func() { b.pressKeys("u") }).deliver()
	b.timeOutRequest().hasMarks("fill", "B1", "A2", "B2").lacks("be reached")
	b.hasText("#problem", "").hangRequest("/hint", func() { b.pressKeys("h") }).deliver()
	b.timeOutRequest().hasStatus("4 moves · 1 hint")
}

func TestUnsavedStrokesOutlastAReloadAndALogin(t *testing.T) {
	b := openWebsite(t, nonogramPath, "/nonogram play 10 seed:1").shows("10×10")
	b.fillRow(0, 1).fillRow(1, 1).hasStatus("2 moves")
	b.hangRequest("/undo", func() { b.pressKeys("u") }).deliver()
	b.fillRow(2, 2)
	if _, err := b.app.DB.ExecContext(t.Context(), `DELETE FROM account_logins`); err != nil {
		t.Fatal(err)
	}
	b.timeOutRequest().shows("You are logged out").shows("2 moves not saved yet")
	b.run(`Event.prototype.preventDefault = () => {}`)                           // as if she had agreed to leave
	b.run(`addEventListener('click', (event) => { event.returnValue = false })`) // so that no tab opens
	b.click("Log in").waitUntil(`document.querySelector('#problem a').target === '_blank'`)
	b.run(`location.reload()`).shows("forgotten your password")
	b.typeInto(usernameField, "ada").typeInto(passwordField, password).click("Log in").hasStatus("3 moves")
	b.hasMarks("fill", "A1", "A3", "B3").hasMarks("unsaved")
}

func TestANonogramsPageSaysWhatWasRefused(t *testing.T) {
	b := openWebsite(t, nonogramPath, "/nonogram play 10 seed:1").shows("10×10")
	crossElsewhere := func(cells string) {
		t.Helper()
		const shownView = `JSON.parse(document.getElementById('board').dataset.view)`
		b.postElsewhere(`location.pathname + '/move'`, `{...`+shownView+`, mark: 'cross', cells: '`+cells+`'}`)
	}
	crossElsewhere("J1")
	b.fillRow(0, 1).hasStatus("2 moves") // a stroke counts on a page that is out of date
	crossElsewhere("J2")
	b.pressKeys("u").shows("Nothing was undone")
	b.hasMarks("cross", "J1", "J2")

	b.hangRequest("/move", func() { b.fillRow(1, 2) })
	b.fillRow(2, 2).runCommand(ta, "/mod pause")
	b.timeOutRequest().shows("are paused").shows("2 moves could not be saved")
	b.hasMarks("fill", "A1").checkAsksBeforeLeaving(false)
}

func TestAnArrowBehindAHungRequestIsPlayedOnce(t *testing.T) {
	b := openWebsite(t, racePath, racetest.OvalRace).hasText("#turn", "1")
	b.hangRequest("/steer", func() { b.pressKeys("ArrowRight") }).deliver()
	b.pressKeys(" ").shows("2 moves not saved yet")
	b.checkAsksBeforeLeaving(true).timeOutRequest().lacks("not saved")
	b.hasText("#turn", "3").hasText("#velocity", "→1")

	b.hangRequest("/steer", func() { b.pressKeys("l") })
	b.timeOutRequest().hasText("#turn", "4").hasText("#live", "Go live") // a live race does not run on after a gap
}

func TestAReadBehindAHungRequestCountsOnce(t *testing.T) {
	b := openWebsite(t, "/", "/pet adopt tiger Springy").waitUntil(`/Hunger\s+50%/.test(document.body.innerText)`)
	if status := b.hangRequest("/read", func() { b.click("Read") }).deliver(); status != http.StatusOK {
		t.Fatal(status)
	}
	b.shows("1 move not saved yet")
	b.checkAsksBeforeLeaving(true).timeOutRequest().lacks("not saved").shows("10.06")

	lost := b.hangRequest("/read", func() { b.click("Read") })
	b.timeOutRequest().shows("10.12")
	lost.deliver()
	b.postElsewhere(`document.querySelector('[formaction$=read]').formAction`, "")
	b.click("Read").shows("10.24") // a Read counts on a page that is out of date
}

func TestAProjectorSaysWhenItIsOutOfDateAndCatchesUp(t *testing.T) {
	b := openWebsite(t, "/")
	b.runCommand(student2, "/tournament create Cup", bot.File{Name: "class.txt", Data: []byte("Grace\nAlan")})
	b.open("/").click("Cup").shows("2 entrants")
	b.hangRequest("?shown=", func() {})
	b.runCommand(student2, "/tournament seed Alan 1")
	b.timeOutRequest().shows("Out of date")
	b.hasText("#entrants", "AlanGrace").lacks("Out of date")
}
