package webtest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"recess/app"
	"recess/app/playground"
	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/internal/config"
	"recess/internal/store/storetest"
	"recess/web"
)

// The playground's users, by their place in its list.
const (
	student1 = iota
	student2
	ta
)

const password = "correct horse battery"

// server is the whole of Recess, with its playground and its website, on a port of 127.0.0.1.
type server struct {
	t       *testing.T
	origin  string
	app     *app.App
	discord *sandbox.Discord
	network *network
}

func startServer(t *testing.T, extraCommands ...bot.Command) *server {
	t.Helper()
	listener, err := playground.Listen(t.Context(), "127.0.0.1:0")
	must(t, err)
	site := playground.New()
	s := &server{t: t, origin: "http://" + listener.Addr().String(), discord: site.Discord}
	settings := config.Config{
		Mode:           config.Playground,
		PublicURL:      s.origin,
		Database:       storetest.URL(t),
		SessionIdle:    time.Hour,
		PetTick:        20 * time.Millisecond,
		PetStarveTicks: 1_000_000,
	}
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	s.app, err = app.Open(t.Context(), settings, s.discord, log, bottest.GameOf(extraCommands...))
	must(t, err)
	storetest.SkipDiskSync(t, s.app.DB)
	must(t, s.app.Register(t.Context(), ""))
	s.discord.Connect(s.app.Handle)

	s.network = &network{next: s.app.HandlerWithPlayground(site)}
	stopped := make(chan error)
	go func() { stopped <- web.Serve(t.Context(), listener, s.network, log) }()
	t.Cleanup(func() {
		must(t, <-stopped)
		site.Close()
		must(t, s.app.Close())
	})
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *server) member(user int) sandbox.Member {
	return sandbox.Member{Discord: s.discord, User: s.discord.Users[user], Channel: s.discord.Channels[0]}
}

// runCommand runs a command without the browser, and returns the last message that the user then sees.
func (s *server) runCommand(user int, line string, files ...bot.File) sandbox.Message {
	s.t.Helper()
	_, err := s.member(user).Run(s.t.Context(), line, files...)
	must(s.t, err)
	messages := s.member(user).Messages()
	return messages[len(messages)-1]
}

// pressButton presses a button on a message, without the browser.
func (s *server) pressButton(user int, message sandbox.Message, label string) {
	s.t.Helper()
	_, err := s.member(user).Press(s.t.Context(), message, message.ButtonID(label))
	must(s.t, err)
}

// signUp makes a user the account "Ada" without the browser, and returns the cookies of its login.
func (s *server) signUp(user int) []*http.Cookie {
	s.t.Helper()
	link := regexp.MustCompile(`/account/\w+`).FindString(s.runCommand(user, "/account").Text())
	form := url.Values{"username": {"Ada"}, "password": {password}}.Encode()
	request := httptest.NewRequestWithContext(s.t.Context(), http.MethodPost, s.origin+link, strings.NewReader(form))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	answer := httptest.NewRecorder()
	s.app.Website.ServeHTTP(answer, request)
	if answer.Code != http.StatusSeeOther {
		s.t.Fatalf("the sign-up failed: %s", answer.Body)
	}
	return answer.Result().Cookies()
}
