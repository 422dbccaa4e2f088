package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func everyPost() []string { return append(everyMove(), "/password") }

func everyMove() []string {
	paths := []string{"/servers/100/pets/1/feed"}
	for action := range strings.FieldsSeq("start steer again garage quit") {
		paths = append(paths, racePath+"/"+action)
	}
	for action := range strings.FieldsSeq("start move hint undo again quit") {
		paths = append(paths, nonogramPath+"/"+action)
	}
	return paths
}

func everyPage() []string {
	return []string{racePath, racePath + "/state", nonogramPath, nonogramPath + "/state", "/servers/100/gardens/1"}
}

func TestEverythingNeedsALogin(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		stranger := c.Browser()
		stranger.Cookie = &http.Cookie{Name: c.Web.Cookie.Name, Value: strings.ToLower(c.Web.Cookie.Value)}
		for _, path := range everyPost() {
			stranger.Post(path).LeadsTo("/login")
		}
		for _, path := range append(everyPage(), "/password", "/servers/100/tournaments/1") {
			stranger.Get(path).LeadsTo("/login?next=" + url.QueryEscape(path))
		}
		stranger.Get(racePath + "?a=1").LeadsTo("/login?next=" + url.QueryEscape(racePath+"?a=1"))
		stranger.Post(racePath+"/start", "return-to", "/#pet-1").LeadsTo("/login?next=%2F%23pet-1")
		stranger.Post(racePath+"/start", "return-to", "//example.test").LeadsTo("/login")
		stranger.Header.Set("X-Requested-With", "fetch")
		stranger.Post(racePath+"/steer").Is(http.StatusUnauthorized, "logged out").Lacks("<html")
	})
}

func TestALoginLeadsBackToThePageButNeverOffTheSite(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Post("/login", "username", "ada", "password", password, "next", racePath).LeadsTo(racePath)
		c.Web.Post("/login", "username", "ada", "password", password, "next", "//2130706433").LeadsTo("/")
		for next, want := range map[string]string{
			racePath: racePath, "https://evil.example": "/", "//evil.example": "/", `/\evil.example`: "/",
			"/\t/evil": "/", "/a/..//evil": "/", "javascript:alert(1)": "/", "evil": "/", "/%2fevil": "/",
			"/a\r\nb": "/", "/?": "/", "///evil": "/", "/#pet-1": "/#pet-1", "/a?b=2^6#c": "/a?b=2%5E6#c",
		} {
			page := c.Browser().Get("/login?next=" + url.QueryEscape(next))
			if !strings.Contains(page.Body.String(), `name="next" value="`+want+`"`) {
				c.T.Errorf("%q does not lead to %s:\n%s", next, want, page.Body)
			}
		}
		c.Web.Get("/login?next=//evil").LeadsTo("/") // she is logged in already
		c.Browser().Post("/login?username=ada&password=" + url.QueryEscape(password)).Is(http.StatusUnauthorized)
	})
}

func TestAPostFromAnotherSiteIsRefused(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		link := c.Ada.AccountLink()
		for _, header := range []http.Header{
			{"Sec-Fetch-Site": {"cross-site"}},
			{"Sec-Fetch-Site": {"same-site"}, "Origin": {"https://students.recess.example"}},
			{"Origin": {"https://evil.example"}},
			{"Origin": {"null"}},
		} {
			c.Web.Header = header
			for _, path := range append(everyPost(), "/login", "/logout", link) {
				c.Web.Post(path, "username", "ada", "password", password).Is(http.StatusForbidden, "another site")
			}
			c.Web.Get("/").Shows("Ada") // a link from Discord works
		}

		const addressBehindProxy = "http://127.0.0.1:8080/logout"
		behindProxy := httptest.NewRequestWithContext(c.T.Context(), http.MethodPost, addressBehindProxy, nil)
		c.Web.Header = http.Header{"Origin": {origin}}
		c.Web.Send(behindProxy).LeadsTo("/login")
	})
}

func TestABodyThatIsTooLargeOrDamagedIsRefused(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		send := func(body io.Reader) bottest.Page {
			request := httptest.NewRequestWithContext(c.T.Context(), http.MethodPost, origin+"/login", body)
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			return c.Web.Send(request)
		}
		large := strings.NewReader("password=" + strings.Repeat("a", 1<<20))
		send(large).Is(http.StatusRequestEntityTooLarge, "16 KiB")
		if large.Len() < 1<<20 {
			c.T.Error("the body was read all the same")
		}
		send(io.MultiReader(large)).Is(http.StatusRequestEntityTooLarge) // with no stated length
		if large.Len() < 1<<19 {
			c.T.Error("the body was read to the end")
		}
		send(strings.NewReader("password=%zz")).Is(http.StatusBadRequest, "damaged")
	})
}

func TestTheCookieAndTheHeaders(t *testing.T) {
	for site, secure := range map[string]bool{origin: true, "http://127.0.0.1:8080": false} {
		t.Run(fmt.Sprint(secure), func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{PublicURL: site}, func(c bottest.WebClass) {
				checkCookie(c.T, c.Web.Cookie, secure)
				for _, path := range []string{
					"/", "/login", "/nowhere", "/account/x", "/games/race/assets/race.js", "/web/assets/logo.svg",
				} {
					checkHeaders(c.T, path, c.Web.Get(path).Header(), secure)
				}
			})
		})
	}
}

func checkCookie(t testing.TB, cookie *http.Cookie, isHTTPS bool) {
	t.Helper()
	isGuarded := cookie.HttpOnly && cookie.SameSite == http.SameSiteLaxMode && len(cookie.Value) >= 26
	fitsScheme := cookie.Secure == isHTTPS && strings.HasPrefix(cookie.Name, "__Host-") == isHTTPS
	if !isGuarded || !fitsScheme {
		t.Errorf("the cookie is %v", cookie)
	}
}

func checkHeaders(t testing.TB, path string, header http.Header, isHTTPS bool) {
	t.Helper()
	policy := header.Get("Content-Security-Policy")
	isStrict := strings.HasPrefix(policy, "default-src 'none'") && !strings.Contains(policy, "unsafe")
	if !isStrict || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("%s has the policy %q", path, policy)
	}
	for name, want := range map[string]string{
		"Cache-Control":          "no-store",
		"Referrer-Policy":        "strict-origin",
		"X-Content-Type-Options": "nosniff",
	} {
		if got := header.Get(name); got != want {
			t.Errorf("%s has %s: %q, want %q", path, name, got, want)
		}
	}
	if got := header.Get("Strict-Transport-Security"); (got != "") != isHTTPS {
		t.Errorf("%s has Strict-Transport-Security: %q", path, got)
	}
}

func TestAssetsAreServedButTemplatesAreNot(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get("/web/assets/site.css").Shows()
		c.Web.Get("/games/race/assets/race.css").Shows()
		c.Web.Get("/web/assets/..%2fpages%2flogin.html").Is(http.StatusNotFound)
		c.Web.Get("/games/race/assets/..%2fpages%2fgarage.html").Is(http.StatusNotFound)
		c.Web.Get("/web/assets/%2e%2e%2f").Is(http.StatusNotFound)
	})
}

func TestUsersTextStaysText(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		const typed = `<i>'&amp;{{.}}`
		c.Ada.Type("/pet adopt cat " + typed)
		c.Ada.Type("/garden new " + typed + " 5 5")
		c.Ada.Type("/garden custom " + typed + " 1 1")
		const puzzle = "title <i>T\nby <i>B\nwidth 1\nheight 1\nrows\n1\ncolumns\n1"
		c.Ada.Type("/nonogram import", bot.File{Name: "a.non", Data: []byte(puzzle)})
		lobby := c.Ada.Type("/tournament create " + typed)
		c.Ada.Called(typed).Press(lobby, "Join")
		c.Student(2).Press(lobby, "Join")
		c.Web = c.Ada.SignUp(typed, password)

		for _, path := range []string{"/", racePath, c.LinkIn(lobby)} {
			c.Web.Get(path).Shows(typed).Lacks("<i>")
		}
		c.Web.Get(nonogramPath).Shows("<i>T", "By <i>B").Lacks("<i>")
		c.Ada.Press(lobby.Now(), "Start")
		c.Web.Get(c.LinkIn(lobby)).Shows("Final " + typed + " v").Lacks("<i>")
		c.Ada.PressAll(c.Ada.Type(racetest.OvalRace+" name:"+typed), racetest.OvalLap()...)
		c.Web.Get(racePath).Shows(typed + " 26 turns").Lacks("<i>")
	})
}
