package webtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/bot"
	"recess/games/nonogram"
	"recess/games/nonogram/nonogramtest"
	"recess/games/race/racetest"
)

const (
	racePath     = racetest.Path
	nonogramPath = nonogramtest.Path

	usernameField = "[name=username]"
	passwordField = "[name=password]"
)

// keysFor returns the keys that make an arrow of the race's pad.
func keysFor(arrow int) []string {
	across := []string{"ArrowLeft", "", "ArrowRight"}[arrow%3]
	down := []string{"ArrowUp", "", "ArrowDown"}[arrow/3]
	keys := strings.Fields(across + " " + down)
	if len(keys) == 0 {
		return []string{" "}
	}
	return keys
}

// drag drags the mouse from one cell of a nonogram to another.
func (b tab) drag(from, to nonogram.Cell, button chromedp.MouseOption) tab {
	b.t.Helper()
	const cellAt = "document.querySelector('tbody').rows[%d].cells[%d]"
	start := b.centreOf(fmt.Sprintf(cellAt, from.Y, from.X+1))
	end := b.centreOf(fmt.Sprintf(cellAt, to.Y, to.X+1))
	return b.do("drag",
		chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, start.X, start.Y, button, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, end.X, end.Y, button),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, end.X, end.Y, button, chromedp.ClickCount(1)))
}

// hasMarks waits until exactly these cells of a nonogram have a CSS class.
func (b tab) hasMarks(class string, cells ...string) tab {
	b.t.Helper()
	const condition = "[...document.querySelectorAll('td.%s')].map((td) => td.ariaLabel.split(' ')[0]).join() === %q"
	return b.waitUntil(fmt.Sprintf(condition, class, strings.Join(cells, ",")))
}

// returnUntilShown returns to the page, as from Discord, until the page has caught up and shows some text.
// One return may not be enough, because a page that still has a request under way ignores it.
func (b tab) returnUntilShown(text string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("dispatchEvent(new Event('focus')) && document.body.innerText.includes(%q)", text))
}

// hasStatus waits for some text in a nonogram's status line, which counts only the moves that are saved.
func (b tab) hasStatus(text string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("document.getElementById('status')?.textContent.includes(%q)", text))
}

func TestFromAccountToARaceANonogramAndALogout(t *testing.T) {
	b := openPlayground(t).send("/account").shows("works once")
	link := b.text(`document.querySelector('a[href*="/account/"]').pathname`)
	b.resize(laptopWidth, laptopHeight).open(link).shows("Create your account")
	b.typeInto(usernameField, "Ada").enter(passwordField, password).shows("Your games")
	b.click("Log out").shows("forgotten your password")
	b.open(racePath).typeInto(usernameField, " ADA ")
	b.enter(passwordField, "wrong").shows("username or password is wrong")
	b.shows("not your Discord password")
	b.click("Show what I type").waitUntil(`document.querySelector('[name=password]').type === 'text'`)
	b.enter(passwordField, password).shows("Garage")

	b.typeInto("[name=seed]", "1").do("pick a level", chromedp.Click(chromedp.CSS("[value=easy]")))
	b.click("Go to the line").shows("Start to the right")
	for _, arrow := range racetest.OvalLapArrows() { // without waiting, since quick presses must all count
		b.pressKeys(keysFor(arrow)...)
	}
	b.shows("Finished 1st").shows("A perfect lap!")
	b.waitUntil(`document.querySelectorAll('#trails polyline').length === 4`)

	b.open("/").click("Nonogram").shows("New nonogram").click("Random blobs")
	b.typeInto("[name=size]", kb.End+kb.Backspace+kb.Backspace+"5")
	b.typeInto("[name=seed]", "1"+kb.Enter).hasStatus("0 moves")
	b.drag(nonogram.Cell{X: 1, Y: 3}, nonogram.Cell{X: 2, Y: 0}, chromedp.ButtonRight)
	b.hasMarks("cross", "B1", "B2", "B3", "B4").hasStatus("1 move")
	b.drag(nonogram.Cell{X: 1, Y: 3}, nonogram.Cell{X: 1, Y: 0}, chromedp.ButtonRight).hasMarks("cross")
	for _, run := range nonogramtest.Solution(t) {
		b.drag(run[0], run[1], chromedp.ButtonLeft)
	}
	b.shows("Play again").shows("Solved in").click("Log out").shows("forgotten your password")
	b.open(nonogramPath).shows("forgotten your password")
}

func TestALiveRaceTakesTheKeysThatAreHeldAndThePadDrivesToo(t *testing.T) {
	b := openWebsite(t, racePath, racetest.OvalRace).hasText("#turn", "1")
	b.do("be a phone", chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open(racePath).waitUntil(`document.documentElement.scrollWidth <= 360`)
	right := b.centreOf(`document.querySelector('[data-name=Right]')`)
	b.do("tap right", chromedp.TapXY(right.X, right.Y))
	b.hasText("#velocity", "→1").hasText("#turn", "2")

	// A car that glides is drawn between two points, so its position has a fraction.
	b.run(`window.glided = false;
		const cars = document.getElementById('cars');
		new MutationObserver(() => { glided ||= cars.lastChild.getAttribute('transform').includes('.'); })
			.observe(cars, {childList: true})`)
	b.holdKeys("ArrowLeft").pressKeys("l").shows("Pause")
	b.hasText("#velocity", "←2").waitUntil("glided") // which takes three turns
	b.run(`dispatchEvent(new Event('blur'))`)
	b.shows("Go live")

	b.pressButton(student1, b.runCommand(student1, "/race vehicle:buggy"), "Replace")
	b.returnUntilShown("buggy · oval · normal")
}

func TestWhichArrowALiveTurnTakes(t *testing.T) {
	b := openWebsite(t, racePath, "/race vehicle:kart").hasText("#turn", "1")
	b.run(`fetch = () => new Promise(() => {})`) // so that the page's own race stands still
	b.run(`import('/games/race/assets/steering.js')
		.then(({Steering}) => { window.steering = new Steering(() => {}, () => {}); })`)
	// + is a key going down, - is a key coming up, and each | is a turn.
	for presses, want := range map[string]string{
		"|":                               "4",
		"+Right | | -Right |":             "554",
		"+Right -Right | |":               "54",
		"+Right +Down -Right -Down |":     "8",
		"+Right -Right +Left | -Left":     "3",
		"+Up -Up +Right -Right |":         "5",
		"+Right | +Down -Down | | -Right": "585",
		"+Right +Down -Right | -Down":     "7",
	} {
		var taken strings.Builder
		for step := range strings.FieldsSeq(presses) {
			switch step[0] {
			case '+':
				b.holdKeys("Arrow" + step[1:])
			case '-':
				b.releaseKeys("Arrow" + step[1:])
			default:
				taken.WriteString(b.text(`steering.takeArrow()`))
			}
		}
		if got := taken.String(); got != want {
			t.Errorf("%s: got %s, want %s", presses, got, want)
		}
	}
}

func TestALargeNonogramIsPlayedWithTheKeyboard(t *testing.T) {
	b := openWebsite(t, "/", "/nonogram play 30 seed:1")
	b.resize(1280, 900).open(nonogramPath).shows("30×30")
	b.run(`window.sheet = document.getElementById('sheet')`)
	b.waitUntil(`sheet.scrollHeight === sheet.clientHeight && sheet.scrollWidth === sheet.clientWidth`)
	b.pressKeys("ArrowDown").pressKeys(" ")
	b.do("paint", chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight, chromedp.KeyModifiers(chromedp.ModifierShift)))
	b.pressKeys("ArrowDown").pressKeys("x").hasMarks("fill", "A2", "B2", "C2").hasMarks("cross", "C3")
	b.pressKeys("u").hasMarks("cross")
	b.pressKeys("h").hasStatus("3 moves · 1 hint").waitUntil(`document.querySelector('.hinted') !== null`)

	b.click("Hint").waitUntil(`document.activeElement.matches('td')`)
	b.run(`const send = fetch;
		fetch = async () => {
			fetch = send;
			return new Response('', {status: 429, headers: {'Retry-After': '0'}});
		}`)
	b.pressKeys("ArrowUp").pressKeys(" ").hasStatus("4 moves") // it clears the cell, at the second try
	b.open(nonogramPath).hasMarks("fill", "A2", "B2")

	b.app.DB.Close() // so that the next move fails
	b.pressKeys(" ").shows("Sorry").shows("1 move not saved yet")
	b.hasMarks("unsaved", "A1")
}

func TestPetsAreFedAndABracketFollowsItsTournament(t *testing.T) {
	b := openWebsite(t, "/", "/pet adopt tiger Springy").waitUntil(`/Hunger\s+50%/.test(document.body.innerText)`)
	b.click("Feed").click("Read").click("Read").waitUntil(`/Hunger\s+0%[^]*10\.12/.test(document.body.innerText)`)

	b.runCommand(student1, "/garden new Yard 5 5")
	b.returnUntilShown("Yard")

	entrants := bot.File{Name: "class.txt", Data: []byte("Grace\nAlan\nEdsger\nBarbara")}
	b.runCommand(student2, "/tournament create Cup", entrants)
	b.open("/playground").switchTo("Student 2").click("Start").shows("Semi-final")
	b.open("/").click("Cup").waitUntil(`document.getElementById('tree')?.style.getPropertyValue('--width') > ''`)
	const width = `document.querySelector('#tree svg').getBoundingClientRect().width`
	fitted := b.text(width)
	zoomed := b.click("+").waitUntil(width + ` > ` + fitted).text(width)

	for _, winner := range []string{"Grace", "Alan", "Grace · against #2"} {
		b.runCommand(student2, "/tournament report "+winner)
	}
	b.hasText("#champion p", "Grace").waitUntil(`document.querySelector('#tree .newest').dataset.match === '1'`)
	b.waitUntil(width + ` === ` + zoomed)
}
