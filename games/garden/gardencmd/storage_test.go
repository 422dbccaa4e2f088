package gardencmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestAGardenNeverExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, ada := newYard(t)
		plan := ada.Type("/garden add flowerbed")
		room.RestartAfter(400 * 24 * time.Hour)
		synctest.Wait()
		ada.Press(plan, "➡️").Shows("to (0.5, 0)")
	})
}

func TestAStoredGardenOpens(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	const plan = `{"length":12,"width":8.5,"latitude":-33.9,"last_number":3,"items":[
		{"number":1,"name":"Hut","kind":"Shed","look":"wood","length":3,"width":2,"height":2.4,
			"at":{"x":0.3,"y":0.7},"rotated":true},
		{"number":3,"name":"Fig","length":2,"width":2,"height":3,
			"at":{"x":9,"y":2},"tree":true,"sun":true,"shade":true}],
		"history":[{"number":3,"was":null},
			{"number":2,"was":{"number":2,"name":"Bed","length":2,"width":1,"at":{"x":5,"y":7}}}]}`
	execSQL(t, room, `INSERT INTO gardens (id, guild_id, user_id, name, revision, opened, plan)
		VALUES ('1', '100', '21', 'Old', 9, 1, $1)`, plan)
	ada := room.Student(1)
	shown := ada.Type("/garden show Old").Shows("12 × 8.5 m · latitude 33.9° S").
		Shows("3 × 2 m, 2.4 m high, rotated, at (0.3, 0.7)", "2 m wide, 3 m high, at (9, 2)").Lacks("⚠️")
	ada.PressAll(shown, "Undo", "Undo").Shows("`2` **Bed**", "`3` **Fig** is gone")
	ada.Type("/garden add bench").Shows("Added `4`")
}

func TestAGardenIsFoundOnlyInItsOwnServer(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	createPark(t, room, 45, 1, catalogueItem)
	plan := room.Student(1).Type("/garden show")
	execSQL(t, room, `UPDATE gardens SET guild_id = $1`, bottest.OtherServer)
	room.Student(2).Press(plan, "Copy").Lacks("Park")
}
