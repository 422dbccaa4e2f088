package pets

import (
	"fmt"
	"runtime"
	"testing"

	"recess/games/pet"
	"recess/internal/store/storetest"
)

// storeWithPets stores pets, ten to an owner and 300 owners to a server. They are all starving, with so
// long to live that none falls due however long a benchmark runs.
func storeWithPets(b *testing.B, pets int) *testStore {
	b.Helper()
	const starveTicks = 1_000_000_000
	s := openTestStore(b, storetest.File(b), starveTicks)
	const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < $1) `
	s.exec(numbers+`INSERT INTO pet_servers (guild_id, behind) SELECT DISTINCT n / 3000, 0 FROM numbers`, pets)
	s.exec(numbers+`INSERT INTO pet_owners (user_id, guild_id, alerts)
		SELECT n / 10, n / 3000, 'dm' FROM numbers WHERE n % 10 = 0`, pets)
	s.exec(numbers+`
		INSERT INTO pets
		SELECT n, n / 3000, n / 10, '301', 'tiger', 'Pet ' || n, 10, -100 - n % 97, -100, NULL, $2 - n % 97, ''
		FROM numbers`, pets, starveTicks)
	s.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	return s
}

func eachSize(b *testing.B, run func(*testing.B, *testStore)) {
	for _, pets := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint(pets), func(b *testing.B) { run(b, storeWithPets(b, pets)) })
	}
}

// BenchmarkTick is one whole tick, saved, with no pet due.
func BenchmarkTick(b *testing.B) {
	eachSize(b, func(b *testing.B, s *testStore) {
		b.ReportAllocs()
		for b.Loop() {
			s.ticks(1)
		}
		h := s.household(Owner{GuildID: "0", UserID: "0"})
		if h.Clock.Now != pet.Tick(b.N) || len(h.Living()) != MaxLiving {
			b.Fatalf("%d ticks and %d pets after %d rounds", h.Clock.Now, len(h.Living()), b.N)
		}
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1024, "heap-KiB")
	})
}

// BenchmarkScan is the least that a tick would cost without the index: one look at every pet.
func BenchmarkScan(b *testing.B) {
	eachSize(b, func(b *testing.B, s *testStore) {
		for b.Loop() {
			s.exec(`SELECT count(*) FROM pets NOT INDEXED WHERE due <= 1`)
		}
	})
}

// BenchmarkDue is a tick on which 300 owners each have a pet due, and get an alert queued.
func BenchmarkDue(b *testing.B) {
	s := storeWithPets(b, 1_000_000)
	for b.Loop() {
		b.StopTimer()
		s.exec(`DELETE FROM pet_alerts`)
		s.exec(`UPDATE pets SET due = tick + 1, played_at = tick + 1 - $1 FROM pet_clock
			WHERE guild_id = '0' AND id % 10 = 0`, pet.Needy)
		b.StartTimer()
		s.ticks(1)
	}
	if alerts := s.alerts(); len(alerts) != 300 {
		b.Fatalf("%d alerts", len(alerts))
	}
}
