package gardencmd_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestModerationCoversGardens(t *testing.T) {
	room, ada := yard(t, "add flowerbed")
	ta, plan := room.TA(), ada.Select(ada.Type("/garden show"), pickItem, "1")
	ta.Type("/mod status").Shows("garden")
	for ban, lift := range map[string]string{"/mod mute @student1 1h": "/mod unmute @student1", "/mod pause": "/mod resume"} {
		ta.Type(ban)
		for _, refused := range []bottest.View{ada.Type("/garden add shed"), ada.Press(plan, "➡️"), ada.Press(plan, "Copy"), ada.Select(plan, pickItem, "1")} {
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
	room, ada := yard(t, "add shed", "rename 1 Rude", "custom Ruder 1 1", "tree Rudest 1 1 true true", "move 3 6 6", "remove 2", "add pond", "new Rude 1 1")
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
	room, ada := yard(t, "custom Sauna 2.5 2")
	plan := ada.Type("/garden show")
	room.Student(2).Press(plan, "Copy")
	if export := string(ada.Type("/privacy export").Files[0].Data); !strings.Contains(export, `"name": "Sauna"`) || !strings.Contains(export, `"length": 2.5`) {
		t.Errorf("got %s", export)
	}
	ada.Press(ada.Type("/privacy delete").Shows("gardens"), "Delete")
	room.Student(2).Press(plan, "Copy").Shows("has been deleted")
	ada.Type("/garden list").Shows("no garden")
	room.Student(2).Type("/garden show").Shows("Sauna")
}

func TestAGardenNeverExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, ada := yard(t)
		plan := ada.Type("/garden add flowerbed")
		room.RestartAfter(400 * 24 * time.Hour)
		synctest.Wait()
		ada.Press(plan, "➡️").Shows("to (0.5, 0)")
	})
}

func TestAStoredGardenOpens(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	const plan = `{"length":12,"width":8.5,"latitude":-33.9,"last_number":3,"items":[
		{"number":1,"name":"Hut","kind":"Shed","look":"wood","length":3,"width":2,"height":2.4,"at":{"x":0.3,"y":0.7},"rotated":true},
		{"number":3,"name":"Fig","length":2,"width":2,"height":3,"at":{"x":9,"y":2},"tree":true,"sun":true,"shade":true}],
		"history":[{"number":3,"was":null},{"number":2,"was":{"number":2,"name":"Bed","length":2,"width":1,"at":{"x":5,"y":7}}}]}`
	if _, err := room.DB().ExecContext(t.Context(), `INSERT INTO gardens (id, guild_id, user_id, name, revision, opened, plan) VALUES ('1', '100', '21', 'Old', 9, 1, $1)`, plan); err != nil {
		t.Fatal(err)
	}
	ada := room.Student(1)
	shown := ada.Type("/garden show Old").Shows("12 × 8.5 m · latitude 33.9° S", "3 × 2 m, 2.4 m high, rotated, at (0.3, 0.7)", "2 m wide, 3 m high, at (9, 2)").Lacks("⚠️")
	ada.PressAll(shown, "Undo", "Undo").Shows("`2` **Bed**", "`3` **Fig** is gone")
	ada.Type("/garden add bench").Shows("Added `4`")
}

func TestAGardenIsFoundOnlyInItsOwnServer(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	park(t, room, 45, 1, mixed)
	plan := room.Student(1).Type("/garden show")
	if _, err := room.DB().ExecContext(t.Context(), `UPDATE gardens SET guild_id = $1`, bottest.OtherServer); err != nil {
		t.Fatal(err)
	}
	room.Student(2).Press(plan, "Copy").Lacks("Park")
}
