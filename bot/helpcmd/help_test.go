package helpcmd_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/bot/spec"
	"recess/bot/ui"
)

const lookUp = "Look up a command"

// menuOf lists the commands in a message's menu.
func menuOf(view bottest.View) (names []string) {
	for _, component := range slices.Concat(view.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok {
			for _, option := range menu.Options {
				names = append(names, option.Value)
			}
		}
	}
	return names
}

// everyPage joins the text of all the pages that a member's menu leads to.
func everyPage(m bottest.Member) string {
	var text strings.Builder
	for _, name := range menuOf(m.Type("/help")) {
		page := m.Select(m.Type("/help"), lookUp, name)
		text.WriteString(page.Text())
		for slices.Contains(page.Buttons(), "Next") {
			page = m.Press(page, "Next")
			text.WriteString(page.Text())
		}
	}
	return text.String()
}

func replyWith(message bot.Message) bot.Route {
	return bot.Private(func(context.Context, *bot.Request) (bot.Message, error) { return message, nil })
}

func plainCommand(name string, reply bot.Message) bot.Command {
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: name, Description: "A new command"},
		Slash:      map[string]bot.Route{"": replyWith(reply)},
	}
}

func TestTheFirstScreenHasALineAndAStartButtonForEachGame(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	games := strings.Fields("Guess Bracket Tournament Pet Nonogram Race Driver Garden Practice Homework")
	help := student.Type("/help").IsPrivate().Offers(games...).Shows("Tell a TA").Lacks("Set-up", "</")
	for _, game := range games {
		help.Shows("**" + game + ":** ")
	}
	const phoneScreen = 700
	if length := spec.Length(help.Text()); length > phoneScreen {
		t.Errorf("it has %d characters, which is over a phone's screen:\n%s", length, help.Text())
	}
	student.Press(help, "Guess").IsPublic().Shows("Question 1 of")
	help.Now().Offers(games...)
}

func TestTheMenuLeadsToACommandsPageAndBack(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	help := student.Type("/help")
	page := student.Select(help, lookUp, "guess").Offers("Back", "Guess").
		Shows("**Teaches** how binary digits", "</guess:", "`[bits] [mode] [seed] [private]`").
		Shows("`private` Show it only to you.", "The choices are")
	page = student.Select(page, lookUp, "pet").Shows("</pet adopt:", "</pet rename:").Lacks("</guess:")
	student.Press(page, "Back").Shows("Small games")
	if messages := len(student.Sees()); messages != 1 {
		t.Errorf("there are %d messages, want one that is redrawn", messages)
	}
}

func TestATAFindsEveryCommandThatDiscordOffers(t *testing.T) {
	ta := bottest.New(t, bottest.Options{}).TA()
	pages := everyPage(ta)
	offered := ta.Suggestions("/")
	if len(offered) < 40 {
		t.Fatalf("Discord offers only %q", offered)
	}
	for _, command := range offered {
		if command != "/help" && !strings.Contains(pages, "<"+command+":") {
			t.Errorf("no page has %s", command)
		}
	}
}

func TestAReaderSeesOnlyWhatTheyMayUse(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.TA().Type("/mod role @staff")
	student := room.Student(1)
	watched := []string{"guess", "class join", "class timezone", "class list", "mod mute", "mod role", "mod reset-term"}
	for _, test := range []struct {
		who    string
		reader bottest.Member
		sees   []string
	}{
		{"a TA in a direct message", room.TA().InDM(), watched[:1]},
		{"a student", student, watched[:2]},
		{"a student with a channel's rights", student.Overwritten(discordgo.PermissionManageMessages, 0), watched[:2]},
		{"a TA by role", student.With(sandbox.Student, bottest.Staff), watched[:5]},
		{"that TA in another server", student.With(sandbox.Student, bottest.Staff).InOtherServer(), watched[:2]},
		{
			"a TA who may not see records", student.With(discordgo.PermissionManageMessages),
			[]string{"guess", "class join", "class timezone", "mod mute"},
		},
		{"a TA who manages the server", room.TA(), watched},
	} {
		pages := everyPage(test.reader)
		for _, command := range watched {
			if isShown := strings.Contains(pages, "</"+command+":"); isShown != slices.Contains(test.sees, command) {
				t.Errorf("%s: /%s is shown: %t", test.who, command, isShown)
			}
		}
	}
}

func TestAnOldMenuChecksTheReadersRightsAgain(t *testing.T) {
	ta := bottest.New(t, bottest.Options{}).TA()
	help := ta.Type("/help")
	ta.With(sandbox.Student).Select(help, lookUp, "mod").IsPrivate().Shows("not one that you can use").Lacks("</mod")
}

func TestACommandWithoutAnIntroIsInTheMenuOfThoseWhoMayUseIt(t *testing.T) {
	command := plainCommand("staff", bot.Note("o/"))
	command.Definition.DefaultMemberPermissions = new(int64(discordgo.PermissionManageMessages))
	command.Definition.DMPermission = new(false)
	room := bottest.New(t, bottest.Options{Commands: []bot.Command{command}})
	ta := room.TA()
	ta.Select(ta.Type("/help"), lookUp, "staff").Shows("</staff:", "A new command").Offers("Back")
	for _, member := range []bottest.Member{room.Student(1), ta.InDM()} {
		if menu := menuOf(member.Type("/help")); slices.Contains(menu, "staff") {
			t.Errorf("the menu has a hidden command: %q", menu)
		}
	}
}

func TestAnOldPageButtonShowsTheFirstScreen(t *testing.T) {
	old := bot.Message{Content: "Page 1 of 2", Rows: []bot.Row{{ui.Button("Next", "help:page:1")}}}
	student := bottest.New(t, bottest.Options{Commands: []bot.Command{plainCommand("old", old)}}).Student(1)
	student.Press(student.Type("/old"), "Next").IsPrivate().Shows("Small games")
}

func TestThereIsRoomForEightMoreGames(t *testing.T) {
	var games []bot.Command
	for n := range 8 {
		game := plainCommand(fmt.Sprint("game", n), bot.Note("Go!"))
		game.Intro = &bot.Intro{Emoji: "🎲", Title: fmt.Sprint("Game ", n), Summary: strings.Repeat("x", 40)}
		game.Controls = map[string]bot.Route{bot.ActionLaunch: replyWith(bot.Note("Go!")).AsCommand()}
		games = append(games, game)
	}
	ta := bottest.New(t, bottest.Options{Commands: games}).TA()
	ta.Press(ta.Type("/help"), "Game 7").Shows("Go!")
	ta.Press(ta.Type("/mod welcome"), "Game 7").Shows("Go!")
}

func TestACommandThatIsTooLongForOneMessageHasPages(t *testing.T) {
	long := bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: "long", Description: "A long command"},
		Slash:      map[string]bot.Route{},
	}
	for n := range 25 {
		name := fmt.Sprint("part", n)
		option := ui.BoolOption(strings.Repeat("o", 32), "An option")
		long.Definition.Options = append(long.Definition.Options, ui.Subcommand(name, strings.Repeat("x", 100), option))
		long.Slash[name] = replyWith(bot.Note("o/"))
	}
	student := bottest.New(t, bottest.Options{Commands: []bot.Command{long}}).Student(1)
	first := student.Select(student.Type("/help"), lookUp, "long").Shows("</long part0:", "Page 1 of 2")
	second := student.Press(first, "Next").Shows("</long part24:", "Page 2 of 2").Lacks("</long part0:")
	student.Press(second, "Previous").Shows("</long part0:")
}
