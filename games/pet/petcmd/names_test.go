package petcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

func TestNamesShowAsTypedAndPingNobody(t *testing.T) {
	for _, name := range []string{"__init__", "```", "@everyone", "[x](http://a.test)", "<@22>"} {
		withFakeClock(t, bottest.Options{PetStarveTicks: 1}, func(c classroom) {
			c.ada.Type("/pet alerts channel")
			card := c.ada.Type("/pet adopt tiger " + name)
			views := []bottest.View{
				card,
				c.ada.Press(card, "Read"),
				c.ada.Press(card, "Explain"),
				c.ada.Type("/pet list"),
				c.ada.Type("/pet status " + name + "?"),
				c.ada.Type("/pet rename " + name + " " + name),
				c.ada.Press(c.ada.Type("/pet release "+name), "Keep"),
			}
			c.skipTicks(51)
			question := c.ada.Type("/pet release " + name)
			views = append(views, c.ada.Type("/pet status"), c.ada.Type("/pet list"))
			views = append(views, question, c.ada.Press(question, "Release"))
			for _, view := range append(views, c.wantPosts(c.ada, 2)...) {
				unescaped := strings.ReplaceAll(view.Shows(bot.Escape(name)).Text(), bot.Escape(name), "")
				isRaw := strings.Contains(unescaped, name) && view.Code() == ""
				pingsOthers := slices.ContainsFunc(view.Pings, func(id string) bool { return id != c.ada.ID() })
				if isRaw || pingsOthers {
					t.Errorf("%s is raw, or %q are pinged, in:\n%s", name, view.Pings, view.Text())
				}
			}
		})
	}
}

func TestABadNameIsRefusedWithItsCause(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	for name, want := range map[string]string{
		strings.Repeat("猫", 33):   "has 33",
		strings.Repeat("x", 6000): "has 6000",
		"\u200b":                  "visible",
		"a\u202eb":                "U+202E",
	} {
		room.Student(1).Type("/pet adopt tiger " + name).IsPrivate().Shows(want)
	}
	if room.Rows("pets") != 0 {
		t.Error("a pet was adopted")
	}
}

// The mock fails the test on any message that is past one of Discord's limits.
func TestTheLongestNamesFitEverywhere(t *testing.T) {
	for _, longest := range []string{
		strings.Repeat("*", 31),
		strings.Repeat("*", 31) + strings.Repeat("\u0301", 176),
		strings.Repeat("🇳🇿", 31),
	} {
		withFakeClock(t, bottest.Options{PublicURL: bottest.LongestURL, PetStarveTicks: 1}, func(c classroom) {
			c.ada.CloseDMs()
			for generation := range 3 {
				for n := range 10 {
					card := c.ada.Type(fmt.Sprintf("/pet adopt gopher %c%s", 'A'+generation*8+n, longest)).IsPublic()
					c.ada.Press(card, "Explain").Shows("reads short")
				}
				c.ada.Press(c.ada.Type("/pet list"), "Feed and play with all")
				c.skipTicks(91)
				c.passTime(time.Second)
				c.wantPosts(c.ada, 2*generation+1)[2*generation].Shows("hungry and bored")
				c.ada.Type("/pet list").Shows("10 living pets")
				c.skipTicks(10)
			}
			if got := c.ada.Suggestions("/pet status name:"); len(got) != 25 {
				t.Errorf("%d suggestions", len(got))
			}
			c.ada.Type(c.ada.Completed("/pet status name:Z")).Shows("died", bot.Escape("Z"+longest))
		})
	}
}

func TestAPetIsFoundAsPeopleTypeIt(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	for _, name := range []string{"Zoe", "Zoë", "José Núñez", "Anne–Marie", "O’Dell", "Léa", "Lèa"} {
		ada.Type("/pet adopt cat name:" + name).IsPublic()
	}
	for typed, want := range map[string]string{
		"zoe":        "Zoe",
		"ZOË":        "Zoë",
		"jose nunez": "José Núñez",
		"Anne Marie": "Anne–Marie",
		"annemarie":  "Anne–Marie",
		"O'Dell":     "O’Dell",
		"o dell":     "O’Dell",
	} {
		ada.Type("/pet release name:"+typed).Shows("**"+want+"**").Offers("Release", "Keep")
		if got := ada.Suggestions("/pet status name:" + typed); len(got) == 0 || got[0] != want {
			t.Errorf("%s is offered %q, want %s first", typed, got, want)
		}
	}
	ada.Type("/pet rename lea Tom").IsPrivate().Shows("Which do you mean by “lea”? You have **Lèa** and **Léa**.")
	ada.Type("/pet list").Lacks("Tom")
}
