package draw

import (
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestEncodingWaitsRatherThanTakeTheLastCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, encoders := range map[int]int{1: 1, 2: 1, 4: 3} {
		runtime.GOMAXPROCS(cores)
		synctest.Test(t, func(t *testing.T) {
			var pool Pool
			var release func()
			for range encoders {
				release = pool.waitForCore()
			}
			var encoded atomic.Int32
			for range 2 {
				go func() {
					if _, err := pool.Canvas(1, 1).PNG(); err == nil {
						encoded.Add(1)
					}
				}()
			}
			synctest.Wait()
			if encoded.Load() != 0 {
				t.Errorf("on %d cores, more than %d were encoded at once", cores, encoders)
			}
			release()
			synctest.Wait()
			if encoded.Load() != 2 {
				t.Errorf("on %d cores, %d of the 2 waiting were encoded", cores, encoded.Load())
			}
		})
	}
}

func TestOnlyTwoPicturesForEachCoreAreBegunAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pool Pool
		var done func()
		for range 2 * runtime.GOMAXPROCS(0) {
			done = pool.WaitForTurn()
		}
		var begun atomic.Bool
		go func() {
			pool.WaitForTurn()
			begun.Store(true)
		}()
		synctest.Wait()
		if begun.Load() {
			t.Error("one picture too many was begun")
		}
		done()
		synctest.Wait()
		if !begun.Load() {
			t.Error("a free turn was not taken")
		}
	})
}
