package nimcmd_test

import (
	"os"
	"testing"

	"recess/bot/bottest"
	"recess/class"
	"recess/docs/nim/nimcmd"
)

// newRoom adds the example game and its table, which are in neither the list of games nor the migrations.
func newRoom(t *testing.T) *bottest.Room {
	t.Helper()
	room := bottest.New(t, bottest.Options{Games: []class.Opener{nimcmd.Feature}, PublicURL: "https://recess.example"})
	migration, err := os.ReadFile("../nims/migration.sql")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := room.DB().ExecContext(t.Context(), string(migration)); err != nil {
		t.Fatal(err)
	}
	return room
}
