package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAGameGoesOnFromABackupThatIsRestoredAfterAKill(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(1, 1), "recess.db")
	pathOf := func(name string) string { return filepath.Join(c.dir, name) }
	const noWebsite = "HTTP_ADDR=" // whose port, in the game's link, would change at the restart
	bot, ada := c.start(noWebsite), c.student(0)
	must(t, ada.run(t.Context(), "/guess"))
	must(t, ada.press(t.Context(), "Yes"))
	backedUp := ada.view.Text()

	launch(t, c.dir, nil, "backup", "copy.db").awaitExit(0)
	again := launch(t, c.dir, nil, "backup", "copy.db")
	again.awaitLog("copy.db exists already")
	again.awaitExit(1)
	must(t, ada.press(t.Context(), "No"))
	bot.kill()

	must(t, os.Rename(pathOf("copy.db"), pathOf("recess.db")))
	withStaleLog := c.launch()
	withStaleLog.awaitLog("recess.db-wal is left from the database that it replaced")
	withStaleLog.awaitExit(1)
	must(t, os.Remove(pathOf("recess.db-wal")))
	must(t, os.Remove(pathOf("recess.db-shm")))
	c.start(noWebsite)
	must(t, ada.press(t.Context(), "Yes")) // a button that is newer than the backup only redraws
	if !strings.HasSuffix(ada.view.Text(), backedUp) {
		t.Errorf("want:\n%s\ngot:\n%s", backedUp, ada.view.Text())
	}
}
