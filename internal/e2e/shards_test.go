package e2e

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"recess/internal/links"
	"recess/internal/sandbox/wire"
	"recess/internal/store/storetest"
)

const quickTick = 20 * time.Millisecond

// awaitTicks waits for so many more, and checks that they came no faster than one process would make them.
func (c *class) awaitTicks(ticks int) {
	c.t.Helper()
	const clock = `SELECT tick FROM pet_clock`
	began := time.Now()
	first := c.number(clock)
	last := first
	await(c.t, "the pets' ticks", func() bool {
		last = c.number(clock)
		return last >= first+ticks
	})
	const underWay = 2 // the part of a tick that was saved before, and the part that was not yet
	if took := time.Since(began); last-first > int(took/quickTick)+underWay {
		c.t.Errorf("got %d ticks of %v in %v", last-first, quickTick, took)
	}
}

// startShards starts two processes in the same moment. The first student's server is on shard 0, and the second's on shard 1.
func (c *class) startShards(settings ...string) (shards [2]*program) {
	c.t.Helper()
	for id := range shards {
		shards[id] = c.launchShard(id, settings...)
	}
	c.awaitOnline(len(shards))
	return shards
}

func (c *class) launchShard(id int, settings ...string) *program {
	c.t.Helper()
	return c.launch(append(settings, "SHARD_COUNT=2", "SHARD_ID="+[]string{"0", "1"}[id])...)
}

func TestTwoShardsThatStartTogetherMigrateOnceAndEachPlayTheirServers(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, 2*len(everyGame()), postgresURL(t), wire.Options{})
	shards := c.startShards()
	files, err := os.ReadDir("../store/migrations")
	must(t, err)
	if got := c.number(`SELECT count(*) FROM goose_db_version WHERE version_id > 0`); got != len(files) || c.number(`SELECT count(*) FROM pet_clock`) != 1 {
		t.Errorf("want each of %d migrations once, got %d", len(files), got)
	}
	for range 2 {
		c.playOn(players)
	}
	shards[0].stop()
	c.playOn(players[len(everyGame()):])
}

// alertsGoOutOnce counts the calls, since Discord would hide a second one that has the same nonce.
func (c *class) alertsGoOutOnce(adopt func()) {
	c.t.Helper()
	posts := make([]atomic.Int64, len(c.Users))
	for n, user := range c.Users {
		c.Intercept(user.DM().ID, func(w http.ResponseWriter, _ *http.Request, apply func(http.ResponseWriter)) {
			posts[n].Add(1)
			apply(w)
		})
	}
	adopt()
	c.awaitTicks(50)
	c.awaitAlerts()
	for n := range posts {
		if calls, shown := posts[n].Load(), c.student(n).inDM().alerts(); calls != 2 || shown != 2 {
			c.t.Errorf("student %d: want an alert of hunger and one of boredom, got %d from %d calls", n, shown, calls)
		}
	}
}

func (c *class) adoptTigers() {
	c.t.Helper()
	for n := range c.Users {
		must(c.t, c.student(n).run(c.t.Context(), "/pet adopt tiger Springy"))
	}
}

func TestOnTwoShardsEachPetTicksOnceAndCanBeFedFromItsAlert(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(6, 1), postgresURL(t), wire.Options{})
	c.startShards(quickPets()...)
	c.alertsGoOutOnce(c.adoptTigers)

	// Direct messages go to shard 0, and this pet's server is on shard 1.
	inServer, direct := c.student(1), c.student(1).inDM()
	direct.view = direct.Messages()[0]
	must(t, direct.press(t.Context(), "Read"))
	must(t, inServer.run(t.Context(), "/pet status"))
	if text := inServer.view.Text(); !strings.Contains(text, "Intelligence 10.06") {
		t.Errorf("want the read in:\n%s", text)
	}
}

func TestTicksAndAlertsGoOnWhenEitherShardIsKilled(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(2, 1), postgresURL(t), wire.Options{})
	shards := c.startShards(quickPets()...)
	for id, shard := range shards { // by the second round, the one that is killed has surely been ticking
		owner := c.student(id)
		must(t, owner.run(t.Context(), "/pet adopt tiger Springy"))
		shard.kill()
		c.awaitTicks(10)
		await(t, "an alert from the other shard", func() bool { return len(owner.inDM().seen("bored")) > 0 })
		c.launchShard(id, quickPets()...).says("connected to Discord$")
	}
}

func TestASecondCopyOnTheSameDataDoublesNoTickAndNoAlert(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(4, 1), storetest.URL(t), wire.Options{})
	first := c.start()
	c.adoptTigers()
	first.stop()
	c.alertsGoOutOnce(func() {
		c.launch(quickPets()...)
		c.launch(quickPets()...)
		c.awaitOnline(2)
	})
}

func TestALoginOnOneShardsWebsiteHoldsOnTheOther(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(2, 1), postgresURL(t), wire.Options{})
	var sites []string
	for _, shard := range c.startShards() {
		sites = append(sites, shard.says(`http://127\.0\.0\.1:\d+`))
	}
	jar, err := cookiejar.New(nil) // a cookie holds for every port of its host
	must(t, err)
	visit := func(method, address string, form url.Values, want string) {
		t.Helper()
		request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form.Encode()))
		must(t, err)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		page, err := (&http.Client{Jar: jar}).Do(request)
		must(t, err)
		defer page.Body.Close()
		if body, err := io.ReadAll(page.Body); err != nil || page.StatusCode != http.StatusOK || !strings.Contains(string(body), want) {
			t.Fatalf("want %q at %s, got %s and %s (%v)", want, address, page.Status, body, err)
		}
	}

	ada := c.student(1)
	must(t, ada.run(t.Context(), "/pet adopt tiger Springy"))
	must(t, ada.run(t.Context(), "/account"))
	link := regexp.MustCompile(`/account/\w+`).FindString(ada.view.Text())
	visit(http.MethodPost, sites[0]+link, url.Values{"username": {"ada"}, "password": {"analytical engine 1843"}}, "Springy")
	board := links.Nonogram(ada.Channel.GuildID)
	visit(http.MethodPost, sites[1]+board+"/start", url.Values{"size": {"5"}, "seed": {"77"}}, "seed 77")
	visit(http.MethodGet, sites[0]+board, nil, "seed 77")
	if must(t, ada.run(t.Context(), "/nonogram show")); !strings.Contains(ada.view.Text(), "seed 77") {
		t.Errorf("want the website's puzzle, got:\n%s", ada.view.Text())
	}

	visit(http.MethodPost, sites[1]+"/logout", nil, "Log in")
	visit(http.MethodGet, sites[0]+board, nil, "Log in")
}
