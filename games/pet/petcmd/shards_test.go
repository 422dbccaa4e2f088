package petcmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/internal/store/storetest"
)

// startShard starts one process of several. The class's server is on shard 0, whatever the count.
func startShard(t *testing.T, database string, id, count int) classroom {
	t.Helper()
	room := bottest.New(t, bottest.Options{
		Database:       database,
		PetTick:        tick,
		PetStarveTicks: 1,
		ShardID:        id,
		ShardCount:     count,
	})
	synctest.Wait()
	return classroom{Room: room, t: t, ada: room.Student(1)}
}

func TestAPetAgesOnlyWhileItsOwnShardIsConnected(t *testing.T) {
	for _, firstShard := range []int{0, 1} { // the first process to start runs the clock
		for _, processStops := range []bool{true, false} {
			synctest.Test(t, func(t *testing.T) {
				database := storetest.URL(t)
				var shards [2]classroom
				for _, id := range []int{firstShard, 1 - firstShard} {
					shards[id] = startShard(t, database, id, 2)
				}
				own, other := shards[0], shards[1]
				own.ada.Type("/pet adopt tiger Springy")
				own.skipTicks(ticksToHungry - 5)
				own.passTicks(2)
				// Keep clear of a tick, which comes a second or two late when another process takes over the clock.
				own.passTime(5 * time.Second)
				own.ada.Type("/pet status").Shows("Hunger 88%")

				own.SetOnline(false)
				if processStops {
					own.Stop()
				}
				other.passTicks(15) // long enough for the pet to starve, if it aged
				other.ada.InDM().Type("/pet status").Shows("Hunger 88%", "once time moves again")
				other.wantPosts(other.ada.InDM(), 0)

				own.SetOnline(true)
				if processStops {
					own.Restart()
				}
				own.passTicks(3)
				own.ada.Type("/pet status").Shows("Hunger 91%")
				other.wantPosts(other.ada.InDM(), 1)
			})
		}
	}
}

func TestPetsFollowAChangeOfShardCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		database := storetest.URL(t)
		// runFiveTicks runs some of the shards for five ticks, and then checks the pet's hunger.
		runFiveTicks := func(wantHunger string, count int, ids ...int) {
			var running []classroom
			for _, id := range ids {
				running = append(running, startShard(t, database, id, count))
			}
			running[0].passTicks(5)
			running[0].ada.InDM().Type("/pet status").Shows("Hunger " + wantHunger)
			for _, c := range running {
				c.Stop()
			}
		}
		only := startShard(t, database, 0, 1)
		only.ada.Type("/pet adopt tiger Springy")
		only.passTime(time.Second)
		only.Stop()

		runFiveTicks("50%", 2, 1)
		runFiveTicks("55%", 2, 1, 0)
		runFiveTicks("55%", 3, 2, 1)
		runFiveTicks("60%", 3, 2, 0)
		runFiveTicks("60%", 2, 1)
		runFiveTicks("65%", 1, 0)
	})
}
