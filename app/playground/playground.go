// Package playground is a chat-like page on top of the sandbox. It knows nothing of any command: it shows what the
// bot registers and what the bot sends.
//
// The page is plain JavaScript modules, with no build step, and is built from text nodes. It loads nothing from other
// sites. It has no login, so it answers only this machine, and refuses foreign Host headers and cross-site requests.
// Everyone can read every channel, and an attachment can be up to 10 MiB.
//
// The page listens to a stream of events, and fetches the whole state after each event. Each visible tab holds one of
// a browser's six connections to a site for that stream, so five visible tabs is the most.
package playground

import (
	"context"
	"embed"
	"fmt"
	"net"
	"net/http"

	"recess/app/playground/simulated"
	"recess/bot"
	"recess/bot/sandbox"
)

// Path is where the page is served.
const Path = "/playground"

//go:embed assets
var assets embed.FS

// Site serves the page. Connect a bot to its Discord.
type Site struct {
	Discord  *sandbox.Discord
	students *simulated.Class
}

// New makes the site. Its ids never change, so that the playground's saved games outlive a restart.
func New() *Site {
	const guildID, staff = "100", "401"
	discord := sandbox.New(sandbox.World{
		Servers: []sandbox.Server{{ID: guildID, Name: "CS 101"}},
		Users: append([]sandbox.User{
			{ID: "201", Handle: "student1", Name: "Student 1", Permissions: sandbox.Student},
			{ID: "202", Handle: "student2", Name: "Student 2", Permissions: sandbox.Student},
			{ID: "203", Handle: "ta", Name: "TA", Permissions: sandbox.TA},
			{ID: "204", Handle: "grader", Name: "Grader", Permissions: sandbox.Student, Roles: []string{staff}},
		}, simulated.Users()...),
		Channels: []sandbox.Channel{
			{ID: "301", GuildID: guildID, Name: "games"},
			{ID: "303", GuildID: guildID, Name: "practice", ParentID: "301"},
			{ID: "302", GuildID: guildID, Name: "general"},
			{ID: "304", GuildID: guildID, Name: "mod-log"},
		},
		Roles: []sandbox.Role{{ID: staff, Name: "staff"}},
	})
	return &Site{Discord: discord, students: simulated.NewClass(discord)}
}

// Close stops any simulated students, and waits for them.
func (s *Site) Close() { s.students.Stop() }

// Listen listens on addr. If addr is empty, it takes port 8080 of 127.0.0.1, or else any free port.
func Listen(ctx context.Context, addr string) (net.Listener, error) {
	return listen(ctx, addr, "127.0.0.1:8080")
}

func listen(ctx context.Context, addr, defaultAddr string) (net.Listener, error) {
	var config net.ListenConfig
	if addr == "" {
		if listener, err := config.Listen(ctx, "tcp", defaultAddr); err == nil {
			return listener, nil
		}
		addr = "127.0.0.1:0"
	}
	listener, err := config.Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot start the playground; "+
			"change HTTP_ADDR, or unset it to take a free port: %w", err)
	}
	return listener, nil
}

// Handler serves the page and what it calls, under Path. The page also needs the assets of package web.
// An empty channel shows a card for each of the intros.
func (s *Site) Handler(intros []bot.Intro) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+Path+"/{$}", http.RedirectHandler(Path, http.StatusFound))
	mux.HandleFunc("GET "+Path, servePage)
	mux.Handle("GET "+Path+"/assets/{file}", http.StripPrefix(Path, http.FileServerFS(assets)))

	mux.HandleFunc("GET "+Path+"/events", s.serveEvents)
	mux.HandleFunc("GET "+Path+"/state", s.serveState(intros))
	mux.HandleFunc("GET "+Path+"/files/{channel}/{message}/{index}/{name}", s.serveAttachment)
	mux.HandleFunc("POST "+Path+"/complete", s.serveSuggestions)
	mux.HandleFunc("POST "+Path+"/run", s.serveAction(runCommand))
	mux.HandleFunc("POST "+Path+"/press", s.serveAction(press))
	mux.HandleFunc("POST "+Path+"/submit", s.serveAction(submit))
	mux.HandleFunc("POST "+Path+"/simulate", s.serveAction(s.addStudents))
	return localOnly(mux)
}

func servePage(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, assets, "assets/page.html")
}
