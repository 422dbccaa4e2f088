package pets

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"
)

func alwaysOnline() bool { return true }

func skipCheck(context.Context) {}

func TestACrashInMidSendRepeatsTheAlertOnlyWhileThatIsSafe(t *testing.T) {
	for _, c := range []struct {
		posting bool
		down    time.Duration
		sends   int
	}{
		{posting: true, down: time.Second, sends: 1},
		{posting: true, down: repeatWindow, sends: 1},
		{posting: true, down: repeatWindow + time.Second, sends: 0},
		{posting: false, down: time.Hour, sends: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := newTestStore(t, 96)
			s.adopt(ada(), "tiger", "a")
			s.ticks(41)
			crashed := &alertSender{Store: s.Store}
			interrupted, _, err := crashed.takeNext(s.ctx)
			s.must(err)
			if c.posting {
				_, err := crashed.beginSend(s.ctx, *interrupted)
				s.must(err)
			}

			time.Sleep(c.down)
			sent := make(inbox, 2)
			go s.runAlertSender(s.ctx, sent, alwaysOnline, slog.New(slog.DiscardHandler))
			synctest.Wait()
			if len(sent) != c.sends || c.sends == 1 && (<-sent).ID != interrupted.row.id {
				t.Errorf("want %+v, with the same id", c)
			}
		})
	}
}

func TestACopyThatIsOfflineTakesNoTimeFromOneThatIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newTestStore(t, 96)
		s.adopt(ada(), "tiger", "a")
		go s.runClock(s.ctx, alwaysOnline, skipCheck, slog.New(slog.DiscardHandler))
		time.Sleep(2 * time.Second)
		go s.runClock(s.ctx, func() bool { return false }, skipCheck, slog.New(slog.DiscardHandler))
		time.Sleep(10 * time.Minute)
		if now := s.household(ada()).Clock.Now; now != 10 {
			t.Errorf("tick %d after ten minutes", now)
		}
	})
}

func TestAMachineTakesOverAtTheRightRateFromOneWhoseClockDiffers(t *testing.T) {
	for _, skew := range []time.Duration{-time.Hour, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			s := newTestStore(t, 96)
			s.adopt(ada(), "tiger", "a")
			s.exec(`UPDATE pet_clock SET counted_at = $1`, time.Now().Add(skew).UnixNano())
			go s.runClock(s.ctx, alwaysOnline, skipCheck, slog.New(slog.DiscardHandler))
			time.Sleep(10 * time.Minute)
			synctest.Wait()
			if s.household(ada()).Clock.Now != 10 {
				t.Errorf("%v: tick %d after ten minutes", skew, s.household(ada()).Clock.Now)
			}
		})
	}
}

func TestACrashLosesLittleOfTheTickUnderWay(t *testing.T) {
	atRiskByTick := map[time.Duration]time.Duration{time.Second: time.Second / 10, 30 * time.Minute: 15 * time.Second}
	for tick, atRisk := range atRiskByTick {
		synctest.Test(t, func(t *testing.T) {
			s := newTestStore(t, 96)
			s.restart(Options{Tick: tick, StarveTicks: 96})
			go s.runClock(s.ctx, alwaysOnline, skipCheck, slog.New(slog.DiscardHandler))
			for up := tick / 37; up < tick; up += tick / 37 {
				time.Sleep(tick / 37)
				synctest.Wait()
				saved, err := s.processDuePets(s.ctx)
				s.must(err)
				if saved.elapsed > up || saved.elapsed < up-atRisk {
					t.Fatalf("%v is saved after %v", saved.elapsed, up)
				}
			}
		})
	}
}
