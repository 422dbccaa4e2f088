package cache_test

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"recess/internal/cache"
)

func byLength(budget int) *cache.Cache[string] {
	return cache.New(budget, func(s string) int { return len(s) })
}

func TestItDropsWhatWasUsedLongestAgoToStayInItsBudget(t *testing.T) {
	c := byLength(6)
	var made []string
	for key := range strings.FieldsSeq("aa bb cc aa ddd aa cc too-large aa") {
		got, err := c.Get(key, func() (string, error) {
			made = append(made, key)
			return key, nil
		})
		if err != nil {
			t.Fatal(err)
		}
		if got != key || c.Stats().Used > 6 {
			t.Fatalf("%s: got %q, with %+v", key, got, c.Stats())
		}
	}
	want := cache.Stats{Hits: 3, Misses: 6, Entries: 2, Used: 4, Budget: 6}
	if got := strings.Join(made, " "); got != "aa bb cc ddd cc too-large" || c.Stats() != want {
		t.Errorf("it made %s, and has %+v", got, c.Stats())
	}
}

func TestCallersShareOneCreateCallThatHoldsUpNoOtherKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, release := byLength(9), make(chan struct{})
		var callers sync.WaitGroup
		for range 10 {
			callers.Go(func() {
				if got, _ := c.Get("slow", func() (string, error) { <-release; return "slow", nil }); got != "slow" {
					t.Errorf("got %q", got)
				}
			})
			if c.Stats().Misses == 0 {
				synctest.Wait()
			}
		}
		_, _ = c.Get("x", func() (string, error) { return "x", nil })
		close(release)
		callers.Wait()
		if got := c.Stats(); got.Used != 5 || got.Hits != 9 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAFailureIsNotKept(t *testing.T) {
	c, failure := byLength(9), errors.New("failed")
	if _, err := c.Get("key", func() (string, error) { return "half", failure }); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	func() {
		defer func() { _ = recover() }()
		_, _ = c.Get("key", func() (string, error) { panic("failed") })
	}()
	got, err := c.Get("key", func() (string, error) { return "whole", nil })
	if err != nil {
		t.Fatal(err)
	}
	if got != "whole" || c.Stats().Used != 5 {
		t.Errorf("got %q, with %+v", got, c.Stats())
	}
}
