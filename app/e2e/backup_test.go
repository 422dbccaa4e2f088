package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"recess/bot/sandbox/wire"
)

func TestAGameGoesOnFromABackupThatIsRestoredAfterAKill(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(1, 1), "recess.db", wire.Options{})
	in := func(name string) string { return filepath.Join(c.dir, name) }
	bot, ada := c.start(), c.student(0)
	must(t, ada.run(t.Context(), "/guess"))
	must(t, ada.press(t.Context(), "Yes"))
	backedUp := ada.view.Text()

	launch(t, c.dir, nil, "backup", "copy.db").exits(0)
	again := launch(t, c.dir, nil, "backup", "copy.db")
	again.says("copy.db exists already")
	again.exits(1)
	must(t, ada.press(t.Context(), "No"))
	bot.kill()

	must(t, os.Rename(in("copy.db"), in("recess.db")))
	hasty := c.launch()
	hasty.says("recess.db-wal is left from the database that it replaced")
	hasty.exits(1)
	must(t, os.Remove(in("recess.db-wal")))
	must(t, os.Remove(in("recess.db-shm")))
	c.start()
	if must(t, ada.press(t.Context(), "Yes")); !strings.HasSuffix(ada.view.Text(), backedUp) { // a button from the future only redraws
		t.Errorf("want:\n%s\ngot:\n%s", backedUp, ada.view.Text())
	}
}
