package web_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"path"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestALinkSurvivesLooksAndMistakesAndWorksOnce(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		link, bob := c.Student(2).AccountLink(), c.Browser()
		bob.Get(link).Shows("Create your account", "not your Discord password")
		for want, fields := range map[string][2]string{
			"12 to 256 characters, and that one has 11":  {"bob", "elevenchars"},
			"12 to 256 characters, and that one has 257": {"bob", strings.Repeat("é", 257)},
			"same as the username":                       {"Robert Tables", " robert tables"},
			"too easy to guess, because it is a common":  {"bob", "password1234"},
			"because it is built on your username":       {"Quixwell", "quixwell1234"},
			"Someone else has that username":             {" ADA ", password},
			"A username can have at most 32":             {strings.Repeat("b", 33), password},
			"A username needs at least one visible":      {" \u200b", password},
			"That username holds a line break":           {"b\x00b", password},
		} {
			bob.Post(link, "username", fields[0], "password", fields[1]).Is(http.StatusBadRequest, want, "Create your account").Lacks(fields[1])
		}
		bob.Post(link, "username", "bob", "password", password).LeadsTo("/")
		bob.Get("/").Shows("bob", "CS 101")

		c.Browser().Get(link).Is(http.StatusGone, "/account")
		c.Browser().Post(link, "username", "eve", "password", "another password").Is(http.StatusGone)
		logIn(c.Browser(), "bob", password).LeadsTo("/")
	})
}

func TestALinkThatIsSentManyTimesAtOnceWorksOnce(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		link := c.Student(2).AccountLink()
		var worked atomic.Int64
		var all sync.WaitGroup
		for _, name := range []string{"a", "b", "c", "d"} {
			all.Go(func() {
				if c.Browser().Post(link, "username", name, "password", password).Code == http.StatusSeeOther {
					worked.Add(1)
				}
			})
		}
		if all.Wait(); worked.Load() != 1 {
			c.t.Errorf("it worked %d times", worked.Load())
		}
	})
}

func TestALinkEndsAfter15MinutesOrWithTheNextOne(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		older, newer := c.ada.AccountLink(), c.ada.AccountLink()
		c.web.Get(older).Is(http.StatusGone)
		<-time.After(15*time.Minute - time.Second)
		c.web.Get(newer).Shows("Reset your password")
		<-time.After(time.Second)
		c.web.Get(newer).Is(http.StatusGone)
		c.web.Post(newer, "username", "ada", "password", "another password").Is(http.StatusGone)
		c.web.Get("/").Shows("Ada")
	})
}

func TestAResetLogsOutEverywhere(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		bob, link := c.Student(2).SignUp("bob", password), c.ada.AccountLink()
		c.web.Get("/").Shows("Ada") // asking for a link changes nothing
		c.Browser().Post(link, "username", "ada", "password", "another password").LeadsTo("/")
		c.web.Get("/").LeadsTo("/login")
		bob.Get("/").Shows("bob")
		logIn(c.web, "ada", password).Is(http.StatusUnauthorized)
		logIn(c.web, "ada", "another password").LeadsTo("/")
	})
}

func TestSpellingsOfAUsernameAndOfAPassword(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		const composed = " caf\u00e9 au lait 12 "
		c.Student(2).SignUp("  Zo\u00eb ", composed)
		logIn(c.Browser(), " ZOE\u0308\t", " cafe\u0301 au lait \uff11\uff12 ").LeadsTo("/")
		logIn(c.Browser(), "Zoë", strings.TrimSpace(composed)).Is(http.StatusUnauthorized)
		logIn(c.Browser(), "Zoë", strings.ToUpper(composed)).Is(http.StatusUnauthorized)

		longest := "🦊🌵🚲🎻🍋🧭🐙🏰🧊🎈🪁🥨" + strings.Repeat("🐯", 244)
		c.web.Post("/password", "current", password, "password", longest).LeadsTo("/password?changed")
		logIn(c.Browser(), "ada", longest[:len(longest)-4]+"🐱").Is(http.StatusUnauthorized)
		c.web.Post("/password", "username", "Ada", "current", longest, "password", longest).LeadsTo("/password?changed")
	})
}

func TestAnUnknownNameIsRefusedAndThrottledJustAsAWrongPasswordIs(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		for try := range 6 {
			known, unknown := logIn(c.Browser(), "ada", "wrong"), logIn(c.Browser(), "eve", "wrong")
			want := map[bool]int{true: http.StatusUnauthorized, false: http.StatusTooManyRequests}[try < 5]
			if known.Is(want).Body.String() != strings.ReplaceAll(unknown.Is(want).Body.String(), `"eve"`, `"ada"`) || !reflect.DeepEqual(known.Header(), unknown.Header()) {
				c.t.Fatalf("try %d tells them apart:\n%s\n%s", try, known.Body, unknown.Body)
			}
		}
		logIn(c.Browser(), "\xff\x00<script>", "").Is(http.StatusUnauthorized, "username or password is wrong").Lacks("<script>")
	})
}

func TestTheThrottleNeverLocksAStudentOut(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.Student(2).SignUp("bob", password)
		guess := func(times int) {
			for i := range times {
				eve := c.Browser()
				eve.Address = fmt.Sprintf("198.51.100.%d:1", i)
				logIn(eve, strings.Repeat(" ", i)+"ADA", "wrong")
			}
		}
		guess(50)
		if wait := logIn(c.Browser(), "ada", password).Is(http.StatusTooManyRequests, "/account").Header().Get("Retry-After"); wait != "60" {
			c.t.Errorf("Retry-After is %q", wait)
		}
		c.web.Get("/").Shows("Ada")
		logIn(c.Browser(), "bob", password).LeadsTo("/")

		<-time.After(time.Minute)
		for range 3 { // a right password costs nothing
			logIn(c.Browser(), "ada", password).LeadsTo("/")
		}

		guess(2)
		logIn(c.Browser(), "ada", password).Is(http.StatusTooManyRequests)
		c.ada.SignUp("ada", "another password").Get("/").Shows("CS 101")
		logIn(c.Browser(), "ada", "another password").LeadsTo("/")
	})
}

// guessesAt uses up the allowance of a username.
func (c class) guessesAt(username string) {
	c.t.Helper()
	for range 5 {
		logIn(c.Browser(), username, "wrong")
	}
	logIn(c.Browser(), username, password).Is(http.StatusTooManyRequests)
}

func TestABrowserThatHasLoggedInBeforeHasItsOwnAllowance(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		phone := c.Browser()
		logIn(phone, "ada", password)
		c.web.Post("/logout")
		c.RestartAfter(30 * 24 * time.Hour)
		c.guessesAt("ada")
		for range 4 {
			logIn(c.web, "ada", "a typo").Is(http.StatusUnauthorized)
		}
		logIn(c.web, "ada", password).LeadsTo("/")

		logIn(c.web, "ada", "a typo").Is(http.StatusUnauthorized)
		logIn(c.web, "ada", password).Is(http.StatusTooManyRequests)
		logIn(phone, "ada", password).LeadsTo("/")
		phone.Post("/password", "current", password, "password", "another password").LeadsTo("/password?changed")

		// A new password forgets the other browsers, as one of them may be a thief's.
		<-time.After(time.Hour)
		c.guessesAt("ada")
		logIn(c.web, "ada", "another password").Is(http.StatusTooManyRequests)
		logIn(phone, "ada", "another password").LeadsTo("/")
	})
}

func TestABrowserIsKnownOnlyToTheAccountsThatUsedIt(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		bobs, lab := c.Student(2).SignUp("bob", password), c.web
		logIn(lab, "bob", password).LeadsTo("/")
		c.guessesAt("ada")
		c.guessesAt("bob")
		logIn(bobs, "ada", password).Is(http.StatusTooManyRequests)
		logIn(lab, "ada", password).LeadsTo("/")
		logIn(lab, "bob", password).LeadsTo("/")
	})
}

func TestALoginFromBeforeStampsMakesItsBrowserKnown(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		clear(c.web.Others)
		c.web.Get("/").Shows("Ada")
		c.web.Post("/logout")
		c.guessesAt("ada")
		logIn(c.web, "ada", password).LeadsTo("/")
	})
}

func TestAnAddressIsThrottledAsItsTrustedProxyReportsIt(t *testing.T) {
	if testing.Short() {
		t.Skip("it hashes 150 passwords")
	}
	inClass(t, bottest.Options{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}}, func(c class) {
		from := func(forwarded string) *bottest.Browser {
			b := c.Browser()
			b.Header.Set("X-Forwarded-For", forwarded)
			return b
		}
		for i := range 150 {
			logIn(from(fmt.Sprintf("10.0.0.%d, 203.0.113.7", i)), fmt.Sprint("student", i), "wrong").Is(http.StatusUnauthorized)
		}
		logIn(from("203.0.113.7"), "ada", password).Is(http.StatusTooManyRequests)
		c.web.Header.Set("X-Forwarded-For", "203.0.113.7")
		logIn(c.web, "ada", password).LeadsTo("/") // her own browser does not share the campus's allowance
		logIn(from("203.0.113.8"), "ada", password).LeadsTo("/")
	})
}

func TestALoginEndsOnTheServer(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		copyOf := func(b *bottest.Browser) *bottest.Browser {
			thief := c.Browser()
			thief.Cookie = b.Cookie
			thief.Get("/").Shows("Ada")
			return thief
		}
		beforeLogin := copyOf(c.web)
		logIn(c.web, "ada", password).LeadsTo("/")
		beforeLogin.Get("/").LeadsTo("/login")

		phone := c.Browser()
		logIn(phone, "ada", password)
		c.web.Get("/logout").Is(http.StatusMethodNotAllowed)
		beforeLogout := copyOf(c.web)
		if c.web.Post("/logout").LeadsTo("/login"); c.web.Cookie != nil {
			c.t.Error("the cookie stayed")
		}
		beforeLogout.Get("/").LeadsTo("/login")

		c.RestartAfter(14*24*time.Hour - time.Second)
		phone.Get("/").Shows("Ada")
		<-time.After(time.Second)
		phone.Get("/").LeadsTo("/login")
	})
}

func TestChangingThePasswordNeedsTheOldOneAndEndsTheOtherLogins(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		phone := c.Browser()
		logIn(phone, "ada", password)
		c.web.Post("/password", "password", "another password").Is(http.StatusForbidden, "current password is wrong")
		c.web.Post("/password", "current", password, "password", "short").Is(http.StatusBadRequest, "12 to 256")
		c.web.Post("/password", "current", password, "password", "123456789012").Is(http.StatusBadRequest, "too easy to guess", "not your Discord password")
		c.web.Post("/password", "current", password, "password", "another password").LeadsTo("/password?changed")
		c.web.Get("/password?changed").Shows("is changed")
		phone.Get("/").LeadsTo("/login")
		logIn(phone, "ada", password).Is(http.StatusUnauthorized)

		for range 5 {
			c.web.Post("/password", "current", "wrong", "password", password).Is(http.StatusForbidden)
		}
		c.web.Post("/password", "current", "another password", "password", password).Is(http.StatusTooManyRequests)
	})
}

func TestNoSecretIsStoredExportedOrLogged(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		link := c.ada.AccountLink()
		var stored string
		err := c.DB().QueryRowContext(c.t.Context(), `
			SELECT password_hash || ' ' || l.token_hash || ' ' || k.token_hash FROM accounts, account_logins l, account_links k`).Scan(&stored)
		if err != nil {
			c.t.Fatal(err)
		}
		export := string(c.ada.Type("/privacy export").Files[0].Data)
		for hash := range strings.FieldsSeq(stored) {
			if strings.Contains(export, hash) || !strings.Contains(export, `"Ada"`) {
				c.t.Errorf("the export is:\n%s", export)
			}
		}

		if _, err := c.DB().ExecContext(c.t.Context(), `DROP TABLE account_logins`); err != nil {
			c.t.Fatal(err)
		}
		c.web.Post(link, "username", "ada", "password", password).Is(http.StatusInternalServerError, "Sorry").Lacks("account_logins")
		c.web.Get("/").Is(http.StatusInternalServerError)
		c.web.Get(link).Shows("Reset your password")
		logged := c.TakeProblems()
		for _, secret := range []string{password, path.Base(link), c.web.Cookie.Value} {
			if strings.Contains(stored+logged, secret) || strings.Count(logged, "page failed") != 2 {
				c.t.Errorf("look for %q in:\n%s\n%s", secret, stored, logged)
			}
		}
	})
}

func TestPrivacyDeleteEndsTheAccount(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		link := c.ada.AccountLink()
		c.ada.Press(c.ada.Type("/privacy delete").Shows("website"), "Delete")
		c.web.Get("/").LeadsTo("/login")
		c.web.Get(link).Is(http.StatusGone)
		logIn(c.web, "ada", password).Is(http.StatusUnauthorized)
		c.Student(2).SignUp("ada", password)
	})
}

func TestAnAccountLastsAYearFromItsLastLogin(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.Student(2).Type("/account") // and never opens the link
		for range 2 {
			c.RestartAfter(364 * 24 * time.Hour)
			synctest.Wait()
			logIn(c.web, "ada", password).LeadsTo("/")
			c.web.Get("/").Shows("CS 101")
		}
		if n := c.Rows("account_servers"); n != 1 {
			c.t.Errorf("%d servers are remembered, want Ada's alone", n)
		}
		c.RestartAfter(365 * 24 * time.Hour)
		synctest.Wait()
		logIn(c.web, "ada", password).Is(http.StatusUnauthorized)
	})
}
