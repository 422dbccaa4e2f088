package moderation

import (
	"strings"
	"testing"

	"recess/internal/store/storetest"
)

func TestAMemberIsHiddenButLongerWordsAreNot(t *testing.T) {
	for _, c := range []struct{ username, text, want string }{
		{"ada", "<@21>, <@!21> and 21", "X, X and X"},
		{"ada", "<@210> <@121> 2100", "<@210> <@121> 2100"},
		{"ada", "Ada ada @ADA's (ada)", "X X X's (X)"},
		{"ada", "Canada adapts ada_2 adaé", "Canada adapts ada_2 adaé"},
		{"ada", "和ada吵架", "和X吵架"},
		{"a.b", "a.b axb", "X axb"},
		{"member", "member and X", "X and X"},
		{"", "ada and <@21>", "ada and X"},
	} {
		expand := strings.NewReplacer("X", Forgotten).Replace
		if got := newMemberNames("21", c.username).hide(expand(c.text)); got != expand(c.want) {
			t.Errorf("%q in %q: got %q", c.username, c.text, got)
		}
	}
}

func TestFindingMentionsReadsOnlyTheEntriesThatHaveOne(t *testing.T) {
	db := storetest.Open(t, storetest.MigratedFile(t))
	plan := storetest.Plan(t, db, `SELECT * FROM mod_log WHERE `+whereMentioned, "21")
	if !strings.Contains(plan, "mod_log_with_mentions") {
		t.Errorf("the plan is:\n%s", plan)
	}
}
