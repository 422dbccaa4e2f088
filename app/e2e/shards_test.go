package e2e

import (
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"recess/games/nonogram/nonogramweb"
	"recess/internal/store/storetest"
)

// quickTick leaves two seconds between a tiger's hunger and its boredom. A class's alerts of hunger must go out in that
// time, ten a second and on a busy machine, or some owners rightly get one alert for both.
const quickTick = 50 * time.Millisecond

// awaitTicks waits for some ticks of the pets' clock, and checks that they come no faster than from one process.
func (c *class) awaitTicks(ticks int) {
	c.t.Helper()
	db := c.openDatabase()
	defer db.Close()
	awaitTick := func(tick int) (now int) {
		await(c.t, "the pets' ticks", func() bool {
			must(c.t, db.QueryRowContext(c.t.Context(), `SELECT tick FROM pet_clock`).Scan(&now))
			return now >= tick
		})
		return now
	}
	awaitTick(awaitTick(0) + 1)
	began := time.Now()
	first := awaitTick(0)
	last := awaitTick(first + ticks)
	const underWay = 2 // the part of a tick that was saved before, and the part that was not yet
	if took := time.Since(began); last-first > int(took/quickTick)+underWay {
		c.t.Errorf("got %d ticks of %v in %v", last-first, quickTick, took)
	}
}

// startShards starts two processes in the same moment.
// The first student's server is on shard 0, and the second's on shard 1.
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
	skipWithoutPostgres(t)
	c, players := newPlayers(t, 2*len(allGames()), storetest.EmptyURL(t))

	// A table that is half made stops the first migration, until both shards have got that far.
	release := c.holdLocks(`CREATE TABLE sessions ()`)
	shards := []*program{c.launchShard(0), c.launchShard(1)}
	await(t, "both shards to wait", func() bool {
		waiting := c.queryInt(`
			SELECT count(*) FROM pg_stat_activity
			WHERE wait_event_type = 'Lock' AND application_name = current_setting('application_name')`)
		return waiting == len(shards)
	})
	release()
	for _, shard := range shards {
		shard.awaitLog("connected to Discord$")
	}

	files, err := os.ReadDir("../../internal/store/migrations")
	must(t, err)
	got := c.queryInt(`SELECT count(*) FROM goose_db_version WHERE version_id > 0`)
	if got != len(files) || c.queryInt(`SELECT count(*) FROM pet_clock`) != 1 {
		t.Errorf("want each of %d migrations once, got %d", len(files), got)
	}
	for range 2 {
		c.playRound(players)
	}
	shards[0].stop()
	c.playRound(players[len(allGames()):])
}

// wantEachAlertOnce counts the calls, since Discord would hide a second post that has the same nonce.
func (c *class) wantEachAlertOnce(adopt func()) {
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
		if calls, shown := posts[n].Load(), c.student(n).inDM().countAlerts(); calls != 2 || shown != 2 {
			c.t.Errorf("student %d: want alerts of hunger and boredom, got %d from %d calls", n, shown, calls)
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
	c := newClass(t, newWorld(6, 1), postgresURL(t))
	c.startShards(quickPets()...)
	c.wantEachAlertOnce(c.adoptTigers)

	// Direct messages go to shard 0, and this pet's server is on shard 1.
	inServer, direct := c.student(1), c.student(1).inDM()
	direct.view = direct.Messages()[0]
	must(t, direct.press(t.Context(), "Read"))
	must(t, inServer.run(t.Context(), "/pet status"))
	if text := inServer.view.Text(); !strings.Contains(text, "Intelligence 10.06") {
		t.Errorf("want the read in:\n%s", text)
	}
}

func TestWhenEitherShardIsKilledItsPetsStandStillAndTheOthersGoOn(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(2, 1), postgresURL(t))
	shards := c.startShards(quickPets()...)
	c.adoptTigers()
	age := func(student int) int {
		return c.queryInt(`
			SELECT coalesce(paused_at, tick) - behind FROM pet_servers, pet_clock
			WHERE guild_id = '` + c.Channels[student].GuildID + `'`)
	}
	for id, shard := range shards { // by the second round, the shard that is killed has surely been ticking
		c.awaitTicks(75) // long enough for the other shard to have tried for the clock, and settled down to wait
		shard.kill()
		c.awaitTicks(2)
		own, others := age(id), age(1-id)
		c.awaitTicks(10)
		if age(id) != own || age(1-id) < others+10 {
			t.Errorf("with shard %d down, its pet went from tick %d to %d, and the other's from %d to %d",
				id, own, age(id), others, age(1-id))
		}
		c.launchShard(id, quickPets()...).awaitLog("connected to Discord$")
		await(t, "its pet to age again", func() bool { return age(id) > own })
	}
	for n := range c.Users {
		await(t, "an alert of boredom", func() bool { return len(c.student(n).inDM().messagesWith("bored")) > 0 })
	}
}

func TestASecondCopyOnTheSameDataDoublesNoTickAndNoAlert(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(4, 1), storetest.URL(t))
	first := c.start()
	c.adoptTigers()
	first.stop()
	c.wantEachAlertOnce(func() {
		c.launch(quickPets()...)
		c.launch(quickPets()...)
		c.awaitOnline(1) // the other copy waits
	})
}

func TestALoginOnOneShardsWebsiteHoldsOnTheOther(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(2, 1), postgresURL(t))
	var sites []string
	for _, shard := range c.startShards() {
		sites = append(sites, shard.websiteURL())
	}
	web := newBrowser(t)
	ada := c.student(1)
	must(t, ada.run(t.Context(), "/pet adopt tiger Springy"))
	must(t, ada.run(t.Context(), "/account"))
	link := regexp.MustCompile(`/account/\w+`).FindString(ada.view.Text())
	web.post(sites[0]+link, url.Values{"username": {"ada"}, "password": {"analytical engine 1843"}}, "Springy")
	board := nonogramweb.Path(ada.Channel.GuildID)
	web.post(sites[1]+board+"/start", url.Values{"size": {"5"}, "seed": {"77"}}, "seed 77")
	web.get(sites[0]+board, http.StatusOK, "seed 77")
	must(t, ada.run(t.Context(), "/nonogram show"))
	if !strings.Contains(ada.view.Text(), "seed 77") {
		t.Errorf("want the website's puzzle, got:\n%s", ada.view.Text())
	}

	web.post(sites[1]+"/logout", nil, "Log in")
	web.get(sites[0]+board, http.StatusOK, "Log in")
}
