package gardencmd_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"recess/bot/bottest"
)

func TestAGardenIsLaidOutWithCommands(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	ada.Type("/garden new Yard 12 8").IsPublic().
		Shows("Yard", "<@21> · 12 × 8 m · latitude 45° N", "</garden add:", "top left corner", "Nothing here yet").
		Offers("Sun map", "Copy", "Explain")
	ada.Type("/garden add flowerbed").IsPrivate().Shows("Added `1` **Flowerbed** at (0, 0).",
		"👉 `1` **Flowerbed** · 12 h, full sun\n-# 2 × 1 m, at (0, 0)")
	ada.Type("/garden add FLOWER").Shows("Added `2` **Flowerbed** at (2, 0).")
	ada.Type("/garden custom Sauna 2.54 2 height:2.2 x:9.46 y:0").Shows("2.5 × 2 m, 2.2 m high, at (9.5, 0)")
	ada.Type("/garden custom Lane 1 10").Shows("at (0, 2). I rotated it to fit.").Shows("1 × 10 m, rotated")
	ada.Type("/garden tree Plum 3 4 true false y:6").Shows("3 m wide, 4 m high, at (2, 6)").Lacks("⚠️", "🚧")
	ada.Type("/garden move plum 0.3 6").
		Shows("Moved `5` **Plum** to (0.3, 6).", "🚧 Warning: its crown overhangs the boundary.")
	ada.Type("/garden rename 2 Roses").Shows("`2` **Flowerbed** is now called **Roses**.")
	ada.Type("/garden remove flowerbed").Shows("Removed `1` **Flowerbed**.")

	room.Restart()
	shown := ada.Type("/garden show").IsPublic().
		Shows("`2` **Roses**", "`3` **Sauna**", "4 items").Lacks("Flowerbed", "👉")
	if len(shown.Files) != 1 || shown.Embeds[0].Image.URL != "attachment://"+shown.Files[0].Name {
		t.Errorf("the plan has no picture")
	}
	ada.Type("/garden show private:true").IsPrivate()
}

func TestARefusalNamesItsCauseAndChangesNothing(t *testing.T) {
	_, ada := newYard(t, "add shed", "add flowerbed", "add flowerbed", "add apple x:6 y:4",
		`custom "Bed 7" 1 1`, "custom Drive 12 2 x:0 y:6")
	before := ada.Type("/garden show").Text()
	for _, test := range []struct{ line, want string }{
		{"add pond x:2.9 y:1", "**Pond** won't fit at (2.9, 1): `1` **Shed** is in the way, from (0, 0) to (3, 2)."},
		{"add oak x:1 y:1", "`1` **Shed** is in the way"},
		{"move shed 5 3", "the trunk of `4` **Apple** is in the way, at (6, 4)."},
		{"move shed 9.5 3", "it would pass the garden's east edge by 0.5 m."},
		{"move apple 6 8.1", "south edge by 0.1 m."},
		{"add house", "There is no free place for **House** (10 × 8 m, 7 m high) in this garden."},
		{"add lawn x:5", "at x = 5."},
		{"custom Field 20 20", "**Field** (20 × 20 m) is too large for this garden of 12 × 8 m"},
		{"add bed", "Which do you mean by “bed”? The catalogue has Flowerbed and Herb bed."},
		{"add tree", "The catalogue has Common Oak, Apple,"},
		{"add unicorn", "The catalogue has no “unicorn”. It has Flowerbed, Vegetable patch,"},
		{
			"remove flowerbed",
			"2 items match “flowerbed”. Give the number of the one that you mean:\n" +
				"`2` **Flowerbed** at (3, 0)\n`3` **Flowerbed** at (5, 0)",
		},
		{"remove 7", "**Yard** has no item “7”."},
		{"remove app", "has no item"},
		{"remove @everyone", `has no item “\@everyone”.`},
		{"rename 1 \u200b", "at least one visible character"},
		{"custom \u202eabc 1 1", "invisible control character"},
		{"new yard 5 5", "You already have a garden called **Yard**."},
		{"new \u200b 5 5", "at least one visible character"},
		{"show Moon", "You have no garden called “Moon”."},
		{"delete Yar", "You have no garden called “Yar”."},
		{"rename 1 " + asterisks(33), "at most 32 characters"},
		{"remove " + asterisks(5000), "has no item"},
		{"add " + asterisks(5000), "The catalogue has no"},
		{"delete " + asterisks(5000), "You have no garden"},
	} {
		ada.Type("/garden " + test.line).IsPrivate().Shows(test.want)
	}
	if after := ada.Type("/garden show").Text(); after != before {
		t.Error(cmp.Diff(before, after))
	}
}

func asterisks(n int) string { return strings.Repeat("*", n) }

func TestWithoutAGardenEveryCommandSaysHowToStartOne(t *testing.T) {
	room, _ := newYard(t)
	strangers := []bottest.Member{room.Student(2), room.Student(1).InOtherServer(), room.Student(1).InDM()}
	for _, stranger := range strangers {
		for _, line := range []string{
			"add shed", "custom A 1 1", "tree A 1 1 true true", "move 1 0 0", "rename 1 A", "remove 1",
			"show", "show Yard", "list", "export", "delete Yard",
		} {
			stranger.Type("/garden "+line).IsPrivate().Shows("no garden here yet", "</garden new:")
		}
		if got := stranger.Suggestions("/garden move item:"); len(got) > 0 {
			t.Errorf("got %q", got)
		}
	}
}

func TestATreeInTheWrongLightIsToldWhereToGo(t *testing.T) {
	_, ada := newYard(t)
	ada.Type("/garden add tree fern").
		Shows("⚠️ It gets 12 h at the equinox, and can't grow in full sun. " +
			"I found no free spot that is shady enough")
	ada.Type("/garden custom Wall 12 0.3 height:3 x:0 y:7.7").Shows("The nearest spot that suits it is (2.2, 5.3).")
	ada.Type("/garden move 1 2.2 5.3").Lacks("⚠️")
	ada.Type("/garden add tree fern").Lacks("⚠️")

	warned := ada.Type("/garden add apple x:6 y:7.2").Shows("can't grow in full shade")
	spot := regexp.MustCompile(`suits it is \((.*), (.*)\)`).FindStringSubmatch(warned.Text())
	ada.Press(ada.Press(warned, "Sun map"), "Summer").
		Shows("hours of direct sun at midsummer", "⚠️ It gets 0.8 h at the equinox").Lacks("**Apple** · 0.8 h")
	ada.Type(fmt.Sprintf("/garden move apple %s %s", spot[1], spot[2])).Lacks("⚠️")

	ada.Type("/garden new Svalbard 10 10 latitude:78")
	arctic := ada.Type("/garden add tree fern").Shows("It gets 24 h at midsummer")
	ada.Press(arctic, "Sun map").Shows("**Sun map at midsummer:**")
}

func TestCommandsActOnTheGardenOpenedLast(t *testing.T) {
	_, ada := newYard(t, "add shed")
	first := ada.Type("/garden add pond")
	ada.Type("/garden new Sydney 5 5 latitude:-33.8688").Shows("latitude 33.8688° S")
	ada.Type("/garden new Quito 5 5 latitude:0").Shows("latitude 0°\n")
	ada.Type("/garden add bench").Shows("Quito", "1 item ")
	ada.Press(first, "⬇️").Shows("Yard", "Moved `2` **Pond**")
	ada.Type("/garden list").IsPublic().
		Shows("3 of 10", "- **Quito** · 5 × 5 m · latitude 0° · 1 item · **open**\n- **Sydney**").
		Shows("**Yard** · 12 × 8 m · latitude 45° N · 2 items")
	ada.Type("/garden show yard")
	ada.Type("/garden add bench").Shows("Yard", "3 items")

	question := ada.Type("/garden delete YARD").IsPrivate().
		Shows("Delete **Yard**, with its 3 items").Offers("Delete", "Keep")
	ada.Press(question, "Keep").Shows("stays").Offers()
	question = ada.Type("/garden delete Yard")
	ada.Press(question, "Delete").Shows("Deleted **Yard**. Your open garden is **Quito**.")
	ada.Type("/garden new Yard 3 3")
	ada.Press(question, "Delete").Shows("has been deleted")
	ada.Press(first, "⬇️").Shows("has been deleted").Offers()
	ada.Type("/garden list").Shows("3 of 10")
}

func TestAutocomplete(t *testing.T) {
	family := strings.Repeat("👨‍👩‍👧‍👦", 12)
	_, ada := newYard(t, "new "+family+" 9 9", "add flowerbed", "add flowerbed", "add oak", "rename 3 "+family)
	for line, want := range map[string][]string{
		"add item:OAK": {"Common Oak · 40 m wide, 40 m high · tree for any light"},
		"add item:pa": {
			"Patio · 4 × 3 m",
			"Path · 4 × 0.8 m",
			"Vegetable patch · 3 × 1.2 m",
			"Japanese Maple · 3 m wide, 3 m high · tree for part shade only",
		},
		"move item:flow":     {"1 · Flowerbed, at (0, 0)", "2 · Flowerbed, at (2, 0)"},
		"remove item:#2":     {"2 · Flowerbed, at (2, 0)"},
		"show name:ya":       {"Yard"},
		"delete name:nobody": nil,
	} {
		if got := ada.Suggestions("/garden " + line); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", line, got)
		}
	}
	if got := ada.Suggestions("/garden add item:"); len(got) != 22 {
		t.Errorf("the catalogue offers %q", got)
	}
	ada.Type(ada.Completed("/garden add item:tree")).Shows("Added `4` **Tree Fern**")
	ada.Type(ada.Completed("/garden remove item:👨")).Shows("Removed `3`")
	ada.Type(ada.Completed("/garden delete name:👨")).Shows("with its 3 items")
	// Discord sends the label of a suggestion that was edited.
	ada.Type(`/garden add "Bench · 1.5 × 0.6 m"`).Shows("Added `5` **Bench**")
	ada.Type(`/garden remove "2 · Flowerbed, at (2, 0)"`).Shows("Removed `2`")
}

func TestANumberComesBeforeANameThatLooksLikeOne(t *testing.T) {
	_, ada := newYard(t, "custom 2 1 1", "custom 2027 1 1")
	ada.Type("/garden move 2 5 5").Shows("Moved `2` **2027**")
	ada.Type("/garden move 2027 6 6").Shows("Moved `2` **2027**")
}

func TestExport(t *testing.T) {
	_, ada := newYard(t, "custom Wall 12 0.3 height:3 x:0 y:7.7", "add apple x:6 y:7.2", `custom "=1+1, 李雷" 2 1`)
	ada.Press(ada.Type("/garden move 3 0.5 0"), "Rotate")
	files := ada.Type("/garden export").IsPrivate().Files
	picture, err := png.DecodeConfig(bytes.NewReader(files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	if picture.Width < 2160 {
		t.Errorf("the picture is %d wide", picture.Width)
	}
	table, hasMark := bytes.CutPrefix(files[1].Data, []byte("\ufeff"))
	rows, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range rows {
		got = append(got, strings.Join(row, "|"))
	}
	want := []string{
		"Number|Name|Type|Length (m)|Width (m)|Height (m)|x (m)|y (m)|Rotated|Hours of sun (equinox)|Light|" +
			"Grows in full sun|Grows in full shade|Light suits it|Better x (m)|Better y (m)|Crown past boundary",
		"1|Wall|item|12|0.3|3|0|7.7|no|0|full shade||||||",
		"2|Apple|tree|4|4|4|6|7.2|no|0.8|full shade|yes|no|no|6|5.5|yes",
		"3|'=1+1, 李雷|item|2|1|0|0.5|0|yes|12|full sun||||||",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if !hasMark || files[1].Name != "garden.csv" {
		t.Errorf("the table is called %q, and has a byte order mark: %v", files[1].Name, hasMark)
	}
}

func TestAdviceSaysWhatItWouldCost(t *testing.T) {
	_, ada := newYard(t, "custom Wall 12 0.3 height:0.6 x:0 y:7.7")
	ada.Type("/garden add tree fern x:6 y:3").
		Shows("The nearest spot that suits it is (6, 7.5), but its crown would overhang.")

	_, ada = newYard(t, "custom Wall 4 0.3 height:3 x:8 y:7.7", "tree Moss 0.1 0.1 false true x:3 y:4")
	ada.Type("/garden tree Maple 4 4 false false x:3 y:5").
		Shows("would put another tree in the wrong light").Lacks("nearest spot")
}

func TestFollowingTheAdviceLeavesNoWarning(t *testing.T) {
	_, ada := newYard(t, "add shed x:1 y:5", "add flowerbed", "add apple x:2.5 y:4.6", "add maple x:9 y:6")
	plan := ada.Type("/garden show")
	for _, number := range []string{"3", "4"} {
		spot := regexp.MustCompile(`suits it is \((.*), (.*)\)\.`).FindStringSubmatch(plan.Text())
		if spot == nil {
			t.Fatalf("item %s has no advice in:\n%s", number, plan.Text())
		}
		plan = ada.Type(fmt.Sprintf("/garden move %s %s %s", number, spot[1], spot[2])).Lacks("🚧")
	}
	plan.Lacks("⚠️")
}
