package accounts

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/internal/store/storetest"
)

const password = "correct horse battery"

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func withAda(t testing.TB) *Store {
	t.Helper()
	db := storetest.Open(t, storetest.URL(t))
	s := must(NewStore(db))(t)
	must(s.UseLink(t.Context(), must(s.NewLink(t.Context(), "1", ""))(t), "ada", password))(t)
	return s
}

func loggingIn(s *Store, username string) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		return s.LogIn(ctx, username, password, Browser{})
	}
}

// whileQueued starts a request, and calls meanwhile once that is waiting for its hash.
func whileQueued(t *testing.T, s *Store, request func(context.Context) (string, error), meanwhile func()) error {
	t.Helper()
	var held int64
	for s.hashing.running.TryAcquire(1) {
		held++
	}
	result := make(chan error, 1)
	go func() {
		_, err := request(t.Context())
		result <- err
	}()
	if synctest.Wait(); len(result) > 0 {
		t.Error("it did not wait for a hash")
	}
	meanwhile()
	s.hashing.running.Release(held)
	return <-result
}

func TestAWeakPasswordThatWasSetBeforeStillLogsIn(t *testing.T) {
	s := withAda(t)
	must(s.db.ExecContext(t.Context(), `UPDATE accounts SET password_hash = $1`, hashOf("password1234").String()))(t)
	must(s.LogIn(t.Context(), "ada", "password1234", Browser{}))(t)
}

func TestAnUnknownNameCostsAHashLikeAnyOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAda(t)
		if err := whileQueued(t, s, loggingIn(s, "nobody"), func() {}); !errors.Is(err, ErrWrongPassword) {
			t.Error(err)
		}
	})
}

func TestALoginThatIsUnderWayDoesNotOutliveAReset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAda(t)
		err := whileQueued(t, s, loggingIn(s, "ada"), func() {
			must(s.db.ExecContext(t.Context(), `UPDATE accounts SET password_hash = $1`, hashOf("another password").String()))(t)
		})
		if !errors.Is(err, ErrWrongPassword) {
			t.Error(err)
		}
	})
}

func TestGuessesThatQueueTogetherAreThrottledToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAda(t)
		err := whileQueued(t, s, loggingIn(s, "ada"), func() {
			for range 5 {
				s.throttle.failed(attempt{username: "ada"})
			}
		})
		if !errors.As(err, new(ThrottledError)) {
			t.Error(err)
		}
	})
}

func TestLosingARaceForAUsernameKeepsTheLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAda(t)
		link := must(s.NewLink(t.Context(), "2", ""))(t)
		err := whileQueued(t, s, func(ctx context.Context) (string, error) { return s.UseLink(ctx, link, "Bob", password) }, func() {
			must(s.db.ExecContext(t.Context(), `UPDATE accounts SET username_key = 'bob'`))(t)
		})
		if must(s.Linked(t.Context(), link))(t); !errors.Is(err, errNameTaken) {
			t.Error(err)
		}
	})
}

func TestOneLoginTooManyEndsTheOldest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAda(t)
		var tokens []string
		for range mostLogins + 1 {
			<-time.After(time.Second)
			tx := must(s.db.BeginTx(t.Context(), nil))(t)
			tokens = append(tokens, must(addLogin(t.Context(), tx, "1"))(t))
			must(0, tx.Commit())(t)
		}
		for i, token := range tokens {
			if _, err := s.LoggedIn(t.Context(), token); (err != nil) != (i == 0) {
				t.Errorf("login %d: %v", i, err)
			}
		}
	})
}

func TestOnlyAUsersLatestServersAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAda(t)
		for i := range mostServers + 1 {
			<-time.After(time.Second)
			must(s.NewLink(t.Context(), "1", strconv.Itoa(i)))(t)
		}
		if servers := must(s.Servers(t.Context(), "1"))(t); len(servers) != mostServers || slices.Contains(servers, "0") {
			t.Errorf("got %v", servers)
		}
	})
}

func TestALoginGivesOneStampAndACookieHoldsFew(t *testing.T) {
	s := withAda(t)
	login := must(loggingIn(s, "ada")(t.Context()))(t)
	own := must(s.Stamp(t.Context(), login, ""))(t)
	others := Stamps(strings.Repeat(strings.Repeat("x", 2*stampPart)+".junk.", 100))
	if held := must(s.Stamp(t.Context(), login, others))(t); !strings.HasPrefix(string(held), string(own)) || strings.Count(string(held), ".") != mostStamps-1 {
		t.Errorf("got %s, want %s first", held, own)
	}
}

func TestOfTwoWhoTakeAUsernameAtOnceOneIsToldToPickAnother(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	var errs [2]error
	take := func(i int, userID string) func() {
		s := must(NewStore(db))(t) // as in a process of its own
		link := must(s.NewLink(t.Context(), userID, ""))(t)
		return func() { _, errs[i] = s.UseLink(t.Context(), link, "ada", password) }
	}
	storetest.Overlap(t, db, "accounts", take(0, "1"), take(1, "2"))
	if errs != [2]error{nil, errNameTaken} && errs != [2]error{errNameTaken, nil} {
		t.Errorf("got %v", errs)
	}
}
