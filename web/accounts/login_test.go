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

// must unwraps a result, or fails the test: must(f())(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newStoreWithAda(t testing.TB) *Store {
	t.Helper()
	db := storetest.Open(t, storetest.URL(t))
	s := must(NewStore(db))(t)
	link := must(s.NewLink(t.Context(), "1", ""))(t)
	must(s.UseLink(t.Context(), link, "ada", password))(t)
	return s
}

// request is a call that hashes a password, and returns the token of a login.
type request func(context.Context) (string, error)

func loginRequest(s *Store, username string) request {
	return func(ctx context.Context) (string, error) {
		return s.LogIn(ctx, username, password, Browser{})
	}
}

// overwritePassword changes every stored password, with none of the usual checks.
func overwritePassword(t *testing.T, s *Store, password string) {
	t.Helper()
	must(s.db.ExecContext(t.Context(), `UPDATE accounts SET password_hash = $1`, hashPassword(password).String()))(t)
}

// runWhileQueued starts a request, and calls meanwhile once the request is waiting for its hash.
func runWhileQueued(t *testing.T, s *Store, send request, meanwhile func()) error {
	t.Helper()
	var held int64
	for s.hashing.running.TryAcquire(1) {
		held++
	}
	result := make(chan error, 1)
	go func() {
		_, err := send(t.Context())
		result <- err
	}()
	synctest.Wait()
	if len(result) > 0 {
		t.Error("it did not wait for a hash")
	}
	meanwhile()
	s.hashing.running.Release(held)
	return <-result
}

func TestAWeakPasswordThatWasSetBeforeStillLogsIn(t *testing.T) {
	s := newStoreWithAda(t)
	overwritePassword(t, s, "password1234")
	must(s.LogIn(t.Context(), "ada", "password1234", Browser{}))(t)
}

func TestAnUnknownNameCostsAHashLikeAnyOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStoreWithAda(t)
		if err := runWhileQueued(t, s, loginRequest(s, "nobody"), func() {}); !errors.Is(err, ErrWrongPassword) {
			t.Error(err)
		}
	})
}

func TestALoginThatIsUnderWayDoesNotOutliveAReset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStoreWithAda(t)
		err := runWhileQueued(t, s, loginRequest(s, "ada"), func() {
			overwritePassword(t, s, "another password")
		})
		if !errors.Is(err, ErrWrongPassword) {
			t.Error(err)
		}
	})
}

func TestGuessesThatQueueTogetherAreThrottledToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStoreWithAda(t)
		err := runWhileQueued(t, s, loginRequest(s, "ada"), func() {
			for range 5 {
				s.throttle.recordFailure(attempt{username: "ada"})
			}
		})
		if !errors.As(err, new(ThrottledError)) {
			t.Error(err)
		}
	})
}

func TestLosingARaceForAUsernameKeepsTheLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStoreWithAda(t)
		link := must(s.NewLink(t.Context(), "2", ""))(t)
		signUp := func(ctx context.Context) (string, error) { return s.UseLink(ctx, link, "Bob", password) }
		err := runWhileQueued(t, s, signUp, func() {
			must(s.db.ExecContext(t.Context(), `UPDATE accounts SET username_key = 'bob'`))(t)
		})
		must(s.AccountForLink(t.Context(), link))(t)
		if !errors.Is(err, errUsernameTaken) {
			t.Error(err)
		}
	})
}

func TestOneLoginTooManyEndsTheOldest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStoreWithAda(t)
		var tokens []string
		for range maxLogins + 1 {
			<-time.After(time.Second)
			tx := must(s.db.BeginTx(t.Context(), nil))(t)
			tokens = append(tokens, must(addLogin(t.Context(), tx, "1"))(t))
			must(0, tx.Commit())(t)
		}
		for i, token := range tokens {
			_, err := s.AccountForLogin(t.Context(), token)
			hasEnded := err != nil
			if isOldest := i == 0; hasEnded != isOldest {
				t.Errorf("login %d: %v", i, err)
			}
		}
	})
}

func TestOnlyAUsersLatestServersAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStoreWithAda(t)
		for i := range maxServers + 1 {
			<-time.After(time.Second)
			must(s.NewLink(t.Context(), "1", strconv.Itoa(i)))(t)
		}
		servers := must(s.Servers(t.Context(), "1"))(t)
		if len(servers) != maxServers || slices.Contains(servers, "0") {
			t.Errorf("got %v", servers)
		}
	})
}

func TestALoginGivesOneStampAndACookieHoldsFew(t *testing.T) {
	s := newStoreWithAda(t)
	login := must(loginRequest(s, "ada")(t.Context()))(t)
	own := must(s.AddStamp(t.Context(), login, ""))(t)
	others := Stamps(strings.Repeat(strings.Repeat("x", 2*stampPartLength)+".junk.", 100))
	held := string(must(s.AddStamp(t.Context(), login, others))(t))
	if !strings.HasPrefix(held, string(own)) || strings.Count(held, ".") != maxStamps-1 {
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
	if errs != [2]error{nil, errUsernameTaken} && errs != [2]error{errUsernameTaken, nil} {
		t.Errorf("got %v", errs)
	}
}
