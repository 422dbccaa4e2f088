package pets

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"
)

func always() bool { return true }

type inbox chan Alert

func (i inbox) Notify(_ context.Context, alert Alert) error {
	i <- alert
	return nil
}

func TestACrashInMidSendRepeatsTheAlertOnlyWhileThatIsSafe(t *testing.T) {
	for down, repeats := range map[time.Duration]int{time.Second: 1, repeatWindow: 1, repeatWindow + time.Second: 0} {
		synctest.Test(t, func(t *testing.T) {
			k := newKennel(t, 96)
			k.adopt(ada(), "tiger", "a")
			k.ticks(41)
			cutOff, _, err := (&courier{Store: k.Store}).take(k.ctx)
			k.must(err)

			time.Sleep(down)
			sent := make(inbox, 2)
			go k.RunCourier(k.ctx, sent, always, slog.New(slog.DiscardHandler))
			synctest.Wait()
			if len(sent) != repeats || repeats == 1 && (<-sent).ID != cutOff.alert.ID {
				t.Errorf("after %v, want %d repeats with the same id", down, repeats)
			}
		})
	}
}

func TestACrashLosesLittleOfTheTickUnderWay(t *testing.T) {
	for tick, atRisk := range map[time.Duration]time.Duration{time.Second: time.Second / 10, 30 * time.Minute: 15 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			k := newKennel(t, 96)
			k.restart(Options{Tick: tick, StarveTicks: 96})
			go k.RunClock(k.ctx, always, slog.New(slog.DiscardHandler))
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
