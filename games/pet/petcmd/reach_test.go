package petcmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/internal/store/storetest"
)

// shard starts one process of several. The class's server is on shard 0, whatever the count.
func shard(t *testing.T, database string, id, count int) class {
	t.Helper()
	room := bottest.New(t, bottest.Options{Database: database, PetTick: tick, PetStarveTicks: 1, ShardID: id, ShardCount: count})
	synctest.Wait()
	return class{Room: room, t: t, ada: room.Student(1)}
}

func TestAPetAgesOnlyWhileItsOwnShardIsConnected(t *testing.T) {
	for _, ticking := range []int{0, 1} { // the first to start has the clock
		for _, stops := range []bool{true, false} {
			synctest.Test(t, func(t *testing.T) {
				database := storetest.URL(t)
				var shards [2]class
				for _, id := range []int{ticking, 1 - ticking} {
					shards[id] = shard(t, database, id, 2)
				}
				own, other := shards[0], shards[1]
				own.ada.Type("/pet adopt tiger Springy")
				own.pass(10*tick + 5*time.Second) // clear of the tick, which a change of hands puts off by a second or two
				own.ada.Type("/pet status").Shows("Hunger 60%")

				if own.SetOnline(false); stops {
					own.Stop()
				}
				other.ticks(50)
				other.ada.InDM().Type("/pet status").Shows("Hunger 60%", "once time moves again")
				other.posts(other.ada.InDM(), 0)

				if own.SetOnline(true); stops {
					own.Restart()
				}
				own.ticks(tigerHungry - 10)
				own.ada.Type("/pet status").Shows("Hunger 91%")
				other.posts(other.ada.InDM(), 1)
			})
		}
	}
}

func TestPetsFollowAChangeOfShardCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		database := storetest.URL(t)
		run := func(hunger string, count int, ids ...int) {
			var running []class
			for _, id := range ids {
				running = append(running, shard(t, database, id, count))
			}
			running[0].ticks(5)
			running[0].ada.InDM().Type("/pet status").Shows("Hunger " + hunger)
			for _, c := range running {
				c.Stop()
			}
		}
		only := shard(t, database, 0, 1)
		only.ada.Type("/pet adopt tiger Springy")
		only.pass(time.Second)
		only.Stop()

		run("50%", 2, 1)
		run("55%", 2, 1, 0)
		run("55%", 3, 2, 1)
		run("60%", 3, 2, 0)
		run("60%", 2, 1)
		run("65%", 1, 0)
	})
}

func TestNoPetAgesWhileTheBotIsOutOfItsServer(t *testing.T) {
	for name, remove := range map[string]func(class){
		"while it runs": func(c class) { c.SetRemoved(bottest.Server, true) },
		"just before a tick": func(c class) {
			c.Restart() // so that the regular checks fall out of step with the ticks
			c.pass(tick - 2*time.Second)
			c.SetRemoved(bottest.Server, true)
		},
		"while it is down, with a tick about to end": func(c class) {
			c.pass(tick - 2*time.Second)
			c.Stop()
			c.SetRemoved(bottest.Server, true)
			c.RestartAfter(time.Hour)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, bottest.Options{PetStarveTicks: 1}, func(c class) {
				c.ada.Type("/pet adopt tiger Springy")
				c.Student(2).InOtherServer().Type("/pet adopt python Monty")
				c.pass(49*tick + time.Second)
				remove(c)
				c.ticks(10)
				c.ada.InDM().Type("/pet status").Shows("Hunger 99%", "once time moves again")
				if hunger := hungerOn(c.Student(2).InOtherServer().Type("/pet status")); hunger < 59 {
					t.Errorf("the other server's pet stopped too, at %d%%", hunger)
				}

				c.SetRemoved(bottest.Server, false)
				c.ticks(3)
				c.posts(c.ada.InDM(), 2)[1].Shows("has died")
			})
		})
	}
}

func TestAPauseAndARemovalEachHoldWhenTheOtherEnds(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Springy")
		c.pass(time.Second)
		c.TA().Type("/mod pause 3m")
		c.SetRemoved(bottest.Server, true)
		c.ticks(6)
		c.TA().Type("/mod pause")
		c.SetRemoved(bottest.Server, false)
		c.ticks(3)
		c.TA().Type("/mod resume")
		c.ticks(2)
		c.ada.Type("/pet status").Shows("Hunger 52%")
	})
}
