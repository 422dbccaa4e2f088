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
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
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
			page := bob.Post(link, "username", fields[0], "password", fields[1])
			page.Is(http.StatusBadRequest, want, "Create your account").Lacks(fields[1])
		}
		bob.Post(link, "username", "bob", "password", password).LeadsTo("/")
		bob.Get("/").Shows("bob", "CS 101")

		c.Browser().Get(link).Is(http.StatusGone, "/account")
		c.Browser().Post(link, "username", "eve", "password", "another password").Is(http.StatusGone)
		logIn(c.Browser(), "bob", password).LeadsTo("/")
	})
}

func TestALinkThatIsSentManyTimesAtOnceWorksOnce(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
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
		all.Wait()
		if worked.Load() != 1 {
			c.T.Errorf("the link worked %d times", worked.Load())
		}
	})
}

func TestALinkEndsAfter15MinutesOrWithTheNextLink(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		older, newer := c.Ada.AccountLink(), c.Ada.AccountLink()
		c.Web.Get(older).Is(http.StatusGone)
		<-time.After(15*time.Minute - time.Second)
		c.Web.Get(newer).Shows("Reset your password")
		<-time.After(time.Second)
		c.Web.Get(newer).Is(http.StatusGone)
		c.Web.Post(newer, "username", "ada", "password", "another password").Is(http.StatusGone)
		c.Web.Get("/").Shows("Ada")
	})
}

func TestAResetLogsOutEverywhere(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		bob, link := c.Student(2).SignUp("bob", password), c.Ada.AccountLink()
		c.Web.Get("/").Shows("Ada") // asking for a link changes nothing
		c.Browser().Post(link, "username", "ada", "password", "another password").LeadsTo("/")
		c.Web.Get("/").LeadsTo("/login")
		bob.Get("/").Shows("bob")
		logIn(c.Web, "ada", password).Is(http.StatusUnauthorized)
		logIn(c.Web, "ada", "another password").LeadsTo("/")
	})
}

func TestSpellingsOfAUsernameAndOfAPassword(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		const composed = " caf\u00e9 au lait 12 "
		c.Student(2).SignUp("  Zo\u00eb ", composed)
		logIn(c.Browser(), " ZOE\u0308\t", " cafe\u0301 au lait \uff11\uff12 ").LeadsTo("/")
		logIn(c.Browser(), "Zoë", strings.TrimSpace(composed)).Is(http.StatusUnauthorized)
		logIn(c.Browser(), "Zoë", strings.ToUpper(composed)).Is(http.StatusUnauthorized)

		longest := "🦊🌵🚲🎻🍋🧭🐙🏰🧊🎈🪁🥨" + strings.Repeat("🐯", 244)
		c.Web.Post("/password", "current", password, "password", longest).LeadsTo("/password?changed")
		logIn(c.Browser(), "ada", longest[:len(longest)-4]+"🐱").Is(http.StatusUnauthorized)
		c.Web.Post("/password", "username", "Ada", "current", longest, "password", longest).LeadsTo("/password?changed")
	})
}

func TestAnUnknownNameIsRefusedAndThrottledJustAsAWrongPasswordIs(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for try := range 6 {
			known, unknown := logIn(c.Browser(), "ada", "wrong"), logIn(c.Browser(), "eve", "wrong")
			want := http.StatusUnauthorized
			if try >= 5 {
				want = http.StatusTooManyRequests
			}
			unknownAsAda := strings.ReplaceAll(unknown.Is(want).Body.String(), `"eve"`, `"ada"`)
			if known.Is(want).Body.String() != unknownAsAda || !reflect.DeepEqual(known.Header(), unknown.Header()) {
				c.T.Fatalf("try %d tells them apart:\n%s\n%s", try, known.Body, unknown.Body)
			}
		}
		page := logIn(c.Browser(), "\xff\x00<script>", "")
		page.Is(http.StatusUnauthorized, "username or password is wrong").Lacks("<script>")
	})
}

func TestTheThrottleNeverLocksAStudentOut(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Student(2).SignUp("bob", password)
		guess := func(times int) {
			for i := range times {
				eve := c.Browser()
				eve.Address = fmt.Sprintf("198.51.100.%d:1", i)
				logIn(eve, strings.Repeat(" ", i)+"ADA", "wrong")
			}
		}
		guess(50)
		throttled := logIn(c.Browser(), "ada", password).Is(http.StatusTooManyRequests, "/account")
		if wait := throttled.Header().Get("Retry-After"); wait != "60" {
			c.T.Errorf("Retry-After is %q", wait)
		}
		c.Web.Get("/").Shows("Ada")
		logIn(c.Browser(), "bob", password).LeadsTo("/")

		<-time.After(time.Minute)
		for range 3 { // a right password costs nothing
			logIn(c.Browser(), "ada", password).LeadsTo("/")
		}

		guess(2)
		logIn(c.Browser(), "ada", password).Is(http.StatusTooManyRequests)
		c.Ada.SignUp("ada", "another password").Get("/").Shows("CS 101")
		logIn(c.Browser(), "ada", "another password").LeadsTo("/")
	})
}

// useUpGuesses uses up the allowance of a username.
func useUpGuesses(c bottest.WebClass, username string) {
	c.T.Helper()
	for range 5 {
		logIn(c.Browser(), username, "wrong")
	}
	logIn(c.Browser(), username, password).Is(http.StatusTooManyRequests)
}

func TestABrowserThatHasLoggedInBeforeHasItsOwnAllowance(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		phone := c.Browser()
		logIn(phone, "ada", password)
		c.Web.Post("/logout")
		c.RestartAfter(30 * 24 * time.Hour)
		useUpGuesses(c, "ada")
		for range 4 {
			logIn(c.Web, "ada", "a typo").Is(http.StatusUnauthorized)
		}
		logIn(c.Web, "ada", password).LeadsTo("/")

		logIn(c.Web, "ada", "a typo").Is(http.StatusUnauthorized)
		logIn(c.Web, "ada", password).Is(http.StatusTooManyRequests)
		logIn(phone, "ada", password).LeadsTo("/")
		phone.Post("/password", "current", password, "password", "another password").LeadsTo("/password?changed")

		// A new password forgets the other browsers, as one of them may be a thief's.
		<-time.After(time.Hour)
		useUpGuesses(c, "ada")
		logIn(c.Web, "ada", "another password").Is(http.StatusTooManyRequests)
		logIn(phone, "ada", "another password").LeadsTo("/")
	})
}

func TestABrowserIsKnownOnlyToTheAccountsThatUsedIt(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		bobs, lab := c.Student(2).SignUp("bob", password), c.Web
		logIn(lab, "bob", password).LeadsTo("/")
		useUpGuesses(c, "ada")
		useUpGuesses(c, "bob")
		logIn(bobs, "ada", password).Is(http.StatusTooManyRequests)
		logIn(lab, "ada", password).LeadsTo("/")
		logIn(lab, "bob", password).LeadsTo("/")
	})
}

func TestALoggedInBrowserWithNoStampGetsOne(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		clear(c.Web.Others)
		c.Web.Get("/").Shows("Ada")
		c.Web.Post("/logout")
		useUpGuesses(c, "ada")
		logIn(c.Web, "ada", password).LeadsTo("/")
	})
}

// addAccountWithCheapHash stores an account whose password is quick to check, and matches nothing.
func addAccountWithCheapHash(c bottest.WebClass, username string) {
	c.T.Helper()
	const hash = "$argon2id$v=19$m=8,t=1,p=1$AAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAA"
	_, err := c.DB().ExecContext(c.T.Context(), `
		INSERT INTO accounts (user_id, username, username_key, password_hash, logged_in_at)
		VALUES ($1, $1, $1, $2, $3)`,
		username, hash, time.Now().UnixMilli())
	if err != nil {
		c.T.Fatal(err)
	}
}

func TestAnAddressIsThrottledAsItsTrustedProxyReportsIt(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}
	bottest.RunWebClass(t, bottest.Options{TrustedProxies: proxies}, func(c bottest.WebClass) {
		from := func(forwarded string) *bottest.Browser {
			b := c.Browser()
			b.Header.Set("X-Forwarded-For", forwarded)
			return b
		}
		for i := range 150 {
			username := fmt.Sprint("student", i)
			if i%15 != 0 { // the other names stay unknown, and each of those costs a full hash
				addAccountWithCheapHash(c, username)
			}
			guesser := from(fmt.Sprintf("10.0.0.%d, 203.0.113.7", i))
			logIn(guesser, username, "wrong").Is(http.StatusUnauthorized)
		}
		logIn(from("203.0.113.7"), "ada", password).Is(http.StatusTooManyRequests)
		c.Web.Header.Set("X-Forwarded-For", "203.0.113.7")
		logIn(c.Web, "ada", password).LeadsTo("/") // her own browser does not share the campus's allowance
		logIn(from("203.0.113.8"), "ada", password).LeadsTo("/")
	})
}

func TestALoginEndsOnTheServer(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		copyOf := func(b *bottest.Browser) *bottest.Browser {
			thief := c.Browser()
			thief.Cookie = b.Cookie
			thief.Get("/").Shows("Ada")
			return thief
		}
		beforeLogin := copyOf(c.Web)
		logIn(c.Web, "ada", password).LeadsTo("/")
		beforeLogin.Get("/").LeadsTo("/login")

		phone := c.Browser()
		logIn(phone, "ada", password)
		c.Web.Get("/logout").Is(http.StatusMethodNotAllowed)
		beforeLogout := copyOf(c.Web)
		c.Web.Post("/logout").LeadsTo("/login")
		if c.Web.Cookie != nil {
			c.T.Error("the cookie stayed")
		}
		beforeLogout.Get("/").LeadsTo("/login")

		c.RestartAfter(14*24*time.Hour - time.Second)
		phone.Get("/").Shows("Ada")
		<-time.After(time.Second)
		phone.Get("/").LeadsTo("/login")
	})
}

func TestChangingThePasswordNeedsTheOldPasswordAndEndsTheOtherLogins(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		phone := c.Browser()
		logIn(phone, "ada", password)
		c.Web.Post("/password", "password", "another password").Is(http.StatusForbidden, "current password is wrong")
		c.Web.Post("/password", "current", password, "password", "short").Is(http.StatusBadRequest, "12 to 256")
		c.Web.Post("/password", "current", password, "password", "123456789012").
			Is(http.StatusBadRequest, "too easy to guess", "not your Discord password")
		c.Web.Post("/password", "current", password, "password", "another password").LeadsTo("/password?changed")
		c.Web.Get("/password?changed").Shows("is changed")
		phone.Get("/").LeadsTo("/login")
		logIn(phone, "ada", password).Is(http.StatusUnauthorized)

		for range 5 {
			c.Web.Post("/password", "current", "wrong", "password", password).Is(http.StatusForbidden)
		}
		c.Web.Post("/password", "current", "another password", "password", password).Is(http.StatusTooManyRequests)
	})
}

func TestNoSecretIsStoredExportedOrLogged(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		link := c.Ada.AccountLink()
		var stored string
		err := c.DB().QueryRowContext(c.T.Context(), `
			SELECT password_hash || ' ' || l.token_hash || ' ' || k.token_hash
			FROM accounts, account_logins l, account_links k`).Scan(&stored)
		if err != nil {
			c.T.Fatal(err)
		}
		export := string(c.Ada.Type("/privacy export").Files[0].Data)
		for hash := range strings.FieldsSeq(stored) {
			if strings.Contains(export, hash) || !strings.Contains(export, `"Ada"`) {
				c.T.Errorf("the export is:\n%s", export)
			}
		}

		c.Exec(`DROP TABLE account_logins`)
		c.Web.Post(link, "username", "ada", "password", password).
			Is(http.StatusInternalServerError, "Sorry").Lacks("account_logins")
		c.Web.Get("/").Is(http.StatusInternalServerError)
		c.Web.Get(link).Shows("Reset your password")
		logged := c.TakeProblems()
		for _, secret := range []string{password, path.Base(link), c.Web.Cookie.Value} {
			if strings.Contains(stored+logged, secret) || strings.Count(logged, "page failed") != 2 {
				c.T.Errorf("look for %q in:\n%s\n%s", secret, stored, logged)
			}
		}
	})
}

func TestPrivacyDeleteEndsTheAccount(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		link := c.Ada.AccountLink()
		c.Ada.Press(c.Ada.Type("/privacy delete").Shows("website"), "Delete")
		c.Web.Get("/").LeadsTo("/login")
		c.Web.Get(link).Is(http.StatusGone)
		logIn(c.Web, "ada", password).Is(http.StatusUnauthorized)
		c.Student(2).SignUp("ada", password)
	})
}

func TestAnAccountLastsAYearFromItsLastLogin(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Student(2).Type("/account") // and never opens the link
		for range 2 {
			c.RestartAfter(364 * 24 * time.Hour)
			synctest.Wait()
			logIn(c.Web, "ada", password).LeadsTo("/")
			c.Web.Get("/").Shows("CS 101")
		}
		if n := c.Rows("account_servers"); n != 1 {
			c.T.Errorf("%d servers are remembered, want Ada's alone", n)
		}
		c.RestartAfter(365 * 24 * time.Hour)
		synctest.Wait()
		logIn(c.Web, "ada", password).Is(http.StatusUnauthorized)
	})
}
