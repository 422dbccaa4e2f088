package e2e

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"recess/internal/store/storetest"
)

func TestTheMetricsFollowPlay(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(3, 3), storetest.URL(t))
	bot := c.start(quickPets("METRICS_ADDR=127.0.0.1:0", "HTTP_ADDR=")...)
	web, address := newBrowser(t), regexp.MustCompile(`http://\S+/metrics`).FindString(bot.log())
	awaitMetrics := func(lines ...string) {
		t.Helper()
		for _, line := range lines {
			await(t, line, func() bool {
				_, body := web.visit(http.MethodGet, address, nil)
				return regexp.MustCompile(`(?m)^` + line + `$`).MatchString(body)
			})
		}
	}

	for n := range 3 {
		must(t, c.student(n).run(t.Context(), "/guess"))
	}
	ada := c.student(0)
	must(t, ada.run(t.Context(), "/guess"))
	must(t, ada.press(t.Context(), "Quit"))
	awaitMetrics(
		"recess_acknowledgement_seconds_count 5", "recess_live_sessions 2", "recess_pending_alerts 0",
		"recess_gateway_connected 1", "recess_errors_total 0", `recess_pet_tick_seconds_count [1-9]\d*`,
	)
	status, body := web.visit(http.MethodGet, strings.TrimSuffix(address, "metrics")+"healthz", nil)
	if status != http.StatusOK {
		t.Errorf("got %d %s", status, body)
	}

	c.exec(`INSERT INTO pet_servers (guild_id, behind, paused_at, paused_by_ta) VALUES ('1', 0, 0, TRUE);
		INSERT INTO pet_owners (user_id, guild_id, alerts) VALUES ('2', '1', 'dm');
		INSERT INTO pet_alerts (id, guild_id, user_id, tick) VALUES ('held', '1', '2', 0); DROP TABLE gardens`)
	if c.student(1).run(t.Context(), "/garden new Yard 12 8") == nil {
		t.Error("a garden was made with no table to keep it")
	}
	awaitMetrics("recess_pending_alerts 1", `recess_errors_total [1-9]\d*`)
}
