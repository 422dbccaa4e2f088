package app

import (
	"strings"
	"testing"

	"recess/internal/store/storetest"
)

// One member's or one server's rows must be found by an index, or the cost would grow with everyone else's.
func TestPrivacyReadsNoWholeTable(t *testing.T) {
	a := openOffline(t)
	check := func(statement string, args ...any) {
		t.Helper()
		if plan := storetest.Plan(t, a.DB, statement, args...); strings.Contains(plan, "SCAN") {
			t.Errorf("%s\nreads a whole table. Add an index for it to the migration. Its plan is:\n%s",
				statement, plan)
		}
	}
	for _, feature := range a.features {
		for _, export := range feature.Tables.Exports {
			check(export.Query, "21")
		}
		if feature.Tables.HasGameQuery != "" {
			check(feature.Tables.HasGameQuery, "100", "21")
		}
		for _, table := range feature.Tables.GameData { // the plan has what goes by ON DELETE CASCADE too
			check(`DELETE FROM `+table+` WHERE guild_id = $1`, "100")
		}
	}
}
