package webtest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/games/nonogram"
)

func (b tab) beAPhone(width, height int64) tab {
	b.t.Helper()
	return b.do("be a phone", chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b tab) centreOfCell(c nonogram.Cell) point {
	b.t.Helper()
	return b.centreOf(fmt.Sprintf("board.tBodies[0].rows[%d].cells[%d]", c.Y, c.X+1))
}

// touchCells sends one touch event. The event that ends a touch has no point.
func (b tab) touchCells(kind input.DispatchTouchEventType, points ...point) tab {
	b.t.Helper()
	params := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for _, at := range points {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y})
	}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, params)
	must(b.t, err)
	return b
}

// slideFinger moves a finger over a nonogram. With holds, the finger first rests until the page's timer fires.
func (b tab) slideFinger(from, to nonogram.Cell, holds bool) tab {
	b.t.Helper()
	start, end := b.centreOfCell(from), b.centreOfCell(to)
	b.touchCells(input.DispatchTouchEventTypeTouchStart, start)
	if holds {
		b.waitUntil(`board.querySelector('td.fill')`)
	}
	b.touchCells(input.DispatchTouchEventTypeTouchMove, point{(start.X + end.X) / 2, (start.Y + end.Y) / 2})
	return b.touchCells(input.DispatchTouchEventTypeTouchMove, end).touchCells(input.DispatchTouchEventTypeTouchEnd)
}

func (b tab) shiftKeys(keys string) tab {
	b.t.Helper()
	return b.do("paint", chromedp.KeyEvent(keys, chromedp.KeyModifiers(chromedp.ModifierShift))).pressKeys("Shift")
}

func TestADragChangesOnlyCellsLikeItsFirst(t *testing.T) {
	b := openWebsite(t, nonogramPath, "/nonogram play 10 seed:1").hasStatus("0 moves")
	b.drag(nonogram.Cell{X: 1}, nonogram.Cell{X: 2}, chromedp.ButtonLeft)
	b.drag(nonogram.Cell{}, nonogram.Cell{X: 3}, chromedp.ButtonRight)
	b.drag(nonogram.Cell{X: 4}, nonogram.Cell{}, chromedp.ButtonLeft).hasStatus("3 moves")
	b.hasMarks("fill", "B1", "C1", "E1").hasMarks("cross", "A1", "D1")

	b.pressKeys("ArrowRight").pressKeys("x").shiftKeys(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft)
	b.hasStatus("4 moves").hasMarks("fill", "B1", "C1", "E1").hasMarks("cross", "A1", "D1", "F1")
	b.pressKeys("Delete").shiftKeys(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight).hasStatus("6 moves")
	b.open(nonogramPath).hasMarks("fill", "B1", "E1").hasMarks("cross", "A1")
}

func TestAPhoneShowsA15x15WholeAndAFingerPaintsIt(t *testing.T) {
	b := openWebsite(t, "/", "/nonogram play 15 seed:1").beAPhone(320, 568).open(nonogramPath).hasStatus("0 moves")
	b.waitUntil(`board.getBoundingClientRect().right <= 320 && !game.matches('.can-scroll')`)
	b.slideFinger(nonogram.Cell{X: 14, Y: 14}, nonogram.Cell{X: 14, Y: 12}, false).hasMarks("fill", "O13", "O14", "O15")

	b.hasStatus("1 move").runCommand(ta, "/mod pause")
	b.pressKeys("x").shows("are paused").waitUntil(`problem.getBoundingClientRect().bottom <= innerHeight`)
}

// A browser moves a touch to a focusable element nearby, unless the element under the finger is focusable too.
func TestATouchNextToTheCursorMarksTheCellUnderTheFinger(t *testing.T) {
	b := openWebsite(t, "/", "/nonogram play 15 seed:1").beAPhone(320, 568).open(nonogramPath).hasStatus("0 moves")
	for _, cell := range []nonogram.Cell{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 2, Y: 2}} {
		b.touchCells(input.DispatchTouchEventTypeTouchStart, b.centreOfCell(cell))
		b.touchCells(input.DispatchTouchEventTypeTouchEnd)
	}
	b.hasStatus("3 moves").hasMarks("fill", "B2", "C2", "C3")
}

func TestOnAPhoneASwipeScrollsA30x30AndZoomLeavesCells(t *testing.T) {
	b := openWebsite(t, "/", "/nonogram play 30 seed:1").beAPhone(360, 640).open(nonogramPath).shows("Swipe to scroll")
	b.waitUntil(`frame.matches('.more-right.more-below')`)
	b.slideFinger(nonogram.Cell{X: 1, Y: 3}, nonogram.Cell{X: 1, Y: 1}, true).hasMarks("fill", "B2", "B3", "B4")
	cell := b.centreOfCell(nonogram.Cell{})
	b.do("tap", chromedp.TapXY(cell.X, cell.Y)).hasStatus("2 moves")
	b.slideFinger(nonogram.Cell{X: 6, Y: 5}, nonogram.Cell{X: 1, Y: 5}, false).waitUntil(`sheet.scrollLeft > 0`)
	b.hasMarks("fill", "A1", "B2", "B3", "B4")

	b.run(`for (let i = 0; i < 10; i++) larger.click()`)
	b.waitUntil(`board.rows[1].cells[1].offsetWidth > 35`)
	b.waitUntil(`board.rows[0].cells[0].offsetWidth < 0.4 * sheet.offsetWidth`)
}

func TestADrawingIsFixedUndoneReloadedAndShared(t *testing.T) {
	b := openWebsite(t, "/").click("Draw").hasStatus("Paint a picture")
	b.drag(nonogram.Cell{}, nonogram.Cell{X: 1, Y: 1}, chromedp.ButtonLeft).hasMarks("fill", "A1", "B2")
	b.hasMarks("unsettled", "A1", "B1", "A2", "B2").hasText("#board tbody th span", "1 ")
	b.click("Fix it for me").hasStatus("Changed 1 cell").hasMarks("unsettled")

	b.open(nonogramPath+"/draw").hasStatus("One solution").pressKeys("u").hasMarks("fill", "A1", "B2")
	b.pressKeys("ArrowRight").pressKeys(" ").hasMarks("fill", "A1", "B1", "B2")
	b.typeInto("#width", "5").waitUntil(`board.rows[0].cells.length === 6`).hasMarks("fill", "A1", "B1", "B2")

	b.waitUntil(`!share.disabled`).click("Share").waitUntil(`channel.options.length > 1`)
	b.run(`channel.value = '301'`).runCommand(ta, "/mod quiet true")
	b.enter("#title", "A corner").shows("Quiet mode is on").runCommand(ta, "/mod quiet false")
	b.click("Share").hasStatus("Shared in #games")
	b.open("/playground").click("Play this one").shows("By Student 1")
}

func TestADrawingSurvivesANarrowerGridAndTheKeysForRedo(t *testing.T) {
	b := openWebsite(t, nonogramPath+"/draw").hasStatus("Paint a picture")
	b.drag(nonogram.Cell{X: 13}, nonogram.Cell{X: 14}, chromedp.ButtonLeft).hasMarks("fill", "N1", "O1")
	b.run(`width.focus()`).pressKeys("ArrowUp").hasMarks("fill", "N1").pressKeys("ArrowDown")
	b.hasMarks("fill", "N1", "O1")
	b.do("redo", chromedp.KeyEvent("Z", chromedp.KeyModifiers(chromedp.ModifierCtrl, chromedp.ModifierShift)))
	b.hasMarks("fill", "N1", "O1")
}

func TestDrawFitsLargeTextAndShareLeadsToTheLogin(t *testing.T) {
	b := openWebsite(t, nonogramPath+"/draw").hasStatus("Paint a picture").pressKeys(" ").hasStatus("One solution")
	b.beAPhone(320, 568).run(`document.documentElement.style.fontSize = '200%'`)
	b.run(`share.click()`).waitUntil(`channel.options.length > 1`)
	b.waitUntil(`[...document.querySelectorAll('dialog, #undo')].every((n) => n.scrollWidth <= n.clientWidth)`)
	b.run(`channel.value = '301'; fetch('/logout', {method: 'POST'}).then(() => { window.isLoggedOut = true; })`)
	b.waitUntil(`window.isLoggedOut`).enter("#title", "A dot").shows("logged out")
	b.waitUntil(`!document.querySelector('dialog[open]') && problem.querySelector('a[href^="/login"]')`)
}

func TestHomeworkAsksBeforeTheHintThatIsOneTooMany(t *testing.T) {
	b := openWebsite(t, "/")
	b.pressButton(student1, b.runCommand(ta, "/assign nonogram 3d hints:0 title:Lab"), "Start")
	b.open("/servers/100/homework").click("Continue").hasStatus("0 hints")
	b.pressKeys("h").click("Keep trying").fillRow(0, 2).hasStatus("1 move · 0 hints")
	b.pressKeys("h").click("Take the hint").shows("doesn't count").fillRow(1, 2).hasStatus("2 moves")
	b.click("Fresh puzzle").hasStatus("0 moves · 0 hints")
}
