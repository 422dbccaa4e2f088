package gardencmd_test

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/garden"
)

func TestButtonsNudgeRotateRemoveAndUndo(t *testing.T) {
	room, ada := newYard(t, "add flowerbed x:3 y:3", "add shed x:5.7 y:3", "add apple x:2 y:6")
	plan := ada.Type("/garden show").Offers("Undo", "Sun map", "Copy", "Explain")
	ada.Select(plan, itemMenu, "3").
		Offers("", "", "", "", "Step: 0.5 m", "Remove", "Undo", "Sun map", "Copy", "Explain")
	plan = ada.Select(plan, itemMenu, "1").IsPublic().Shows("👉 `1`")
	plan = ada.Press(plan, "➡️").Shows("Moved `1` **Flowerbed** to (3.5, 3).").Lacks("up against")
	plan = ada.Press(plan, "➡️").Shows("to (3.7, 3). It is up against `2` **Shed**.")
	ada.Press(plan, "➡️").IsPrivate().Shows("`2` **Shed** is in the way")
	plan = ada.PressAll(plan, "Step: 0.5 m", "⬅️", "Step: 1 m", "⬆️").
		Shows("to (2.7, 0). It is up against the north edge.")
	plan = ada.PressAll(plan, "Step: 5 m", "⬇️").Shows("to (2.7, 0.1).")
	plan = ada.PressAll(plan, "Step: 0.1 m", "Rotate").Shows("2 × 1 m, rotated, at (2.7, 0.1)")
	ada.Type("/garden rename 1 Roses")
	removed := ada.Press(plan, "Remove").Shows("Removed `1` **Roses**.").Offers("Undo", "Sun map", "Copy", "Explain")

	ada.Type("/garden add pond")
	for _, label := range []string{"Remove", "Rotate", "➡️"} {
		ada.Press(plan, label).Shows("Item 1 has been removed.", "`4` **Pond**")
	}
	room.Restart()
	plan = removed.Now()
	for _, want := range []string{
		"`4` **Pond** is gone again",
		"`1` **Roses** is back at (2.7, 0.1)",
		"item 1 is called **Flowerbed** again",
		"`1` **Flowerbed** is turned back",
		"is back at (2.7, 0)",
	} {
		plan = ada.Press(plan, "Undo").IsPublic().Shows(want)
	}
	ada.Press(ada.Type("/garden move 1 0 7"), "Rotate").IsPrivate().
		Shows("won't fit at (0, 7) when rotated: it would pass the garden's south edge by 1 m.")
}

func TestQuickNudgesAllCountAndADoubleClickUndoesOne(t *testing.T) {
	_, ada := newYard(t, "add flowerbed")
	var presses sync.WaitGroup
	for range 4 {
		plan := ada.Select(ada.Type("/garden show"), itemMenu, "1")
		for range 5 {
			presses.Go(func() { ada.Press(plan, "➡️") })
		}
	}
	presses.Wait()
	plan := ada.Type("/garden show").Shows("at (10, 0)")
	ada.Press(plan, "Undo").Shows("at (9.5, 0)")
	plan = ada.Press(plan, "Undo").Shows("undid nothing", "at (9.5, 0)")
	plan = ada.PressAll(plan, slices.Repeat([]string{"Undo"}, 19)...).Shows("at (0, 0)")
	ada.Press(plan, "Undo").Shows("Nothing here yet").Offers("Sun map", "Copy", "Explain")
}

func TestAnEditThatChangesNothingLeavesUndoWorking(t *testing.T) {
	_, ada := newYard(t)
	plan := ada.Type("/garden add shed")
	ada.Type("/garden move 1 0 0")
	ada.Type("/garden rename 1 Shed")
	ada.Press(plan, "Undo").Shows("is gone again")
}

func TestTheSunMapHasThreeSeasonsAndStaysThroughEdits(t *testing.T) {
	_, ada := newYard(t, "custom Wall 12 0.3 height:3 x:0 y:7.7")
	plan := ada.Type("/garden add flowerbed x:5 y:3")
	equinox := ada.Press(plan, "Sun map").
		Shows("**Sun map at the equinox:** the day lasts 12 h. The ground is ", "**Flowerbed** · 12 h")
	summer := ada.Press(equinox, "Summer").Shows("at midsummer:** the day lasts 15.4 h", "**Flowerbed** · 15.4 h")
	winter := ada.Press(summer, "Winter").
		Shows("at midwinter:** the day lasts 8.6 h", "1% full sun, 47% part shade and 52% full shade").
		Lacks("**Flowerbed** · 8.6 h")
	views := []bottest.View{plan, equinox, summer, winter}
	for i := range len(views) - 1 {
		if bytes.Equal(views[i].Files[0].Data, views[i+1].Files[0].Data) {
			t.Errorf("pictures %d and %d are the same", i, i+1)
		}
	}
	if back := ada.Press(winter, "Plan").Lacks("Sun map"); !bytes.Equal(back.Files[0].Data, plan.Files[0].Data) {
		t.Error("the plan has changed")
	}
	ada.PressAll(winter, "⬆️", "Undo").Shows("at midwinter:**")
	ada.PressAll(ada.Type("/garden new Pole 1 1 latitude:-90"), "Sun map", "Winter").Shows("the sun does not rise")
}

func TestAVisitorLooksAndCopiesButCannotEdit(t *testing.T) {
	room, ada := newYard(t, "add flowerbed", "add shed")
	bob := room.Student(2)
	plan := ada.Select(ada.Type("/garden show"), itemMenu, "1")
	for _, label := range []string{"⬅️", "⬆️", "⬇️", "➡️", "Step: 0.5 m", "Rotate", "Remove", "Undo"} {
		bob.Press(plan, label).IsPrivate().Shows("Only the owner, <@21>")
	}
	bob.Select(plan, itemMenu, "2").IsPrivate().Shows("👉 `2`").Offers("Sun map", "Copy", "Explain")
	look := bob.Press(plan, "Sun map").IsPrivate().Offers("Copy", "Explain", "Plan", "Summer", "Equinox", "Winter")
	bob.Press(look, "Winter")
	look.Now().Shows("midwinter")
	if now := plan.Now(); now.Text() != plan.Text() {
		t.Errorf("the public plan became:\n%s", now.Text())
	}

	bob.Press(plan, "Copy").IsPrivate().
		Shows("as **Yard**", "<@22>", "`2` **Shed**").Offers("Sun map", "Copy", "Explain")
	bob.Type("/garden remove shed").Lacks("`2` **Shed** ·")
	bob.Type("/garden add pond").Shows("`3` **Pond**")
	ada.Type("/garden show").Shows("Shed").Lacks("Pond")
	bob.Press(plan, "Copy").Shows("as **Yard (2)**")
	ada.Press(ada.Type("/garden new "+strings.Repeat("é", 32)+" 1 1"), "Copy").
		Shows("as **" + strings.Repeat("é", 28) + " (2)**")
}

func TestTenGardensAtMostEvenAtOnce(t *testing.T) {
	room, ada := newYard(t)
	plan := ada.Type("/garden show")
	var attempts sync.WaitGroup
	for n := range 8 {
		attempts.Go(func() { ada.Type(fmt.Sprintf("/garden new F%d 1 1", n)) })
		attempts.Go(func() { ada.Type(fmt.Sprintf("/garden new G%d 1 1", n)) })
	}
	attempts.Wait()
	if got := room.Rows("gardens"); got != 10 {
		t.Errorf("got %d gardens", got)
	}
	ada.Type("/garden new More 1 1").IsPrivate().Shows("10 gardens here, which is the limit")
	ada.Press(plan, "Copy").Shows("10 gardens here")
	ada.InOtherServer().Type("/garden new Yard 1 1").IsPublic()
}

func TestEveryOneOf200ItemsIsOnAPageAndCanBePicked(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws many large pictures, one after another")
	}
	// A wordy tree has the longest name once it is escaped, the longest sizes, and both warnings.
	wordyTree := func(_ []garden.Item, n int) garden.Item {
		return garden.NewTree(strings.Repeat("*\u0301", 32), 1999, garden.Length(1+n%2*110), n%3 == 0, false)
	}
	for _, item := range []itemMaker{catalogueItem, wordyTree} {
		room := bottest.New(t, bottest.Options{})
		createPark(t, room, -51.5074, garden.MaxItems, item)
		ada := room.Student(1)
		ada.Type("/garden add bench").Shows("200 items, which is the limit")
		plan := ada.Press(ada.Type("/garden show"), "Sun map").Shows("⚠️ In the wrong light: ")
		reached := 0
		for _, first := range menuValues(plan, pageMenu) {
			page := ada.Select(plan, pageMenu, first)
			numbers := menuValues(page, itemMenu)
			for _, number := range numbers {
				reached++
				if number != strconv.Itoa(reached) {
					t.Fatalf("item %d is not on a page", reached)
				}
				page.Shows("`" + number + "` **")
			}
			last := numbers[len(numbers)-1]
			ada.Select(page, itemMenu, last).Shows("👉 `"+last+"`", "`"+first+"` **")
		}
		if reached != garden.MaxItems {
			t.Errorf("the pages have %d items", reached)
		}
		ada.Type("/garden remove 200").Shows("`199` **")
		if got := ada.Suggestions("/garden move item:19"); len(got) != 11 || !strings.HasPrefix(got[0], "19 · ") {
			t.Errorf("got %q", got)
		}
		ada.Suggestions("/garden move item:")
		repeatedName := item([]garden.Item{{Name: "Flowerbed"}}, 0).Name
		ada.Type("/garden remove "+repeatedName).Shows("items match", "more, which")
	}
}

func TestControlsKeepTheirIDs(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	createPark(t, room, 45, 20, catalogueItem)
	var got []string
	ada := room.Student(1)
	sunMap := ada.Press(ada.Type("/garden rename 2 Leeks"), "Sun map")
	for _, component := range slices.Concat(sunMap.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok {
			got = append(got, menu.CustomID)
		} else {
			got = append(got, component.(discordgo.Button).CustomID)
		}
	}
	var want []string
	const actions = "page pick west north south east step rotate remove undo copy explain plan summer equinox winter"
	for action := range strings.FieldsSeq(actions) {
		want = append(want, "garden:"+action+":equinox:1:2:2:50:0")
	}
	want[7] += ":straight"
	want[9] = "garden:undo:equinox:1:2:2:50:1"
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
