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
)

func TestBothGamesInABrowser(t *testing.T) {
	b := openTab(t).clicks("/guess")
	for question := 1; question <= 5; question++ {
		b.shows(fmt.Sprintf("Question %d of 5", question))
		label := "No"
		if slices.Contains(strings.Fields(b.eval(`document.querySelector('pre').innerText`)), "22") {
			label = "Yes"
		}
		b.clicks(label)
	}
	b.shows("Your number is 22").clicks("Explain").shows("10110 = 16 + 4 + 2").shows("Only you can see this")
	b.clicks("Student 2").lacks("10110").clicks("Quit").shows("This game is @Student 1's")

	b.clicks("general").shows("Welcome to #general").sends("/bracket 64").shows("Bracket of 64")
	b.until(`document.querySelector('.embed img').naturalWidth === 800 && document.documentElement.scrollWidth <= innerWidth`)
	b.sends("/bracket 28").shows("16 and 32").clicks("Try again").until(`document.querySelector('dialog input')?.value === '28'`)
	b.do("fill the modal", chromedp.KeyEvent("2^9"+kb.Enter)).shows("bracket-512.txt")
	b.until(`fetch(document.querySelector('a[download]').href).then((r) => r.text()).then((text) => text.startsWith('1\n512\n\n'))`)

	b.clicks("Direct message").shows("Just you and Recess").types("/bra").shows("size [private]").until(`!document.getElementById('popup').hidden`)
	b.until(`document.querySelectorAll('[role=option]').length === 1`).types(kb.Tab).clicks("4").sends("").shows("Bracket of 4")
	b.sends("/guess bits:9").shows("must be at most 7").until(`document.getElementById('line').value === '/guess bits:9'`)
}

func TestATigersAlertArrivesByItselfAndFeedWorksOnIt(t *testing.T) {
	b := openTab(t)
	b.app.StartTicks(t.Context(), func() bool { return true })
	b.sends("/pet adopt tiger __init__").shows("I'm __init__ the tiger.\nI like to eat meat and roar").shows("Hunger 50%")
	b.until(`document.querySelector('.unread')?.parentNode.textContent.includes('Direct message')`).clicks("Direct message")
	// Each new alert moves the buttons, so this one is pressed without the mouse.
	b.shows("Your tiger __init__ is hungry.").eval(string(control("Feed")) + `.click(); ''`)
	b.shows("You fed __init__. Hunger is now 0%.")
}

func TestATAModeratesInABrowser(t *testing.T) {
	b := openTab(t).clicks("practice").sends("/guess").shows("Question 1 of")
	b.clicks("TA").sends("/mod channel deny #games").shows("every channel except #games")
	b.clicks("Student 1").clicks("Yes").shows("Games are off in this channel")
	b.clicks("Grader").sends("/mod games").shows("Only TAs")
	b.clicks("TA").sends("/mod role @staff").shows("Integrations")
	b.clicks("Grader").sends("/mod mute @student1 3 days reason:<b>spam</b>").shows("for 3 days").sends("/mod log").shows("Reason: <b>spam</b>").clicks("Download")
	b.shows("moderation-log.csv").until(`fetch(document.querySelector('a[download]').href).then((r) => r.text()).then((text) => text.includes('grader,<@204>,mute,student1'))`)
	b.clicks("TA").sends("/mod reset-term").until(`document.querySelector('dialog input') === document.activeElement`)
	b.do("fill the modal", chromedp.KeyEvent("CS 101"+kb.Enter)).shows("Deleted all")
}

func TestANonogramIsImportedAndSolvedInABrowser(t *testing.T) {
	upload := filepath.Join(t.TempDir(), "my puzzle #1.non")
	if err := os.WriteFile(upload, []byte("title \"<b>Step</b>\"\nwidth 6\nheight 2\nrows\n6\n2\ncolumns\n2\n2\n1\n1\n1\n1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b := openTab(t).do("attach", chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{upload})).shows("my puzzle #1.non")
	b.sends("/nonogram import").shows("<b>Step</b>").until(`document.querySelector('.embed img').naturalWidth > 0`)
	b.clicks("Hint").shows("always covers A1 to F1").clicks("Type moves").until(`document.querySelector('dialog input') === document.activeElement`)
	b.do("fill the modal", chromedp.KeyEvent("a1-f1"+kb.Enter)).shows("6 of 8 filled")
	b.do("pick a row", chromedp.SendKeys(chromedp.CSS("select"), kb.ArrowDown))
	b.shows("Fill cells in row 2").clicks("Fill cells in row 2").clicks("⬛ A2").clicks("⬛ B2").clicks("Apply").shows("Solved in")

	// A double click on a cell is two presses, since the button keeps its id.
	b.clicks("general").sends("/nonogram play").shows("0 moves")
	for clicks, shown := range []string{"1 move", "2 moves"} {
		b.eval(fmt.Sprintf(`%s.dispatchEvent(new MouseEvent('click', {detail: %d})); ''`, control("A1"), clicks+1))
		b.shows(shown)
	}
}

func TestARaceIsDrivenInABrowser(t *testing.T) {
	b := openTab(t).sends("/race level:easy seed:1").shows("Garage").clicks("Edit name").until(`document.querySelector('dialog input') === document.activeElement`)
	b.do("fill the modal", chromedp.KeyEvent("<i>Ada"+kb.Enter)).shows("a vehicle for <i>Ada").clicks("Kart")
	for turn, arrow := range bottest.OvalLap() {
		b.shows(fmt.Sprintf("Turn %d\n", turn+1)).clicks(arrow + " ✓")
	}
	b.shows("Finished 1st").until(`document.querySelector('.embed img').naturalWidth > 0`)
}

func TestTheSecondHalfOfADoubleClickDoesNotAnswerTheNextQuestion(t *testing.T) {
	b := openTab(t).sends("/guess").shows("Question 1 of")
	b.eval(`window.clicks = [1, 2].map((detail) => new MouseEvent('click', {detail})); ''`)
	b.eval(string(control("Yes")) + `.dispatchEvent(clicks[0]); ''`)
	b.shows("Question 2 of").eval(`const send = fetch; window.sent = 0; fetch = (...args) => (sent++, send(...args));` + string(control("Yes")) + `.dispatchEvent(clicks[1]); ''`)
	b.until("sent === 0").clicks("Undo").shows("Question 1 of")
}

func TestHiddenTabsLeaveConnectionsForTheOneInFront(t *testing.T) {
	first := openTab(t)
	address, front := first.eval("location.href"), first
	for range 6 {
		ctx, closeTab := chromedp.NewContext(first.ctx, chromedp.WithNewWindow(false))
		t.Cleanup(closeTab)
		if err := chromedp.Do(ctx); err != nil { // the tab lives as long as the context of its first action
			t.Fatal(err)
		}
		front = tab{t: t, ctx: ctx}.do("open a tab", chromedp.Navigate(address)).shows("Welcome to #games")
	}
	front.sends("/guess").shows("Question 1 of")
	if _, err := chromedp.Call(first.ctx, page.BringToFront, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
	first.shows("Question 1 of")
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
	b := openTab(t, laterCommand(hostile)).lacks("For TAs only").clicks("TA").shows("For TAs only").sends("/later").shows(hostile)
	b.do("pick", chromedp.SendKeys(chromedp.CSS("select"), "G")).shows("One = g")
	b.clicks("Several").clicks("Red").clicks("Blue").clicks("Apply").shows("Several = r+b")

	dm, err := b.site.Discord.OpenDM(t.Context(), "203")
	if err != nil {
		t.Fatal(err)
	}
	post := func(content string) {
		if err := b.site.Discord.Post(t.Context(), dm, "", bot.Message{Content: content}); err != nil {
			t.Fatal(err)
		}
	}
	post("first")
	b.until(`document.querySelector('.unread')?.parentNode.textContent.includes('Direct message')`).clicks("Direct message").shows("first")
	post(fmt.Sprintf("# H\n> **b *i*** __u__ ~~s~~ `**c**` snake_case_name\n- <#301> <t:%d:R>\n[a](https://a.test) [j](javascript:x)", time.Now().Add(5*time.Hour).Unix()))
	got := b.shows("in 5 hours").eval(`[...document.querySelectorAll('.markdown')].at(-1).innerHTML.replace(/ (class|datetime|target|rel)="[^"]*"/g, '')`)
	const want = `<h3>H</h3><blockquote><b>b <i>i</i></b> <u>u</u> <s>s</s> <code>**c**</code> snake_case_name</blockquote>` +
		`<div><span>#games</span> <time>in 5 hours</time></div><a href="https://a.test">a</a> [j](javascript:x)`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAGardenIsPlannedInABrowser(t *testing.T) {
	b := openTab(t).sends("/garden new Yard 12 8.5 latitude:-33.9").shows("latitude 33.9° S").sends("/garden add shed x:0.5 y:1").shows("at (0.5, 1)")
	b.clicks("➡️").shows("at (1, 1)").clicks("Rotate").shows("rotated").clicks("Undo").shows("turned back")
	b.until(`[...document.querySelectorAll('.embed img')].every((img) => img.naturalWidth > 0)`)
}

func TestATournamentIsRunInABrowser(t *testing.T) {
	b := openTab(t).sends("/tournament create Cup").clicks("Join").shows("joined, as seed 1")
	b.clicks("Student 2").shows("Student 1 used").clicks("Join").shows("joined, as seed 2")
	b.clicks("TA").clicks("Start").shows("has started").sends("/tournament report #2").shows("Champion")
	b.until(`[...document.querySelectorAll('.embed img')].filter((img) => img.naturalWidth > 0).length === 2`)
}
