package pets

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"
)

func always() bool { return true }

func noCheck(context.Context) {}

func TestACrashInMidSendRepeatsTheAlertOnlyWhileThatIsSafe(t *testing.T) {
	for _, c := range []struct {
		posting bool
		down    time.Duration
		sends   int
	}{{true, time.Second, 1}, {true, repeatWindow, 1}, {true, repeatWindow + time.Second, 0}, {false, time.Hour, 1}} {
		synctest.Test(t, func(t *testing.T) {
			k := newKennel(t, 96)
			k.adopt(ada(), "tiger", "a")
			k.ticks(41)
			crashed := &courier{Store: k.Store}
			cutOff, _, err := crashed.take(k.ctx)
			if k.must(err); c.posting {
				_, err := crashed.handOver(k.ctx, *cutOff)
				k.must(err)
			}

			time.Sleep(c.down)
			sent := make(inbox, 2)
			go k.runCourier(k.ctx, sent, always, slog.New(slog.DiscardHandler))
			synctest.Wait()
			if len(sent) != c.sends || c.sends == 1 && (<-sent).ID != cutOff.row.id {
				t.Errorf("want %+v, with the same id", c)
			}
		})
	}
}

func TestACopyThatIsOfflineTakesNoTimeFromOneThatIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := newKennel(t, 96)
		k.adopt(ada(), "tiger", "a")
		go k.runClock(k.ctx, always, noCheck, slog.New(slog.DiscardHandler))
		time.Sleep(2 * time.Second)
		go k.runClock(k.ctx, func() bool { return false }, noCheck, slog.New(slog.DiscardHandler))
		time.Sleep(10 * time.Minute)
		if now := k.household(ada()).Clock.Now; now != 10 {
			t.Errorf("tick %d after ten minutes", now)
		}
	})
}

func TestAMachineTakesOverAtTheRightRateFromOneWhoseClockDiffers(t *testing.T) {
	for _, skew := range []time.Duration{-time.Hour, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			k := newKennel(t, 96)
			k.adopt(ada(), "tiger", "a")
			k.exec(`UPDATE pet_clock SET counted_at = $1`, time.Now().Add(skew).UnixNano())
			go k.runClock(k.ctx, always, noCheck, slog.New(slog.DiscardHandler))
			time.Sleep(10 * time.Minute)
			if synctest.Wait(); k.household(ada()).Clock.Now != 10 {
				t.Errorf("%v: tick %d after ten minutes", skew, k.household(ada()).Clock.Now)
			}
		})
	}
}

func TestACrashLosesLittleOfTheTickUnderWay(t *testing.T) {
	for tick, atRisk := range map[time.Duration]time.Duration{time.Second: time.Second / 10, 30 * time.Minute: 15 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			k := newKennel(t, 96)
			k.restart(Options{Tick: tick, StarveTicks: 96})
			go k.runClock(k.ctx, always, noCheck, slog.New(slog.DiscardHandler))
			for up := tick / 37; up < tick; up += tick / 37 {
				time.Sleep(tick / 37)
				synctest.Wait()
				saved, err := k.settle(k.ctx)
				if k.must(err); saved.elapsed > up || saved.elapsed < up-atRisk {
					t.Fatalf("%v is saved after %v", saved.elapsed, up)
				}
			}
		})
	}
}
