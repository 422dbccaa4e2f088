package webtest

import (
	"context"
	_ "embed"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	cdpnetwork "github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/app/playground"
	"recess/bot"
)

//go:embed testdata/kit.js
var kitScript string

// The website's tests use a small window, because Chromium draws every frame without a GPU.
const laptopWidth, laptopHeight = 800, 600

// stepTimeout is how long a step may take before it fails the test.
const stepTimeout = 30 * time.Second

// tab is a tab of Chromium, with the server that it visits. Its methods end the test if they fail.
type tab struct {
	*server
	ctx context.Context
}

// newTab starts a server, and opens an empty tab that shares no cookies with any other test.
func newTab(t *testing.T, extraCommands ...bot.Command) tab {
	t.Helper()
	requireChromium(t)
	t.Parallel()
	return startServer(t, extraCommands...).openTab(chromium, chromedp.WithNewBrowserContext())
}

func (s *server) openTab(parent context.Context, option chromedp.ContextOption) tab {
	s.t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, option)
	s.t.Cleanup(closeTab)
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: kitScript}
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, params)
	must(s.t, err)
	return tab{server: s, ctx: ctx}
}

// openPlayground starts a test at the playground, at the width of a phone.
func openPlayground(t *testing.T, extraCommands ...bot.Command) tab {
	t.Helper()
	return newTab(t, extraCommands...).resize(360, 740).open(playground.Path).shows("Welcome to #games")
}

// openWebsite starts a test at a path, with Student 1 logged in as Ada. She runs the commands first.
func openWebsite(t *testing.T, path string, commands ...string) tab {
	t.Helper()
	b := newTab(t)
	for _, line := range commands {
		b.runCommand(student1, line)
	}
	return b.logIn(student1).resize(laptopWidth, laptopHeight).open(path)
}

// logIn signs one of the playground's users up as Ada, and gives the tab that login.
func (b tab) logIn(user int) tab {
	b.t.Helper()
	for _, cookie := range b.signUp(user) {
		params := cdpnetwork.SetCookieParams{URL: b.origin, Name: cookie.Name, Value: cookie.Value}
		_, err := chromedp.Call(b.ctx, cdpnetwork.SetCookie, params)
		must(b.t, err)
	}
	return b
}

func (b tab) do(what string, steps ...chromedp.Action[chromedp.Void]) tab {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, stepTimeout)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%s: %v, on:\n%s", what, err, b.text("document.body.innerText"))
	}
	return b
}

// run runs a script.
func (b tab) run(script string) tab {
	b.t.Helper()
	return b.do(script, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
}

// text returns the value of a JavaScript expression, as a string.
func (b tab) text(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	must(b.t, err)
	return value
}

// await returns the value of a JavaScript expression, once any promise has settled.
// It tries again after an error, because the page may be giving way to the next, or may not be drawn yet.
func await[T any](b tab, expression string) (value T) {
	b.t.Helper()
	b.do(expression, chromedp.Func(func(ctx context.Context, _ *chromedp.Target) (err error) {
		for ctx.Err() == nil {
			value, err = chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
			if err == nil {
				return nil
			}
		}
		return ctx.Err()
	}))
	return value
}

// waitUntil waits for a JavaScript condition, on this page or on a page that it leads to.
func (b tab) waitUntil(condition string) tab {
	b.t.Helper()
	await[bool](b, "kit.waitFor(() => document.readyState === 'complete' && ("+condition+")).then(Boolean)")
	return b
}

// shows waits for some text.
func (b tab) shows(text string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// lacks waits until some text has gone.
func (b tab) lacks(text string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("!document.body.innerText.includes(%q)", text))
}

// hasText waits until an element has exactly this text.
func (b tab) hasText(selector, text string) tab {
	b.t.Helper()
	return b.waitUntil(fmt.Sprintf("document.querySelector(%q)?.textContent === %q", selector, text))
}

func (b tab) open(path string) tab {
	b.t.Helper()
	return b.do("open "+path, chromedp.Navigate(b.origin+path))
}

func (b tab) resize(width, height int64) tab {
	b.t.Helper()
	return b.do("resize", chromedp.EmulateViewport(width, height))
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// centreOf returns the middle of the element that a JavaScript expression gives.
func (b tab) centreOf(element string) point {
	b.t.Helper()
	return await[point](b, "kit.centreOf("+element+")")
}

// click uses the mouse on the last button, link, option or summary that has this text.
func (b tab) click(label string) tab {
	b.t.Helper()
	const attempts = 20
	for range attempts {
		at := await[point](b, fmt.Sprintf("kit.aimAt(%q)", label))
		b.do("click "+label, chromedp.MouseClickXY(at.X, at.Y))
		if await[bool](b, "kit.hasClicked()") {
			return b
		}
	}
	b.t.Fatalf("every click missed %q", label)
	return b
}

// typeInto gives an element the focus, and types on the keyboard.
func (b tab) typeInto(selector, keys string) tab {
	b.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	return b.waitUntil(element+"?.checkVisibility()").run(element+".focus()").do("type "+keys, chromedp.KeyEvent(keys))
}

// enter pastes text into a field, which is quicker than typing, and presses Enter.
func (b tab) enter(selector, text string) tab {
	b.t.Helper()
	b.typeInto(selector, "")
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(b.t, err)
	return b.do("press Enter", chromedp.KeyEvent(kb.Enter))
}

// sendKeyEvents sends one event for each key, by the key's name in JavaScript.
func (b tab) sendKeyEvents(eventType input.DispatchKeyEventType, keys ...string) tab {
	b.t.Helper()
	for _, key := range keys {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: eventType, Key: key})
		must(b.t, err)
	}
	return b
}

func (b tab) holdKeys(keys ...string) tab {
	b.t.Helper()
	return b.sendKeyEvents(input.DispatchKeyEventTypeKeyDown, keys...)
}

func (b tab) releaseKeys(keys ...string) tab {
	b.t.Helper()
	return b.sendKeyEvents(input.DispatchKeyEventTypeKeyUp, keys...)
}

// pressKeys puts keys down together, and then lets them go.
func (b tab) pressKeys(keys ...string) tab {
	b.t.Helper()
	return b.holdKeys(keys...).releaseKeys(keys...)
}
