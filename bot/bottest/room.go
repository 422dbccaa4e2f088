// Package bottest runs the whole bot, on a real database, against a mocked
// Session, so that a test reads as a conversation:
//
//	room := bottest.New(t, bottest.Options{})
//	student := room.Student(1)
//	question := student.Type("/guess").Shows("Question 1 of 5")
//	student.Press(question, "Yes").Shows("Question 2 of 5")
//
// An action returns once the bot has answered, so no test needs to wait. Inside
// testing/synctest, a Room runs on that package's clock.
//
// The test fails if the mock refuses a call, as Discord would have, if an action
// gets no answer, or if the bot logs an error. TakeProblems is for tests that expect those.
package bottest

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"recess/app"
	"recess/bot"
	"recess/bot/sandbox"
	"recess/class"
	"recess/internal/config"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

// The ids of the two servers that the bot is in.
const (
	Server      = "100"
	OtherServer = "101"
)

// LongestURL is a PublicURL with as long a host as the settings allow, for tests of how much fits in a message.
const LongestURL = "https://recess.department-of-computer-science-and-engineering." +
	"faculty-of-natural-sciences.university.example:8443"

// Staff is the id of the role @staff, which both servers have.
const Staff = "401"

// Options change a Room from the defaults.
type Options struct {
	// Commands are added to the bot's own.
	Commands []bot.Command
	// Games are added to those that package app lists.
	Games []class.Opener
	// UserRate is USER_RATE. Tests act faster than people, so the default is no limit.
	UserRate float64
	// Latency slows every call to Discord. The default is none.
	Latency Latency
	// RedrawGap is the least time between two edits of a crowded message. The default is none, so no test waits.
	RedrawGap time.Duration
	// SessionIdle is SESSION_IDLE.
	SessionIdle time.Duration
	// PetTick and PetStarveTicks are PET_TICK and PET_STARVE_TICKS.
	PetTick        time.Duration
	PetStarveTicks int
	// Students is how many students can get direct messages and be named in options. The default is 2.
	Students int
	// IDPrefix goes before each person's id, for a test that must tell ids from other numbers.
	IDPrefix string
	// Database is DATABASE_URL, for rooms that share one. The default is a new one from storetest.
	Database string
	// ShardID and ShardCount are SHARD_ID and SHARD_COUNT. Both servers belong to shard 0.
	ShardID, ShardCount int
	// PublicURL turns the website on, and TrustedProxies is TRUSTED_PROXIES.
	PublicURL      string
	TrustedProxies []netip.Prefix
}

// Room is a class with the bot in it.
type Room struct {
	t       testing.TB
	options Options
	discord *sandbox.Discord
	app     *app.App

	mu        sync.Mutex
	faults    map[Call][]Fault
	jitter    *rand.Rand
	calls     []Call
	problems  []string
	lastEvent bot.Event
	closedDMs map[string]bool        // by channel
	removed   map[string]bool        // by server
	left      map[[2]string]bool     // by server and user
	roles     map[[2]string][]string // by server and user, where they have changed
	owners    map[string]string      // by server
	offline   atomic.Bool
}

// New starts the bot, and stops it when the test ends.
func New(t testing.TB, options Options) *Room {
	t.Helper()
	if options.Database == "" {
		options.Database = storetest.URL(t)
	}
	r := &Room{
		t: t, options: options, faults: map[Call][]Fault{}, jitter: rand.New(rand.NewPCG(1, 2)),
		closedDMs: map[string]bool{}, removed: map[string]bool{}, left: map[[2]string]bool{},
		roles: map[[2]string][]string{}, owners: map[string]string{},
	}
	var users []sandbox.User
	for n := range cmp.Or(options.Students, 2) {
		users = append(users, r.student(n+1))
	}
	r.discord = sandbox.New(sandbox.World{
		Servers: []sandbox.Server{{ID: Server, Name: "CS 101"}, {ID: OtherServer, Name: "CS 202"}},
		Users:   append(users, r.ta()),
		Channels: []sandbox.Channel{
			{ID: "301", GuildID: Server, Name: "games"},
			{ID: "302", GuildID: Server, Name: "general"},
			{ID: "303", GuildID: OtherServer, Name: "games"},
			{ID: "304", GuildID: Server, Name: "practice", ParentID: "301"},
		},
		Roles: []sandbox.Role{{ID: Staff, Name: "staff"}, {ID: "402", Name: "alumni"}, {ID: Server, Name: "everyone"}},
	})
	r.start()
	t.Cleanup(func() {
		r.Stop()
		if problems := r.TakeProblems(); problems != "" {
			t.Errorf("unexpected problems:\n%s", problems)
		}
	})
	return r
}

func (r *Room) student(n int) sandbox.User {
	number := strconv.Itoa(n)
	return sandbox.User{
		ID:          r.options.IDPrefix + "2" + number,
		Handle:      "student" + number,
		Name:        "Student " + number,
		Permissions: sandbox.Student,
	}
}

func (r *Room) ta() sandbox.User {
	return sandbox.User{ID: r.options.IDPrefix + "5", Handle: "ta", Name: "TA", Permissions: sandbox.TA}
}

func (r *Room) start() {
	r.t.Helper()
	settings := config.Config{
		Database:       r.options.Database,
		UserRate:       r.options.UserRate,
		SessionIdle:    cmp.Or(r.options.SessionIdle, 24*time.Hour),
		RedrawGap:      r.options.RedrawGap,
		PetTick:        cmp.Or(r.options.PetTick, 30*time.Minute),
		PetStarveTicks: cmp.Or(r.options.PetStarveTicks, 96),
		PublicURL:      r.options.PublicURL,
		TrustedProxies: r.options.TrustedProxies,
		ShardID:        r.options.ShardID,
		ShardCount:     r.options.ShardCount,
	}
	log := slog.New(slog.NewTextHandler(problemWriter{r}, &slog.HandlerOptions{Level: slog.LevelError}))
	extra := append([]class.Opener{GameOf(r.options.Commands...)}, r.options.Games...)
	started, err := app.Open(r.t.Context(), settings, mock{r.discord, r}, log, extra...)
	if err != nil {
		r.t.Fatal(err)
	}
	r.app = started
	storetest.SkipDiskSync(r.t, started.DB)
	if err := started.Register(r.t.Context(), ""); err != nil {
		r.t.Fatal(err)
	}
	r.discord.Connect(func(ctx context.Context, event bot.Event) {
		r.mu.Lock()
		r.lastEvent = event
		r.mu.Unlock()
		started.Handle(ctx, event)
	})
	r.TakeCalls()
	started.StartDiscordChores(r.t.Context(), func() bool { return !r.offline.Load() })
}

// GameOf makes a game that has only commands.
func GameOf(commands ...bot.Command) class.Opener {
	return func(context.Context, class.Env) (class.Feature, error) {
		return class.Feature{Name: "test", Commands: commands}, nil
	}
}

// Stop stops the bot before the test ends.
func (r *Room) Stop() {
	if err := r.app.Close(); err != nil {
		r.t.Error(err)
	}
}

// Student returns the nth student, from 1 up, in the main server's games channel.
func (r *Room) Student(n int) Member { return r.member(r.student(n)) }

// TA returns a member who may manage messages and the server.
func (r *Room) TA() Member { return r.member(r.ta()) }

func (r *Room) member(user sandbox.User) Member {
	return Member{room: r, member: sandbox.Member{Discord: r.discord, User: user, Channel: r.discord.Channels[0]}}
}

// Bot returns the running bot.
func (r *Room) Bot() *bot.Bot { return r.app.Bot }

// Website returns the running website, or nil if there is no PublicURL.
func (r *Room) Website() http.Handler { return r.app.Website }

// Restart replaces the bot with a new bot, which shares only the database with the old.
func (r *Room) Restart() {
	r.t.Helper()
	r.RestartAfter(0)
}

// RestartAfter is like Restart, but the bot stays down for d. It is meant for synctest's clock.
func (r *Room) RestartAfter(d time.Duration) {
	r.t.Helper()
	r.Stop()
	time.Sleep(d)
	r.start()
}

// SetOnline tells the bot whether it is connected to Discord. A new Room is online.
func (r *Room) SetOnline(online bool) { r.offline.Store(!online) }

// SetRemoved takes a server off the list that Discord gives the bot, or puts it back.
func (r *Room) SetRemoved(guildID string, removed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.removed[guildID] = removed
}

// RepeatLastEvent delivers the last interaction again, as Discord sometimes does.
func (r *Room) RepeatLastEvent() {
	r.mu.Lock()
	event := r.lastEvent
	r.mu.Unlock()
	r.app.Handle(r.t.Context(), event)
}

// StallDatabase makes every query wait until d from now. It is meant for synctest's clock.
func (r *Room) StallDatabase(d time.Duration) {
	r.t.Helper()
	for range r.app.DB.Stats().MaxOpenConnections {
		conn, err := r.app.DB.Conn(r.t.Context())
		if err != nil {
			r.t.Fatal(err)
		}
		time.AfterFunc(d, func() { _ = conn.Close() })
	}
}

// DB returns the running bot's database.
func (r *Room) DB() *store.DB { return r.app.DB }

// Rows counts the rows of a table, for tests of what is deleted.
func (r *Room) Rows(table string) (rows int) {
	r.t.Helper()
	if err := r.app.DB.QueryRowContext(r.t.Context(), "SELECT count(*) FROM "+table).Scan(&rows); err != nil {
		r.t.Fatal(err)
	}
	return rows
}

// TakeProblems returns the problems that would have failed the test so far, one on each line, and forgets them.
func (r *Room) TakeProblems() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	problems := strings.Join(r.problems, "\n")
	r.problems = nil
	return problems
}

func (r *Room) addProblem(text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.problems = append(r.problems, text)
}

// problemWriter turns each line that the bot logs into a problem.
type problemWriter struct{ room *Room }

func (w problemWriter) Write(line []byte) (int, error) {
	w.room.addProblem("logged: " + strings.TrimSpace(string(line)))
	return len(line), nil
}
