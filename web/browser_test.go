package web_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/games/nonogram"
	"recess/web/webtest"
)

// tab is Chromium, with the steps that only the website needs.
type tab struct {
	webtest.Tab
	t *testing.T
}

// signUp runs commands in the playground, and then goes from /account to the home page.
func signUp(t *testing.T, commands ...[2]string) tab {
	t.Helper()
	b := tab{Tab: webtest.Open(t), t: t}
	for _, command := range commands {
		b.Sends(command[0]).Shows(command[1])
	}
	link := b.Sends("/account").Shows("works once").Eval(`document.querySelector('a[href*="/account/"]').href`)
	b.Do("open the link", chromedp.EmulateViewport(1280, 900), chromedp.Navigate(link)).Shows("Create your account")
	b.fills("username", "Ada").fills("password", password+kb.Enter).Shows("Your games")
	return b
}

// runs sends a command as one of the playground's users, without leaving the page.
func (b tab) runs(user int, line string, files ...bot.File) tab {
	b.t.Helper()
	discord := b.Site.Discord
	if _, err := (sandbox.Member{Discord: discord, User: discord.Users[user], Channel: discord.Channels[0]}).Run(b.t.Context(), line, files...); err != nil {
		b.t.Fatal(err)
	}
	return b
}

func (b tab) fills(name, keys string) tab {
	b.t.Helper()
	b.Do("fill "+name, chromedp.SendKeys(chromedp.CSS("[name="+name+"]"), keys))
	return b
}

// opens waits for the scripts too, which a click on a link does not.
func (b tab) opens(path string) tab {
	b.t.Helper()
	b.Do(path, chromedp.Navigate(b.Origin+path))
	return b
}

func (b tab) keys(how input.DispatchKeyEventType, names ...string) tab {
	b.t.Helper()
	for _, name := range names {
		b.Do(name, chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			_, err := chromedp.Call(ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: how, Key: name})
			return err
		}))
	}
	return b
}

// presses puts keys down together, and then lets them go.
func (b tab) presses(names ...string) tab {
	b.t.Helper()
	return b.keys(input.DispatchKeyEventTypeKeyDown, names...).keys(input.DispatchKeyEventTypeKeyUp, names...)
}

func keysOf(arrow int) []string {
	keys := strings.Fields([]string{"ArrowLeft", "", "ArrowRight"}[arrow%3] + " " + []string{"ArrowUp", "", "ArrowDown"}[arrow/3])
	if len(keys) == 0 {
		return []string{" "}
	}
	return keys
}

func (b tab) middleOf(node string) (x, y float64) {
	b.t.Helper()
	if _, err := fmt.Sscan(b.Eval("((r) => `${r.x + r.width / 2} ${r.y + r.height / 2}`)("+node+".getBoundingClientRect())"), &x, &y); err != nil {
		b.t.Fatal(err)
	}
	return x, y
}

func (b tab) drags(from, to nonogram.Cell, button chromedp.MouseOption) tab {
	b.t.Helper()
	at := func(c nonogram.Cell) (x, y float64) {
		return b.middleOf(fmt.Sprintf("document.querySelector('tbody').rows[%d].cells[%d]", c.Y, c.X+1))
	}
	x1, y1 := at(from)
	x2, y2 := at(to)
	b.Do("drag",
		chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x1, y1, button, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x2, y2, button),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x2, y2, button, chromedp.ClickCount(1)))
	return b
}

func (b tab) has(selector, text string) tab {
	b.t.Helper()
	b.Until(fmt.Sprintf("document.querySelector(%q)?.textContent === %q", selector, text))
	return b
}

func (b tab) marks(mark string, cells ...string) tab {
	b.t.Helper()
	b.Until(fmt.Sprintf("[...document.querySelectorAll('td.%s')].map((td) => td.ariaLabel.split(' ')[0]).join(' ') === %q", mark, strings.Join(cells, " ")))
	return b
}

func TestFromAccountToARaceANonogramAndALogoutInABrowser(t *testing.T) {
	b := signUp(t)
	b.Clicks("Log out").Shows("forgotten your password")
	b.opens(racePath).fills("username", " ADA ").fills("password", "wrong"+kb.Enter).Shows("username or password is wrong")
	b.Shows("not your Discord password").Clicks("Show what I type").Until(`document.querySelector('[name=password]').type === 'text'`)
	b.fills("password", password+kb.Enter).Shows("Garage")

	b.fills("seed", "1").Do("pick a level", chromedp.Click(chromedp.CSS("[value=easy]"))).Clicks("Go to the line").Shows("Start to the right")
	for _, arrow := range ovalLap() { // without waiting, since quick presses must all count
		b.presses(keysOf(arrow)...)
	}
	b.Shows("Finished 1st").Shows("A perfect lap!").Until(`document.querySelectorAll('#trails polyline').length === 4`)

	b.opens("/").Clicks("Nonogram").Shows("New nonogram")
	b.fills("size", kb.End+kb.Backspace+kb.Backspace+"5").fills("seed", "1"+kb.Enter).Shows("0 moves")
	b.drags(nonogram.Cell{X: 1, Y: 3}, nonogram.Cell{X: 2, Y: 0}, chromedp.ButtonRight).marks("cross", "B1", "B2", "B3", "B4").Shows("1 move")
	for _, run := range solution(t) {
		b.drags(run[0], run[1], chromedp.ButtonLeft)
	}
	b.Shows("Play again").Shows("Solved in").Clicks("Log out").Shows("forgotten your password")
	b.opens(nonogramPath).Shows("forgotten your password")
}

func TestALiveRaceTakesTheKeysThatAreHeldAndThePadDrivesToo(t *testing.T) {
	b := signUp(t, [2]string{"/race vehicle:kart track:oval level:easy seed:1", "Turn 1"})
	b.Do("be a phone", chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.opens(racePath).Until(`document.documentElement.scrollWidth <= 360`)
	b.Do("tap right", chromedp.TapXY(b.middleOf(`document.querySelector('[data-name=Right]')`)))
	b.has("#velocity", "→1").has("#turn", "2")

	b.Eval(`window.glided = false; new MutationObserver(() => { glided ||= /\./.test(document.querySelector('#cars > :last-child').getAttribute('transform')); })
		.observe(document.getElementById('cars'), {childList: true}); ''`)
	b.keys(input.DispatchKeyEventTypeKeyDown, "ArrowLeft").presses("l").Shows("Pause")
	b.has("#velocity", "←2").Until("glided") // which takes three turns
	b.Eval(`dispatchEvent(new Event('blur')); ''`)
	b.Shows("Go live")

	b.runs(0, "/race vehicle:buggy")
	ada := sandbox.Member{Discord: b.Site.Discord, User: b.Site.Discord.Users[0], Channel: b.Site.Discord.Channels[0]}
	question := ada.Messages()[len(ada.Messages())-1]
	if _, err := ada.Press(t.Context(), question, question.ButtonID("Replace")); err != nil {
		t.Fatal(err)
	}
	b.Eval(`dispatchEvent(new Event('focus')); ''`)
	b.Shows("buggy · oval · normal")
}

func TestWhichArrowALiveTurnTakes(t *testing.T) {
	b := signUp(t, [2]string{"/race vehicle:kart", "Turn 1"})
	b.opens(racePath).Eval(`import('/games/race/assets/wheel.js').then(({Wheel}) => { window.wheel = new Wheel(() => {}, () => {}); }); fetch = () => new Promise(() => {}); ''`)
	b.Until(`'wheel' in window`)
	// + is a key going down, - is one coming up, and each | is a turn.
	for presses, want := range map[string]string{
		"|": "4", "+Right | | -Right |": "554", "+Right -Right | |": "54", "+Right +Down -Right -Down |": "8",
		"+Right -Right +Left | -Left": "3", "+Up -Up +Right -Right |": "5", "+Right | +Down -Down | | -Right": "585", "+Right +Down -Right | -Down": "7",
	} {
		var taken strings.Builder
		for step := range strings.FieldsSeq(presses) {
			switch step[0] {
			case '+':
				b.keys(input.DispatchKeyEventTypeKeyDown, "Arrow"+step[1:])
			case '-':
				b.keys(input.DispatchKeyEventTypeKeyUp, "Arrow"+step[1:])
			default:
				taken.WriteString(b.Eval(`String(wheel.take())`))
			}
		}
		if got := taken.String(); got != want {
			t.Errorf("%s: got %s, want %s", presses, got, want)
		}
	}
}

func TestALargeNonogramIsPlayedWithTheKeyboard(t *testing.T) {
	b := signUp(t, [2]string{"/nonogram play 30 seed:1", "30×30"})
	b.opens(nonogramPath).Until(`((sheet) => sheet.scrollHeight === sheet.clientHeight && sheet.scrollWidth === sheet.clientWidth)(document.getElementById('sheet'))`)
	b.presses("ArrowDown").presses(" ").Do("paint", chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight, chromedp.KeyModifiers(chromedp.ModifierShift)))
	b.presses("ArrowDown").presses("x").marks("fill", "A2", "B2", "C2").marks("cross", "C3")
	b.presses("u").marks("cross").presses("h").Shows("3 moves · 1 hint").Until(`document.querySelector('.hinted') !== null`)

	b.Clicks("Hint").Until(`document.activeElement.matches('td')`)
	b.Eval(`const send = fetch; fetch = async () => (fetch = send, new Response('', {status: 429, headers: {'Retry-After': '0'}})); ''`)
	b.presses("ArrowUp").presses(" ").Shows("4 moves") // it clears the cell, at the second try
	b.opens(nonogramPath).marks("fill", "A2", "B2")

	b.App.DB.Close() // so that the next move fails
	b.presses(" ").Shows("Sorry").Shows("1 move not saved yet")
	b.marks("unsaved", "A1")
}

func TestPetsAreFedAndABracketFollowsItsTournamentInABrowser(t *testing.T) {
	b := signUp(t, [2]string{"/pet adopt tiger Springy", "Hunger 50%"})
	b.opens("/").Clicks("Feed").Clicks("Read").Clicks("Read").Until(`/Hunger\s+0%[^]*10\.12/.test(document.body.innerText)`)

	b.runs(0, "/garden new Yard 5 5").Eval(`dispatchEvent(new Event('focus')); ''`)
	b.Shows("Yard")

	b.runs(1, "/tournament create Cup", bot.File{Name: "class.txt", Data: []byte("Grace\nAlan\nEdsger\nBarbara")})
	b.opens("/playground").Clicks("Student 2").Until(`document.querySelector('#users [aria-current=true]').textContent.includes('Student 2')`).Clicks("Start").Shows("Semi-final")
	b.opens("/").Clicks("Cup").Until(`document.getElementById('tree')?.style.getPropertyValue('--width') > ''`)
	const width = `document.querySelector('#tree svg').getBoundingClientRect().width`
	fitted := b.Eval(`String(` + width + `)`)
	zoomed := b.Clicks("+").Until(width + ` > ` + fitted).Eval(`String(` + width + `)`)

	for _, winner := range []string{"Grace", "Alan", "Grace · against #2"} {
		b.runs(1, "/tournament report "+winner)
	}
	b.Until(`document.getElementById('tree').textContent.includes('Champion: #1 Grace')`).Until(width + ` === ` + zoomed)
}
