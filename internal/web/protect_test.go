package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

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
				for _, path := range []string{"/", "/login", "/nowhere", "/web/assets/race.js", "/look/assets/logo.svg", "/account/x"} {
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

func TestMutesAndPausesHoldButChannelRulesDoNot(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type(bottest.OvalRace)
		c.ada.Type("/pet adopt cat Tom")
		c.ada.InOtherServer().Type("/pet adopt dog Rex")
		cup, before := c.linkIn(c.ada.Type("/tournament create Cup")), c.state(racePath)
		c.TA().Type("/mod channel allow #general")
		for line, notice := range map[string]string{"/mod mute @student1 1h reason:<b>spam": "muted you", "/mod pause 1h reason:<b>exam": "are paused"} {
			c.TA().Type(line)
			for _, path := range everyPost()[1:] {
				c.web.Post(path, before.with("arrow", "5")...).Is(http.StatusForbidden, notice, "UTC. Reason: <b>")
			}
			for _, path := range append(everyPage(), cup, cup+"?shown=0") {
				c.web.Get(path).Is(http.StatusForbidden, notice)
			}
			c.web.Get("/").Shows(notice, "Rex").Lacks("Tom", "Cup")
			c.web.Get("/servers/101/race").Shows("Garage")
			<-time.After(time.Hour)
		}
		if after := c.gameIn(c.web.Post(racePath+"/steer", before.with("arrow", "5")...)); after.Turns != 1 {
			c.t.Errorf("got %+v", after)
		}
	})
}

func TestBothDoorsShareUserRate(t *testing.T) {
	inClass(t, bottest.Options{UserRate: 1}, func(c class) {
		c.ada.Type("/nonogram play")
		board := c.state(nonogramPath)
		for range 28 { // the burst is 30, and /account was the first
			c.web.Post(nonogramPath+"/hint", board.with()...).Shows()
		}
		c.ada.Type("/guess").Shows("a bit fast")
		for _, path := range everyPost() {
			if page := c.web.Post(path, board.with("mark", "fill", "cells", "A1")...).Is(http.StatusTooManyRequests, "a bit fast"); page.Header().Get("Retry-After") == "" {
				c.t.Errorf("%s does not say when to retry", path)
			}
		}
		c.web.Get(nonogramPath).Shows() // looking is no action
		<-time.After(time.Second)
		c.web.Post(nonogramPath+"/hint", board.with()...).Shows()
	})
}

func TestChangingAnIDReachesNothingOfAnothers(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type(bottest.OvalRace)
		c.ada.Type("/nonogram play")
		card, gardenID := c.ada.Type("/pet adopt tiger Tom"), c.idIn(c.ada.Type("/garden new Yard 5 5"))
		race, board := c.state(racePath), c.state(nonogramPath)

		bob := c.Student(2).SignUp("bob", password)
		bob.Get("/").Lacks("Tom", "Yard", "Go on with")
		bob.Get("/servers/100/gardens/" + gardenID).Is(http.StatusNotFound)
		bob.Get("/servers/dm/gardens/" + gardenID).Is(http.StatusNotFound)
		bob.Post("/servers/100/pets/" + c.idIn(card) + "/feed").Is(http.StatusNotFound)
		for range 2 { // without games of his own, and then with
			bob.Post(racePath+"/steer", race.with("arrow", "5", "user", c.ada.ID())...).Is(http.StatusConflict)
			bob.Post(nonogramPath+"/move", board.with("mark", "fill", "cells", "A1")...).Is(http.StatusConflict)
			bob.Post(racePath+"/quit", race.with()...)
			bob.Post(nonogramPath+"/quit", board.with()...)
			bob.Get(racePath + "/state").Lacks(`"` + race.Game + `"`)
			c.Student(2).Type(bottest.OvalRace)
			c.Student(2).Type("/nonogram play")
		}
		if c.state(racePath).Revision+c.state(nonogramPath).Revision != 0 {
			c.t.Error("Ada's games were moved")
		}
		c.ada.Type("/pet status").Shows("Hunger 50%")

		for _, server := range []string{"101", "999", "0100", "+100", "x", "%00", "%ff"} {
			bob.Get("/servers/" + server + "/race").Is(http.StatusNotFound).Lacks("CS ")
			bob.Post("/servers/"+server+"/race/start", "vehicle", "kart").Is(http.StatusNotFound)
		}
	})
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
