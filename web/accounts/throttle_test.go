package accounts

import (
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnAddressMayFailFarMoreOftenThanAName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		throttle, err := newThrottle()
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range []struct{ class, same, other string }{
			{"192.0.2.1", "192.0.2.1", "192.0.2.2"},
			{"2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"},
		} {
			failures := 0
			for ; failures < 1000; failures++ {
				a := attempt{username: strings.Repeat("x", failures), from: netip.MustParseAddr(c.class)}
				if throttle.check(a) != nil {
					break
				}
				throttle.recordFailure(a)
			}
			isStopped := func(addr string) bool {
				return throttle.check(attempt{username: "ada", from: netip.MustParseAddr(addr)}) != nil
			}
			if failures != 150 {
				t.Errorf("%s was stopped after %d failures", c.class, failures)
			}
			if !isStopped(c.same) || isStopped(c.other) {
				t.Errorf("failures at %s should stop %s, and not %s", c.class, c.same, c.other)
			}
			<-time.After(2 * time.Second)
			if isStopped(c.same) {
				t.Errorf("%s is still stopped", c.class)
			}
		}
	})
}
