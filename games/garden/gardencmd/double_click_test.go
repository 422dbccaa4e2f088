package gardencmd_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

func TestADoubleClickOnCopyMakesOne(t *testing.T) {
	room, ada := newYard(t, "add shed")
	plan := ada.Type("/garden show")
	var clicks sync.WaitGroup
	for _, student := range []bottest.Member{ada, ada, room.Student(2), room.Student(2)} {
		clicks.Go(func() { student.Press(plan, "Copy").Shows("Shed") })
	}
	clicks.Wait()
	if room.Rows("gardens") != 3 {
		t.Fatalf("two double clicks leave %d gardens", room.Rows("gardens"))
	}

	bob := room.Student(2)
	for n := range 9 {
		bob.Type(fmt.Sprintf("/garden new G%d 1 1", n))
	}
	bob.Press(plan, "Copy").Shows("You already have this copy, as **Yard**. It is now open")
	bob.Type("/garden show").Shows("Shed")

	again := ada.Press(plan, "Copy").Shows("You already have this copy, as **Yard (2)**")
	ada.Press(again, "Copy").Shows("Copied to your gardens as **Yard (2) (2)**")
	ada.Type("/garden show Yard")
	ada.Type("/garden add pond")
	ada.Press(plan, "Copy").Shows("Copied to your gardens as **Yard (3)**", "Pond")
}

func TestADoubleClickOnRotateTurnsOnce(t *testing.T) {
	_, ada := newYard(t)
	plan := ada.Type("/garden add flowerbed")
	ada.Press(plan, "Rotate").Shows("2 × 1 m, rotated")
	plan = ada.Press(plan, "Rotate").Shows("2 × 1 m, rotated")
	ada.Press(plan, "Rotate").Shows("2 × 1 m, at")
}

func TestDeleteAsksAgainIfTheGardenHasBeenEditedSince(t *testing.T) {
	room, ada := newYard(t)
	question := ada.Type("/garden delete Yard").Shows("0 items")
	ada.Type("/garden add shed")
	question = ada.Press(question, "Delete").Shows("Nothing was deleted", "with its 1 item,")
	if room.Rows("gardens") != 1 {
		t.Fatal("the garden is gone")
	}
	ada.Press(question, "Delete").Shows("Deleted **Yard**.")
}

// withOlderID takes the last field off a button's id, as older messages have it.
func withOlderID(v bottest.View, label string) bottest.View {
	for _, row := range v.Rows {
		for i, component := range row {
			if button, ok := component.(discordgo.Button); ok && button.Label == label {
				button.CustomID = button.CustomID[:strings.LastIndex(button.CustomID, ":")]
				row[i] = button
			}
		}
	}
	return v
}

func TestRotateAndDeleteWorkOnOldMessages(t *testing.T) {
	_, ada := newYard(t)
	plan := ada.Type("/garden add flowerbed")
	plan = ada.Press(withOlderID(plan, "Rotate"), "Rotate").Shows("2 × 1 m, rotated")
	ada.Press(withOlderID(plan, "Rotate"), "Rotate").Shows("2 × 1 m, at")
	ada.Press(withOlderID(ada.Type("/garden delete Yard"), "Delete"), "Delete").Shows("Deleted **Yard**.")
}

func TestNoEditMovesAnotherButtonUnderThePointer(t *testing.T) {
	labels := func(rows []bot.Row) (all []string) {
		for i, row := range rows[len(rows)-3:] {
			for _, component := range row {
				all = append(all, fmt.Sprint(i, component.(discordgo.Button).Label))
			}
		}
		return all
	}
	_, ada := newYard(t)
	for _, look := range []string{"Step: 0.5 m", "Sun map"} {
		plan := ada.Press(ada.Type("/garden add shed"), look)
		want := labels(plan.Rows)
		for _, label := range []string{"Remove", "Undo", "Undo"} {
			plan = ada.Press(plan, label)
			if !slices.Equal(labels(plan.Rows), want) {
				t.Errorf("after %s, the buttons are %q, and were %q", label, labels(plan.Rows), want)
			}
		}
	}
}
