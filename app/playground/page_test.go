package playground_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/bot"
	"recess/bot/bottest"
	"recess/web/webtest"
)

func TestBothGamesInABrowser(t *testing.T) {
	b := webtest.Open(t).Clicks("/guess")
	for question := 1; question <= 5; question++ {
		b.Shows(fmt.Sprintf("Question %d of 5", question))
		label := "No"
		if slices.Contains(strings.Fields(b.Eval(`document.querySelector('pre').innerText`)), "22") {
			label = "Yes"
		}
		b.Clicks(label)
	}
	b.Shows("Your number is 22").Clicks("Explain").Shows("10110 = 16 + 4 + 2").Shows("Only you can see this")
	b.Clicks("Student 2").Lacks("10110").Clicks("Quit").Shows("This game is @Student 1's")

	b.Clicks("general").Shows("Welcome to #general").Sends("/bracket 64").Shows("Bracket of 64")
	b.Until(`document.querySelector('.embed img').naturalWidth === 800 && document.documentElement.scrollWidth <= innerWidth`)
	b.Sends("/bracket 28").Shows("16 and 32").Clicks("Try again").Until(`document.querySelector('dialog input')?.value === '28'`)
	b.Do("fill the modal", chromedp.KeyEvent("2^9"+kb.Enter)).Shows("bracket-512.txt")
	b.Until(`fetch(document.querySelector('a[download]').href).then((r) => r.text()).then((text) => text.startsWith('1\n512\n\n'))`)

	b.Clicks("Direct message").Shows("Just you and Recess").Types("/bra").Shows("size [private]").Until(`!document.getElementById('popup').hidden`)
	b.Until(`document.querySelectorAll('[role=option]').length === 1`).Types(kb.Tab).Clicks("4").Sends("").Shows("Bracket of 4")
	b.Sends("/guess bits:9").Shows("must be at most 7").Until(`document.getElementById('line').value === '/guess bits:9'`)
}

func TestATigersAlertArrivesByItselfAndFeedWorksOnIt(t *testing.T) {
	b := webtest.Open(t)
	b.App.StartDiscordChores(t.Context(), func() bool { return true })
	b.Sends("/pet adopt tiger __init__").Shows("I'm __init__ the tiger.\nI like to eat meat and roar").Shows("Hunger 50%")
	b.Until(`document.querySelector('.unread')?.parentNode.textContent.includes('Direct message')`).Clicks("Direct message")
	// Each new alert moves the buttons, so this one is pressed without the mouse.
	b.Shows("Your tiger __init__ is hungry.").Eval(string(webtest.Control("Feed")) + `.click(); ''`)
	b.Shows("You fed __init__. Hunger is now 0%.")
}

func TestATAModeratesInABrowser(t *testing.T) {
	b := webtest.Open(t).Clicks("practice").Sends("/guess").Shows("Question 1 of")
	b.Clicks("TA").Sends("/mod channel deny #games").Shows("every channel except #games")
	b.Clicks("Student 1").Clicks("Yes").Shows("Games are off in this channel")
	b.Clicks("Grader").Sends("/mod games").Shows("Only TAs")
	b.Clicks("TA").Sends("/mod role @staff").Shows("Integrations")
	b.Clicks("Grader").Sends("/mod mute @student1 3 days reason:<b>spam</b>").Shows("for 3 days").Sends("/mod log").Shows("Reason: <b>spam</b>").Clicks("Download")
	b.Shows("moderation-log.csv").Until(`fetch(document.querySelector('a[download]').href).then((r) => r.text()).then((text) => text.includes('grader,<@204>,mute,student1'))`)
	b.Clicks("TA").Sends("/mod reset-term").Until(`document.querySelector('dialog input') === document.activeElement`)
	b.Do("fill the modal", chromedp.KeyEvent("CS 101"+kb.Enter)).Shows("Deleted all")
}

func TestANonogramIsImportedAndSolvedInABrowser(t *testing.T) {
	upload := filepath.Join(t.TempDir(), "my puzzle #1.non")
	if err := os.WriteFile(upload, []byte("title \"<b>Step</b>\"\nwidth 6\nheight 2\nrows\n6\n2\ncolumns\n2\n2\n1\n1\n1\n1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b := webtest.Open(t).Do("attach", chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{upload})).Shows("my puzzle #1.non")
	b.Sends("/nonogram import").Shows("<b>Step</b>").Until(`document.querySelector('.embed img').naturalWidth > 0`)
	b.Clicks("Hint").Shows("always covers A1 to F1").Clicks("Type moves").Until(`document.querySelector('dialog input') === document.activeElement`)
	b.Do("fill the modal", chromedp.KeyEvent("a1-f1"+kb.Enter)).Shows("6 of 8 filled")
	b.Do("pick a row", chromedp.SendKeys(chromedp.CSS("select"), kb.ArrowDown))
	b.Shows("Fill cells in row 2").Clicks("Fill cells in row 2").Clicks("⬛ A2").Clicks("⬛ B2").Clicks("Apply").Shows("Solved in")

	// A double click on a cell is two presses, since the button keeps its id.
	b.Clicks("general").Sends("/nonogram play").Shows("0 moves")
	for clicks, shown := range []string{"1 move", "2 moves"} {
		b.Eval(fmt.Sprintf(`%s.dispatchEvent(new MouseEvent('click', {detail: %d})); ''`, webtest.Control("A1"), clicks+1))
		b.Shows(shown)
	}
}

func TestARaceIsDrivenInABrowser(t *testing.T) {
	b := webtest.Open(t).Sends("/race level:easy seed:1").Shows("Garage").Clicks("Edit name").Until(`document.querySelector('dialog input') === document.activeElement`)
	b.Do("fill the modal", chromedp.KeyEvent("<i>Ada"+kb.Enter)).Shows("a vehicle for <i>Ada").Clicks("Kart")
	for turn, arrow := range bottest.OvalLap() {
		b.Shows(fmt.Sprintf("Turn %d\n", turn+1)).Clicks(arrow + " ✓")
	}
	b.Shows("Finished 1st").Until(`document.querySelector('.embed img').naturalWidth > 0`)
}

func TestTheSecondHalfOfADoubleClickDoesNotAnswerTheNextQuestion(t *testing.T) {
	b := webtest.Open(t).Sends("/guess").Shows("Question 1 of")
	b.Eval(`window.clicks = [1, 2].map((detail) => new MouseEvent('click', {detail})); ''`)
	b.Eval(string(webtest.Control("Yes")) + `.dispatchEvent(clicks[0]); ''`)
	b.Shows("Question 2 of").Eval(`const send = fetch; window.sent = 0; fetch = (...args) => (sent++, send(...args));` + string(webtest.Control("Yes")) + `.dispatchEvent(clicks[1]); ''`)
	b.Until("sent === 0").Clicks("Undo").Shows("Question 1 of")
}

func TestEnterRepeatsAControlButNeverPressesAnotherInItsPlace(t *testing.T) {
	enter := chromedp.KeyEvent(kb.Enter)
	b := webtest.Open(t).Sends("/race vehicle:kart seed:1").Clicks("➡️ ✓").Shows("Turn 2").Do("press it again", enter).Shows("Turn 3")
	b.Clicks("general").Shows("Welcome to #general").Sends("/race").Clicks("Keep").Shows("Turn 3")
	if focused := b.Eval(`document.activeElement.closest('button')?.textContent ?? ''`); focused != "" {
		t.Errorf("one more Enter would press %s", focused)
	}
}

func TestHiddenTabsLeaveConnectionsForTheOneInFront(t *testing.T) {
	first := webtest.Open(t)
	address, front := first.Eval("location.href"), first
	for range 6 {
		ctx, closeTab := chromedp.NewContext(first.Context, chromedp.WithNewWindow(false))
		t.Cleanup(closeTab)
		if err := chromedp.Do(ctx); err != nil { // the tab lives as long as the context of its first action
			t.Fatal(err)
		}
		front = first.With(ctx).Do("open a tab", chromedp.Navigate(address)).Shows("Welcome to #games")
	}
	front.Sends("/guess").Shows("Question 1 of")
	if _, err := chromedp.Call(first.Context, page.BringToFront, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
	first.Shows("Question 1 of")
}

// laterCommand is one that the page has never seen, with selects, a field and default permissions.
func laterCommand(text string) bot.Command {
	menu := func(placeholder string, most int) bot.Row {
		return bot.Row{discordgo.SelectMenu{
			CustomID: bot.ControlID("later", "pick", placeholder), Placeholder: placeholder, MaxValues: most,
			Options: []discordgo.SelectMenuOption{{Label: "Red", Value: "r"}, {Label: "Green", Value: "g"}, {Label: "Blue", Value: "b"}},
		}}
	}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name: "later", Description: "For TAs only", DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
		},
		Slash: map[string]bot.Route{"": bot.Public(func(context.Context, *bot.Request) (bot.Message, error) {
			embed := &discordgo.MessageEmbed{Fields: []*discordgo.MessageEmbedField{{Name: "Read", Value: bot.Escape(text), Inline: true}}}
			return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Rows: []bot.Row{menu("One", 1), menu("Several", 3)}}, nil
		})},
		Controls: map[string]bot.Route{"pick": bot.Private(func(_ context.Context, req *bot.Request) (bot.Message, error) {
			return bot.Note(req.Argument + " = " + strings.Join(req.Values, "+")), nil
		})},
	}
}

func TestALaterCommandNeedsNoChangeToThePage(t *testing.T) {
	const hostile = "__init__ ``` @everyone <@201> [x](http://a.test) <b>李雷</b> ||1.|| \\"
	b := webtest.Open(t, laterCommand(hostile)).Lacks("For TAs only").Clicks("TA").Shows("For TAs only").Sends("/later").Shows(hostile)
	b.Do("pick", chromedp.SendKeys(chromedp.CSS("select"), "G")).Shows("One = g")
	b.Clicks("Several").Clicks("Red").Clicks("Blue").Clicks("Apply").Shows("Several = r+b")

	dm, err := b.Site.Discord.OpenDM(t.Context(), "203")
	if err != nil {
		t.Fatal(err)
	}
	post := func(content string) {
		if err := b.Site.Discord.Post(t.Context(), dm, "", bot.Message{Content: content}); err != nil {
			t.Fatal(err)
		}
	}
	post("first")
	b.Until(`document.querySelector('.unread')?.parentNode.textContent.includes('Direct message')`).Clicks("Direct message").Shows("first")
	post(fmt.Sprintf("# H\n> **b *i*** __u__ ~~s~~ `**c**` snake_case_name\n- <#301> <t:%d:R>\n[a](https://a.test) [j](javascript:x)", time.Now().Add(5*time.Hour).Unix()))
	got := b.Shows("in 5 hours").Eval(`[...document.querySelectorAll('.markdown')].at(-1).innerHTML.replace(/ (class|datetime|target|rel)="[^"]*"/g, '')`)
	const want = `<h3>H</h3><blockquote><b>b <i>i</i></b> <u>u</u> <s>s</s> <code>**c**</code> snake_case_name</blockquote>` +
		`<div><span>#games</span> <time>in 5 hours</time></div><a href="https://a.test">a</a> [j](javascript:x)`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAGardenIsPlannedInABrowser(t *testing.T) {
	b := webtest.Open(t).Sends("/garden new Yard 12 8.5 latitude:-33.9").Shows("latitude 33.9° S").Sends("/garden add shed x:0.5 y:1").Shows("at (0.5, 1)")
	b.Clicks("➡️").Shows("at (1, 1)").Clicks("Rotate").Shows("rotated").Clicks("Undo").Shows("turned back")
	b.Until(`[...document.querySelectorAll('.embed img')].every((img) => img.naturalWidth > 0)`)
}

func TestATournamentIsRunInABrowser(t *testing.T) {
	b := webtest.Open(t).Sends("/tournament create Cup").Clicks("Join").Shows("as seed 1")
	b.Clicks("Student 2").Shows("Student 1 used").Clicks("Join").Shows("as seed 2")
	b.Clicks("TA").Clicks("Start").Shows("has started").Sends("/tournament report #2").Clicks("Cup").Shows("Champion")
	b.Until(`[...document.querySelectorAll('.embed img')].filter((img) => img.naturalWidth > 0).length === 2`)
}
