package accounts

import (
	"context"
	"errors"
	"net/netip"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/argon2"
)

func TestAHashCarriesOWASPsParametersAndASaltOfItsOwn(t *testing.T) {
	first, second := hashOf("correct horse").String(), hashOf("correct horse").String()
	if !strings.HasPrefix(first, "$argon2id$v=19$m=19456,t=2,p=1$") || first == second {
		t.Errorf("got %s and %s", first, second)
	}
}

func TestAHashIsCheckedWithTheParametersThatItWasStoredWith(t *testing.T) {
	salt := []byte("sixteen bytes...")
	stored := passwordHash{memoryKiB: 64, passes: 3, lanes: 2, salt: salt, key: argon2.IDKey([]byte("secret"), salt, 3, 64, 2, 24)}
	read, err := parseHash(stored.String())
	if err != nil || !read.matches("secret") || read.matches("Secret") || read.matches("secret ") {
		t.Errorf("%s: %v", stored, err)
	}
}

func TestADamagedHashIsAnErrorAndNeverAMatch(t *testing.T) {
	for _, text := range []string{"", "secret", "$argon2id$v=19$m=64,t=1,p=1$c2FsdA$", "$argon2id$v=19$m=64,t=0,p=1$c2FsdA$a2V5", "$argon2i$v=19$m=64,t=1,p=1$c2FsdA$a2V5"} {
		if _, err := parseHash(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestHowLongAPasswordMayBe(t *testing.T) {
	for password, good := range map[string]bool{
		strings.Repeat("a", 11): false, strings.Repeat("a", 12): true, strings.Repeat("a", 256): true, strings.Repeat("a", 257): false,
		strings.Repeat("🐯", 11): false, strings.Repeat("🐯", 256): true, strings.Repeat(" ", 12): true, "tab\tnul\x00line\n": true,
		strings.Repeat("e\u0301", 11): false, strings.Repeat("e\u0301", 256): true,
		"\ufdfa":       false, // 18 characters in NFKC
		"Ada Lovelace": false, " ADA LOVELACE ": false, "Ada Lovelace 2": true,
	} {
		if err := checkPassword(password, "ada lovelace"); (err == nil) != good {
			t.Errorf("%.20q: %v", password, err)
		}
	}
}

func TestAWeakPasswordIsRefusedWithItsReason(t *testing.T) {
	for reason, passwords := range map[string][]string{
		"a common password": {"password1234", "123456789012", "P@ssw0rd2026", "ｐａｓｓｗｏｒｄ１２３４", "iloveyou1234"},
		"repeats itself":    {strings.Repeat(" ", 12), strings.Repeat("ab", 128), strings.Repeat("🐯", 12), "парольпароль", strings.Repeat("\n", 12)},
		"a run":             {"abcdefghijkl", "абвгдежзийкл"},
		"the keyboard":      {"wertyuiop[]\\"},
		"your username":     {"Zoë Quixwell 1", "ZOËQUIXWELL2026", "quixwell1234", "Recess123456", "discord12345"},
	} {
		for _, password := range passwords {
			if err := checkStrength(password, "Zoë Quixwell"); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("%.20q: got %v, want %q", password, err, reason)
			}
		}
	}
	for _, password := range []string{"purple tiger lamp", "kT9#vq2LxW0p", "我的密码是一只蓝色的大象啊", "синий слон ест чай", "quixwell eats nine lamps"} {
		if err := checkStrength(password, "Zoë Quixwell"); err != nil {
			t.Errorf("%q: %v", password, err)
		}
	}
}

func BenchmarkStrength(b *testing.B) {
	// Each of these symbols can stand for a letter, and zxcvbn tries every reading.
	slowest := strings.Repeat("4@8({[<3691!|70$5+%2", 12)
	for name, password := range map[string]string{"usual": password, "slowest": slowest} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_ = checkStrength(password, "ada")
			}
		})
	}
}

func TestTheQueueBoundsWhatRunsWhatWaitsAndForHowLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, release := newQueue(), make(chan struct{})
		var started, turnedAway atomic.Int64
		var all sync.WaitGroup
		for i := range mostWaiting + 7 {
			all.Go(func() {
				if errors.Is(q.run(t.Context(), strconv.Itoa(i), func() error { started.Add(1); <-release; return nil }), ErrBusy) {
					turnedAway.Add(1)
				}
			})
		}
		synctest.Wait()
		running := started.Load()
		if running < 1 || running > 4 || running > 1 && int(running) > runtime.GOMAXPROCS(0)/2 || turnedAway.Load() != 7 {
			t.Errorf("%d are running, and %d were turned away", running, turnedAway.Load())
		}
		<-time.After(longestWait + time.Second)
		if turnedAway.Load() != mostWaiting+7-running {
			t.Errorf("%d were turned away in the end", turnedAway.Load())
		}
		gone, cancel := context.WithCancel(t.Context())
		cancel()
		if err := q.run(gone, "", func() error { return nil }); !errors.Is(err, context.Canceled) {
			t.Errorf("for a browser that has gone: %v", err)
		}
		close(release)
		all.Wait()
	})
}

func TestOneUserCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue()
		hash := func() error { <-time.After(time.Second); return nil }
		var flood sync.WaitGroup
		for range mostWaiting {
			flood.Go(func() { _ = q.run(t.Context(), "eve", hash) })
		}
		synctest.Wait()
		start := time.Now()
		if err := q.run(t.Context(), "ada", hash); err != nil || time.Since(start) > 2*time.Second {
			t.Errorf("after %v: %v", time.Since(start), err)
		}
		if flood.Wait(); len(q.busy) > 0 {
			t.Errorf("%d lines are left", len(q.busy))
		}
	})
}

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
				throttle.failed(a)
			}
			from := func(addr string) error {
				return throttle.check(attempt{username: "ada", from: netip.MustParseAddr(addr)})
			}
			if failures != 150 || from(c.same) == nil || from(c.other) != nil {
				t.Errorf("%s was stopped after %d, with %v beside it and %v elsewhere", c.class, failures, from(c.same), from(c.other))
			}
			if <-time.After(2 * time.Second); from(c.same) != nil {
				t.Errorf("%s is still stopped", c.class)
			}
		}
	})
}
