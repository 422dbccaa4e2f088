package webtest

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

	"recess/app/playground"
	"recess/bot"
	"recess/games/race/racetest"
)

const (
	// hasUnreadDM is true in the page once the sidebar marks the direct messages as unread.
	hasUnreadDM = `document.querySelector('.unread')?.parentNode.textContent.includes('Direct message')`
	// downloadText is a promise of the first attached file's text.
	downloadText = `fetch(document.querySelector('a[download]').href).then((answer) => answer.text())`
	// pictureWidths lists the width of each picture in a message, which is 0 until the picture has loaded.
	pictureWidths = `[...document.querySelectorAll('.embed img')].map((img) => img.naturalWidth)`
)

// send runs a command from the playground's command line.
func (b tab) send(line string) tab {
	b.t.Helper()
	return b.enter("#line", line)
}

// fillModal waits for a modal's field to take the focus, types into the field, and submits the modal.
func (b tab) fillModal(text string) tab {
	b.t.Helper()
	b.waitUntil(`document.querySelector('dialog input') === document.activeElement`)
	return b.do("fill the modal", chromedp.KeyEvent(text+kb.Enter))
}

// switchTo picks another user or channel in the sidebar, and waits until the page has followed.
func (b tab) switchTo(name string) tab {
	b.t.Helper()
	return b.click(name).waitUntil(fmt.Sprintf("kit.findControl(%q).ariaCurrent === 'true'", name))
}

// hasLine waits until the playground's command line holds exactly this text, and its suggestions are on show.
func (b tab) hasLine(line, heading string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("document.getElementById('line').value === %q", line)).shows(heading)
}

func TestTheComposerNamesEachOption(t *testing.T) {
	b := openPlayground(t).send("/pet adopt tiger Mr Paws").shows("I'm Mr Paws")
	b.typeInto("#line", "/pet ren"+kb.Tab).hasLine("/pet rename name:", "name: Which of your pets")
	b.typeInto("#line", kb.Enter).hasLine("/pet rename name:Mr Paws to:", "to: What to call it")
	b.typeInto("#line", "Sir Tom"+kb.Enter).shows("used /pet rename name:Mr Paws to:Sir Tom")

	// Tab follows the last letter at once, before the suggestions have caught up.
	b.send("/garden list").click("/garden new").hasLine("/garden new name:", "name: ")
	b.typeInto("#line", "Back yard"+kb.Tab).hasLine("/garden new name:Back yard length:", "length: ")
	b.typeInto("#line", "12"+kb.Tab).hasLine("/garden new name:Back yard length:12 width:", "width: ")
	b.typeInto("#line", "8 ").click("latitude").typeInto("#line", "-33.9"+kb.Enter).shows("latitude 33.9° S")
}

func TestGuessAndBracketArePlayed(t *testing.T) {
	b := openPlayground(t).click("Guess")
	for question := 1; question <= 5; question++ {
		b.shows(fmt.Sprintf("Question %d of 5", question))
		label := "No"
		if slices.Contains(strings.Fields(b.text(`document.querySelector('pre').innerText`)), "22") {
			label = "Yes"
		}
		b.click(label)
	}
	b.shows("Your number is 22").click("Explain").shows("10110 = 16 + 4 + 2").shows("Only you can see this")
	b.switchTo("Student 2").lacks("10110").click("Quit").shows("This game is @Student 1's")

	b.switchTo("general").shows("Welcome to #general").send("/bracket 64").shows("Bracket of 64")
	b.waitUntil(pictureWidths + `[0] === 800 && document.documentElement.scrollWidth <= innerWidth`)
	b.send("/bracket 28").shows("16 and 32")
	b.click("Try again").waitUntil(`document.querySelector('dialog input')?.value === '28'`)
	b.fillModal("2^9").shows("bracket-512.txt")
	b.waitUntil(downloadText + `.then((text) => text.startsWith('1\n512\n\n'))`)

	b.click("Direct message").shows("Just you and Recess")
	b.typeInto("#line", "/bra").shows("size [private]").waitUntil(`!document.getElementById('popup').hidden`)
	b.waitUntil(`document.querySelectorAll('[role=option]').length === 1`).typeInto("#line", kb.Tab).click("4")
	b.typeInto("#line", kb.Enter).shows("Bracket of 4")
	b.send("/guess bits:9").shows("must be at most 7")
	b.waitUntil(`document.getElementById('line').value === '/guess bits:9'`)
}

func TestAPetAlertArrivesByItselfAndItsFeedButtonWorks(t *testing.T) {
	b := openPlayground(t)
	b.app.StartDiscordChores(t.Context(), func() bool { return true })
	b.send("/pet adopt tiger __init__").shows("I'm __init__ the tiger.\nI like to eat meat and roar")
	b.shows("Hunger 50%")
	b.waitUntil(hasUnreadDM).click("Direct message")
	// Each new alert moves the buttons, so Feed is pressed without the mouse.
	b.shows("Your tiger __init__ is hungry.").run(`kit.findControl('Feed').click()`)
	b.shows("You fed __init__. Hunger is now 0%.")
}

func TestATAModerates(t *testing.T) {
	b := openPlayground(t).switchTo("practice").send("/guess").shows("Question 1 of")
	b.switchTo("TA").send("/mod channel deny #games").shows("every channel except #games")
	b.switchTo("Student 1").click("Yes").shows("Games are off in this channel")
	b.switchTo("Grader").send("/mod games").shows("Only TAs")
	b.switchTo("TA").send("/mod role @staff").shows("Integrations")
	b.switchTo("Grader").send("/mod mute @student1 3 days reason:<b>spam</b>").shows("for 3 days")
	b.send("/mod log").shows("Reason: <b>spam</b>").click("Download")
	b.shows("moderation-log.csv")
	b.waitUntil(downloadText + `.then((text) => text.includes('grader,<@204>,mute,student1'))`)
	b.switchTo("TA").send("/mod reset-term")
	b.fillModal("CS 101").shows("Deleted all")
}

func TestANonogramIsImportedAndSolved(t *testing.T) {
	upload := filepath.Join(t.TempDir(), "my puzzle #1.non")
	const puzzle = "title \"<b>Step</b>\"\nwidth 6\nheight 2\nrows\n6\n2\ncolumns\n2\n2\n1\n1\n1\n1\n"
	must(t, os.WriteFile(upload, []byte(puzzle), 0o600))
	b := openPlayground(t)
	b.do("attach", chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{upload})).shows("my puzzle #1.non")
	b.send("/nonogram import").shows("<b>Step</b>").waitUntil(pictureWidths + `[0] > 0`)
	b.click("Hint").shows("always covers A1 to F1").click("Type moves")
	b.fillModal("a1-f1").shows("6 of 8 filled")
	b.typeInto("select", kb.ArrowDown).do("pick the next row", chromedp.KeyEvent(kb.ArrowDown+kb.Enter))
	b.shows("Fill cells in row 2").click("Fill cells in row 2").click("⬛ A2").click("⬛ B2")
	b.click("Apply").shows("Solved in")

	// A double click on a cell is two presses, since the button keeps its id.
	b.switchTo("general").send("/nonogram play").shows("0 moves")
	for clicks, shown := range []string{"1 move", "2 moves"} {
		b.run(fmt.Sprintf(`kit.findControl('A1').dispatchEvent(new MouseEvent('click', {detail: %d}))`, clicks+1))
		b.shows(shown)
	}
}

func TestARaceIsDriven(t *testing.T) {
	b := openPlayground(t).send("/race level:easy seed:1").shows("Garage").click("Edit name")
	b.fillModal("<i>Ada").shows("a vehicle for <i>Ada").click("Kart")
	for turn, arrow := range racetest.OvalLap() {
		b.shows(fmt.Sprintf("Turn %d\n", turn+1)).click(arrow + " ✓")
	}
	b.shows("Finished 1st").waitUntil(pictureWidths + `[0] > 0`)
}

func TestTheSecondHalfOfADoubleClickDoesNotAnswerTheNextQuestion(t *testing.T) {
	b := openPlayground(t).send("/guess").shows("Question 1 of")
	b.run(`window.clicks = [1, 2].map((detail) => new MouseEvent('click', {detail}))`)
	b.run(`kit.findControl('Yes').dispatchEvent(clicks[0])`)
	b.shows("Question 2 of").run(`const send = fetch; window.sent = 0; fetch = (...args) => (sent++, send(...args))`)
	b.run(`kit.findControl('Yes').dispatchEvent(clicks[1])`)
	b.waitUntil("sent === 0").click("Undo").shows("Question 1 of")
}

func TestEnterRepeatsAControlButNeverPressesAnotherInItsPlace(t *testing.T) {
	enter := chromedp.KeyEvent(kb.Enter)
	b := openPlayground(t).send("/race vehicle:kart seed:1").click("➡️ ✓").shows("Turn 2")
	b.do("press it again", enter).shows("Turn 3")
	b.switchTo("general").shows("Welcome to #general").send("/race").click("Keep").shows("Turn 3")
	if focused := b.text(`document.activeElement.closest('button')?.textContent ?? ''`); focused != "" {
		t.Errorf("one more Enter would press %s", focused)
	}
}

func TestHiddenTabsLeaveConnectionsForTheOneInFront(t *testing.T) {
	first := openPlayground(t)
	front := first
	for range 6 {
		front = first.openTab(first.ctx, chromedp.WithNewWindow(false))
		front.open(playground.Path).shows("Welcome to #games")
	}
	front.send("/guess").shows("Question 1 of")
	if _, err := chromedp.Call(first.ctx, page.BringToFront, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
	first.shows("Question 1 of")
}

// laterCommand is a command that the page has never seen, with a card, selects, a field and default permissions.
func laterCommand(text string) bot.Command {
	menu := func(placeholder string, most int) bot.Row {
		return bot.Row{discordgo.SelectMenu{
			CustomID: bot.ControlID("later", "pick", placeholder), Placeholder: placeholder, MaxValues: most,
			Options: []discordgo.SelectMenuOption{
				{Label: "Red", Value: "r"}, {Label: "Green", Value: "g"}, {Label: "Blue", Value: "b"},
			},
		}}
	}
	pick := func(_ context.Context, req *bot.Request) (bot.Message, error) {
		return bot.Note(req.Argument + " = " + strings.Join(req.Values, "+")), nil
	}
	start := bot.Public(func(context.Context, *bot.Request) (bot.Message, error) {
		field := &discordgo.MessageEmbedField{Name: "Read", Value: bot.Escape(text), Inline: true}
		embed := &discordgo.MessageEmbed{Fields: []*discordgo.MessageEmbedField{field}}
		rows := []bot.Row{menu("One", 1), menu("Several", 3)}
		return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Rows: rows}, nil
	})
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name: "later", Description: "For TAs only",
			DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
		},
		Intro:    &bot.Intro{Emoji: "⏳", Title: "Later", Summary: "For TAs only", Example: "/later"},
		Slash:    map[string]bot.Route{"": start},
		Controls: map[string]bot.Route{bot.ActionLaunch: start.AsCommand(), "pick": bot.Private(pick)},
	}
}

func TestALaterCommandNeedsNoChangeToThePage(t *testing.T) {
	const hostile = "__init__ ``` @everyone <@201> [x](http://a.test) <b>李雷</b> ||1.|| \\"
	b := openPlayground(t, laterCommand(hostile)).lacks("For TAs only").switchTo("TA").shows("For TAs only")
	b.click("Later").shows(hostile)
	b.typeInto("select", "G").shows("One = g")
	b.click("Several").click("Red").click("Blue").click("Apply").shows("Several = r+b")

	dm, err := b.discord.OpenDM(t.Context(), "203")
	if err != nil {
		t.Fatal(err)
	}
	post := func(content string) {
		if err := b.discord.Post(t.Context(), dm, "", bot.Message{Content: content}); err != nil {
			t.Fatal(err)
		}
	}
	post("first")
	b.waitUntil(hasUnreadDM).click("Direct message").shows("first")
	const markdown = "# H\n> **b *i*** __u__ ~~s~~ `**c**` snake_case_name\n" +
		"- <#301> <t:%d:R>\n[a](https://a.test) [j](javascript:x)"
	post(fmt.Sprintf(markdown, time.Now().Add(5*time.Hour).Unix()))
	got := b.shows("in 5 hours").text(`[...document.querySelectorAll('.markdown')].at(-1)
		.innerHTML.replace(/ (class|datetime|target|rel)="[^"]*"/g, '')`)
	const want = `<h3>H</h3><blockquote><b>b <i>i</i></b> <u>u</u> <s>s</s> ` +
		`<code>**c**</code> snake_case_name</blockquote>` +
		`<div><span>#games</span> <time>in 5 hours</time></div><a href="https://a.test">a</a> [j](javascript:x)`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestCodeAndControlsAreDrawnAsOnDiscord(t *testing.T) {
	code := "\t" + strings.Repeat("x", 56) // 60 columns
	message := bot.Message{
		Embeds: []*discordgo.MessageEmbed{{Description: "```go\n" + code + "\n```\n-# A note"}, {Title: "Trace"}},
		Rows: []bot.Row{
			{discordgo.Button{
				CustomID: "a", Label: "A", Emoji: &discordgo.ComponentEmoji{Name: "✅"},
				Style: discordgo.SuccessButton, Disabled: true,
			}},
			{discordgo.SelectMenu{CustomID: "b", Placeholder: "Topic", Options: []discordgo.SelectMenuOption{
				{Label: "Loops", Value: "l", Description: "The output", Emoji: &discordgo.ComponentEmoji{Name: "🔁"}},
			}}},
		},
	}
	b := openPlayground(t).resize(laptopWidth+200, laptopHeight)
	must(t, b.discord.Post(t.Context(), b.discord.Channels[0].ID, "", message))
	b.hasText(".embed pre", code).hasText(".embed small", "A note").hasText(".embed + .embed", "Trace")
	b.hasText(".success:disabled", "✅ A").hasText("option[value=l]", "🔁 Loops – The output")
	b.run(`window.code = new Range(); code.selectNodeContents(document.querySelector('pre'))`)
	const codeLines = `new Set([...code.getClientRects()].map((box) => box.top)).size`
	b.waitUntil(codeLines + ` === 1`)
	b.resize(360, 740).waitUntil(codeLines + ` > 1 && document.documentElement.scrollWidth <= innerWidth`)
}

func TestAGardenIsPlanned(t *testing.T) {
	b := openPlayground(t).send("/garden new Yard 12 8.5 latitude:-33.9").shows("latitude 33.9° S")
	b.send("/garden add shed x:0.5 y:1").shows("at (0.5, 1)")
	b.click("➡️").shows("at (1, 1)").click("Rotate").shows("rotated").click("Undo").shows("turned back")
	b.waitUntil(pictureWidths + `.every((width) => width > 0)`)
}

func TestATournamentIsRun(t *testing.T) {
	b := openPlayground(t).send("/tournament create Cup").click("Join").shows("as seed 1")
	b.switchTo("Student 2").shows("Student 1 used").click("Join").shows("as seed 2")
	b.switchTo("TA").click("Start").shows("has started").send("/tournament report #2").click("Cup").shows("Champion")
	b.waitUntil(pictureWidths + `.filter((width) => width > 0).length === 2`)
}

func TestOnlyTheTACanAddSimulatedStudents(t *testing.T) {
	b := openPlayground(t).lacks("simulated")
	b.click("TA").click("Add 30 simulated students").shows("30 simulated students are here").shows("Simulated 01")
	b.lacks("Add 30").send("/live guess").shows("30 answered")
}
