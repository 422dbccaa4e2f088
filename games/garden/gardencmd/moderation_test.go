package gardencmd_test

import (
	"strings"
	"testing"

	"recess/bot/bottest"
)

func TestModerationCoversGardens(t *testing.T) {
	room, ada := newYard(t, "add flowerbed")
	ta := room.TA()
	plan := ada.Select(ada.Type("/garden show"), itemMenu, "1")
	ta.Type("/mod status").Shows("garden")
	for ban, lift := range map[string]string{
		"/mod mute @student1 1h": "/mod unmute @student1",
		"/mod pause":             "/mod resume",
	} {
		ta.Type(ban)
		for _, refused := range []bottest.View{
			ada.Type("/garden add shed"),
			ada.Press(plan, "➡️"),
			ada.Press(plan, "Copy"),
			ada.Select(plan, itemMenu, "1"),
		} {
			refused.IsPrivate().Lacks("Yard").Offers()
		}
		ta.Type(lift)
	}
	ta.Type("/mod end @student1").Shows("no games here")
	plan = ada.Press(plan.Now(), "➡️").IsPublic().Shows("to (0.5, 0)", "1 item ")

	ta.Type("/mod quiet true")
	ada.Type("/garden show").IsPrivate()
	ada.Press(plan, "➡️").IsPrivate().Shows("to (1, 0)")
}

func TestClearNamesReachesWhatUndoWouldBringBack(t *testing.T) {
	room, ada := newYard(t, "add shed", "rename 1 Rude", "custom Ruder 1 1", "tree Rudest 1 1 true true",
		"move 3 6 6", "remove 2", "add pond", "new Rude 1 1")
	room.Student(2).Type("/garden new Kind 1 1")
	ada.InOtherServer().Type("/garden new Elsewhere 1 1")
	room.TA().Type("/mod clear-names @student1").Shows("Replaced 5 names")
	room.TA().Type("/mod clear-names @student1").Shows("no names")

	ada.Type("/garden list").Shows("- **Garden 2** · 1 × 1 m")
	plan := ada.Type("/garden show Garden 1").Shows("`1` **Shed**", "`3` **Tree**", "`4` **Pond**")
	ada.PressAll(plan, "Undo", "Undo").Shows("`2` **Item**")
	for range 5 {
		plan = ada.Press(plan.Now(), "Undo").Lacks("Rude")
	}
	room.Student(2).Type("/garden show").Shows("Kind")
	ada.InOtherServer().Type("/garden show").Shows("Elsewhere")
}

func TestPrivacyCoversGardensAndLeavesCopies(t *testing.T) {
	room, ada := newYard(t, "custom Sauna 2.5 2")
	plan := ada.Type("/garden show")
	room.Student(2).Press(plan, "Copy")
	export := string(ada.Type("/privacy export").Files[0].Data)
	if !strings.Contains(export, `"name": "Sauna"`) || !strings.Contains(export, `"length": 2.5`) {
		t.Errorf("got %s", export)
	}
	ada.Press(ada.Type("/privacy delete").Shows("gardens"), "Delete")
	room.Student(2).Press(plan, "Copy").Shows("has been deleted")
	ada.Type("/garden list").Shows("no garden")
	room.Student(2).Type("/garden show").Shows("Sauna")
}
