package e2e

import (
	"strings"
	"testing"

	"recess/internal/store/storetest"
)

func TestATournamentStartsThoughTheHostsFontsCannotBeUsed(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(1, 1), storetest.URL(t))
	// The program is given no home, so it has no cache directory for an index of fonts.
	bot, organiser := c.start(), c.student(0)
	must(t, organiser.run(t.Context(), "/tournament create Cup"))
	must(t, organiser.press(t.Context(), "Add names"))
	must(t, organiser.noteOutcome(organiser.Submit(t.Context(), *organiser.last.Modal, organiser.view.ID, "李小龙\n김민준")))
	must(t, organiser.press(t.Context(), "Start"))
	bot.stop()
	if notices := organiser.messagesWith("has started"); len(notices) != 1 {
		t.Errorf("want one notice, got %+v", notices)
	}
	if strings.Count(bot.log(), "cannot use this machine's fonts") != 1 {
		t.Errorf("want one warning about fonts in:\n%s", bot.log())
	}
}
