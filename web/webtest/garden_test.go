package webtest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openYard opens the editor of a garden of 12 by 8 m, with a shed, a pond and a fern.
func openYard(t *testing.T) tab {
	t.Helper()
	return openWebsite(t, "/servers/100/garden", "/garden new Yard 12 8",
		"/garden add shed x:1 y:5", "/garden add pond x:8 y:5", "/garden add fern x:9 y:2").
		click("Edit").shows("Too sunny")
}

// onPlan returns where a spot of the yard is in the window.
func (b tab) onPlan(x, y float64) point {
	b.t.Helper()
	const script = "((r) => ({x: r.x + r.width * %v / 12, y: r.y + r.height * %v / 8}))(plot.getBoundingClientRect())"
	return await[point](b, fmt.Sprintf(script, x, y))
}

func (b tab) dragMouse(from, to point) tab {
	b.t.Helper()
	left, once := chromedp.ButtonLeft, chromedp.ClickCount(1)
	return b.do("drag",
		chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, from.X, from.Y, left, once),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, to.X, to.Y, left),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, to.X, to.Y, left, once))
}

// saysAloud waits for what the editor tells a screen reader, which is always of the saved garden.
func (b tab) saysAloud(text string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("spoken.textContent.includes(%q)", text))
}

func TestAGardenIsLaidOutWithTheMouse(t *testing.T) {
	b := openYard(t)
	b.dragMouse(b.onPlan(9, 2), b.onPlan(2.5, 4.5)).shows("Right light").shows("Thriving: 1 of 1")
	b.dragMouse(b.centreOf(`document.querySelector('[data-kind=Flowerbed]')`), b.onPlan(7, 2)).
		saysAloud("Flowerbed, item 4: 2 × 1 m at (6, 1.5)")
	corner := b.centreOf(`document.querySelector('[data-side=se]')`)
	from, to := b.onPlan(0, 0), b.onPlan(1, 1)
	b.dragMouse(corner, point{corner.X + to.X - from.X, corner.Y + to.Y - from.Y}).saysAloud("3 × 2 m at (6, 1.5)")

	b.dragMouse(b.onPlan(7, 2), b.onPlan(9, 5)).shows("“Pond” is in the way").waitUntil(`inspector.x.value === '6'`)
	b.click("Undo").saysAloud("2 × 1 m").lacks("in the way")

	const shadow = `shadows.firstChild.getAttribute('d')`
	afternoon := b.waitUntil(shadow).text(shadow)
	b.typeInto("#slider", kb.Home).shows("06:06").waitUntil(fmt.Sprintf("%s !== %q", shadow, afternoon))
}

func TestAGardenIsLaidOutWithTheKeyboard(t *testing.T) {
	b := openYard(t).typeInto("#palette button", kb.Enter).saysAloud("Flowerbed, item 4: 2 × 1 m at (0, 0)")
	b.waitUntil(`document.activeElement.id === 'window'`)
	b.holdKeys("ArrowRight", "ArrowRight", "ArrowRight").releaseKeys("ArrowRight").saysAloud("at (1.5, 0)")
	b.pressKeys("r").saysAloud("1 × 2 m")
	b.pressKeys("Enter").typeInto(":focus", "Roses"+kb.Enter).saysAloud("Roses, item 4")
	b.pressKeys("Delete").saysAloud("Deleted Roses")
	b.click("Undo").click("Undo").click("Undo").click("Undo").saysAloud("Flowerbed, item 4: 2 × 1 m at (0, 0)")
}

func TestOnAPhoneOnlyItemsHoldAFingerAndARefusalIsInSight(t *testing.T) {
	b := openYard(t).resize(320, 480)
	for want, at := range map[string]point{"auto": b.onPlan(5, 1), "none": b.onPlan(9, 2)} {
		under := fmt.Sprintf("document.elementFromPoint(%v, %v).closest('[data-item], svg, div')", at.X, at.Y)
		b.waitUntil(fmt.Sprintf("getComputedStyle(%s).touchAction === %q", under, want))
	}
	b.dragMouse(b.onPlan(9, 2), b.onPlan(9, 5.7)).shows("“Pond” is in the way")
	b.waitUntil(`refusal.getBoundingClientRect().bottom <= innerHeight`)
}

func TestTheGardenKeepsEditsFromDiscordAndFromALostConnection(t *testing.T) {
	b := openYard(t)
	lost := b.hangRequest("/edit", func() { b.click("Herb bed") })
	lost.deliver() // the edit is saved, and only its answer is lost
	b.runCommand(student1, "/garden add bench")
	b.click("Undo").click("Undo").shows("3 moves not saved yet")
	b.timeOutRequest().shows("Nothing was undone").lacks("not saved").waitUntil(`list.children.length === 5`)

	b.runCommand(student1, "/garden rename shed Den")
	b.shows("Den")
}

func TestTheGardensFieldsTakeADecimalComma(t *testing.T) {
	b := openWebsite(t, "/servers/100/garden").typeInto("[name=name]", "Yard")
	b.run(`document.querySelector('[name=length]').select()`).typeInto(":focus", "12,5"+kb.Enter).shows("12.5 × 8 m")
	b.click("Bench").saysAloud("Bench, item 1").waitUntil(`document.activeElement.id === 'window'`)
	b.run(`inspector.x.select()`).typeInto("[name=x]", "0,5"+kb.Enter).saysAloud("at (0.5, 0)")
	b.run(`inspector.x.select()`).typeInto("[name=x]", "1e308"+kb.Enter).shows("needs a number of metres")
}

func TestADraggedItemStopsAtTheBoundary(t *testing.T) {
	b := openYard(t)
	b.dragMouse(b.onPlan(2, 6), b.onPlan(11.9, 0.1)).saysAloud("Shed, item 1: 3 × 2 m at (9, 0)")
	b.dragMouse(b.centreOf(`document.querySelector('[data-kind=Flowerbed]')`), b.onPlan(0.1, 7.9)).
		saysAloud("Flowerbed, item 4: 2 × 1 m at (0, 7)")
}

func TestAnItemLandsWhereItIsDroppedThoughTheDropBeforeIsRefused(t *testing.T) {
	b := openYard(t)
	b.hangRequest("/edit", func() { b.dragMouse(b.onPlan(2, 6), b.onPlan(8, 6)) })
	b.dragMouse(b.onPlan(8, 5.2), b.onPlan(8, 2.7))
	b.timeOutRequest().shows("“Pond” is in the way").saysAloud("Shed, item 1: 3 × 2 m at (7, 2.5)")
}

func TestTheGardensNameFieldFollowsARenameElsewhere(t *testing.T) {
	b := openYard(t)
	b.run(`fetch(location.pathname + '/rename', {method: 'POST', body: new URLSearchParams({name: 'Nook'})})`)
	b.shows("Nook").waitUntil(`document.querySelector('#rename-garden input').value === 'Nook'`)
}

func TestAFlatItemUnderACrownShowsThroughItAndLiesUnderTheShadows(t *testing.T) {
	b := openYard(t)
	b.runCommand(student1, "/garden add apple x:7.8 y:5.7")
	b.shows("Apple").waitUntil(`under.children.length === 1`)
	b.waitUntil(`!uncut.isPointInFill({x: 8.5, y: 5.7}) && uncut.isPointInFill({x: 7.5, y: 5.7})`)
	b.dragMouse(b.onPlan(9.5, 6.3), b.onPlan(5.5, 2.3)).saysAloud("Pond, item 2: 2.5 × 1.5 m at (4, 1)")
	b.waitUntil(`uncut.isPointInFill({x: 8.5, y: 5.7})`)
}
