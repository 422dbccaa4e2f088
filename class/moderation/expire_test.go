package moderation

import (
	"context"
	"database/sql"
	"sync/atomic"
	"testing"

	"recess/internal/store/storetest"
)

type resumedPets struct {
	Clock
	times atomic.Int32
}

func (p *resumedPets) ResumeOwner(context.Context, *sql.Tx, string, string) error {
	p.times.Add(1)
	return nil
}

func TestAMuteThatTwoProcessesFindOverdueEndsOnce(t *testing.T) {
	s, pets := storeWithRules(t, storetest.URL(t), 1), &resumedPets{}
	s.Clocks = []Clock{pets}
	if _, err := s.db.ExecContext(t.Context(), `UPDATE mod_mutes SET ends_at = 1 WHERE user_id = '7'`); err != nil {
		t.Fatal(err)
	}
	expire := func() {
		if _, err := s.EndOverdueBans(t.Context()); err != nil {
			t.Error(err)
		}
	}
	storetest.Overlap(t, s.db, "mod_mutes", expire, expire)
	if pets.times.Load() != 1 {
		t.Errorf("it ended %d times", pets.times.Load())
	}
}
