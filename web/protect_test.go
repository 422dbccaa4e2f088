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
)

func everyPost() []string {
	paths := []string{"/password", "/servers/100/pets/1/feed"}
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
	inClass(t, bottest.Options{}, func(c class) {
		stranger := c.Browser()
		stranger.Cookie = &http.Cookie{Name: c.web.Cookie.Name, Value: strings.ToLower(c.web.Cookie.Value)}
		for _, path := range everyPost() {
			stranger.Post(path).LeadsTo("/login")
		}
		for _, path := range append(everyPage(), "/password", "/servers/100/tournaments/1") {
			stranger.Get(path).LeadsTo("/login?next=" + url.QueryEscape(path))
		}
		stranger.Header.Set("X-Requested-With", "fetch")
		stranger.Post(racePath+"/steer").Is(http.StatusUnauthorized, "logged out").Lacks("<html")
	})
}

func TestALoginLeadsBackToThePageButNeverOffTheSite(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.web.Post("/login", "username", "ada", "password", password, "next", racePath).LeadsTo(racePath)
		c.web.Post("/login", "username", "ada", "password", password, "next", "//2130706433").LeadsTo("/")
		for next, want := range map[string]string{
			racePath: racePath, "https://evil.example": "/", "//evil.example": "/", `/\evil.example`: "/", "/\t/evil": "/",
			"/a/..//evil": "/", "javascript:alert(1)": "/", "evil": "/", "/%2fevil": "/", "/a\r\nb": "/",
		} {
			if page := c.Browser().Get("/login?next=" + url.QueryEscape(next)); !strings.Contains(page.Body.String(), `name="next" value="`+want+`"`) {
				c.t.Errorf("%q does not lead to %s:\n%s", next, want, page.Body)
			}
		}
		c.web.Get("/login?next=//evil").LeadsTo("/") // she is logged in already
		c.Browser().Post("/login?username=ada&password=" + url.QueryEscape(password)).Is(http.StatusUnauthorized)
	})
}

func TestAPostFromAnotherSiteIsRefused(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		link := c.ada.AccountLink()
		for _, header := range []http.Header{
			{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}, "Origin": {"https://students.recess.example"}},
			{"Origin": {"https://evil.example"}}, {"Origin": {"null"}},
		} {
			c.web.Header = header
			for _, path := range append(everyPost(), "/login", "/logout", link) {
				c.web.Post(path, "username", "ada", "password", password).Is(http.StatusForbidden, "another site")
			}
			c.web.Get("/").Shows("Ada") // a link from Discord works
		}

		behindProxy := httptest.NewRequestWithContext(c.t.Context(), http.MethodPost, "http://127.0.0.1:8080/logout", nil)
		c.web.Header = http.Header{"Origin": {origin}}
		c.web.Send(behindProxy).LeadsTo("/login")
	})
}

func TestABodyThatIsTooLargeOrDamagedIsRefused(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		send := func(body io.Reader) bottest.Page {
			request := httptest.NewRequestWithContext(c.t.Context(), http.MethodPost, origin+"/login", body)
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			return c.web.Send(request)
		}
		large := strings.NewReader("password=" + strings.Repeat("a", 1<<20))
		if send(large).Is(http.StatusRequestEntityTooLarge, "16 KiB"); large.Len() < 1<<20 {
			c.t.Error("it was read all the same")
		}
		if send(io.MultiReader(large)).Is(http.StatusRequestEntityTooLarge); large.Len() < 1<<19 { // with no stated length
			c.t.Error("it was read to the end")
		}
		send(strings.NewReader("password=%zz")).Is(http.StatusBadRequest, "damaged")
	})
}

func TestTheCookieAndTheHeaders(t *testing.T) {
	for site, secure := range map[string]bool{origin: true, "http://127.0.0.1:8080": false} {
		t.Run(fmt.Sprint(secure), func(t *testing.T) {
			inClass(t, bottest.Options{PublicURL: site}, func(c class) {
				if k := c.web.Cookie; !k.HttpOnly || k.SameSite != http.SameSiteLaxMode || k.Secure != secure || strings.HasPrefix(k.Name, "__Host-") != secure || len(k.Value) < 26 {
					c.t.Errorf("the cookie is %v", k)
				}
				for _, path := range []string{"/", "/login", "/nowhere", "/games/race/assets/race.js", "/web/assets/logo.svg", "/account/x"} {
					header := c.web.Get(path).Header()
					policy := header.Get("Content-Security-Policy")
					if !strings.HasPrefix(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") ||
						header.Get("Cache-Control") != "no-store" || header.Get("Referrer-Policy") != "strict-origin" ||
						header.Get("X-Content-Type-Options") != "nosniff" || (header.Get("Strict-Transport-Security") != "") != secure {
						c.t.Errorf("%s has %v", path, header)
					}
				}
			})
		})
	}
}

func TestUsersTextStaysText(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		const typed = `<i>'&amp;{{.}}`
		c.ada.Type("/pet adopt cat " + typed)
		c.ada.Type("/garden new " + typed + " 5 5")
		c.ada.Type("/garden custom " + typed + " 1 1")
		c.ada.Type("/nonogram import", bot.File{Name: "a.non", Data: []byte("title <i>T\nby <i>B\nwidth 1\nheight 1\nrows\n1\ncolumns\n1")})
		lobby := c.ada.Type("/tournament create " + typed)
		c.ada.Called(typed).Press(lobby, "Join")
		c.Student(2).Press(lobby, "Join")
		c.web = c.ada.SignUp(typed, password)

		for _, path := range []string{"/", racePath, c.linkIn(lobby)} {
			c.web.Get(path).Shows(typed).Lacks("<i>")
		}
		c.web.Get(nonogramPath).Shows("<i>T", "By <i>B").Lacks("<i>")
		c.ada.Press(lobby.Now(), "Start")
		c.web.Get(c.linkIn(lobby)).Shows("Final: #1 " + typed).Lacks("<i>")
		c.ada.PressAll(c.ada.Type(bottest.OvalRace+" name:"+typed), bottest.OvalLap()...)
		c.web.Get(racePath).Shows(typed + " 26 turns").Lacks("<i>")
	})
}
