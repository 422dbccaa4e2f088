package app_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

const tick = 10 * time.Second

// withTwo runs two bots on one database. The first has the pets' clock.
func withTwo(t *testing.T, shards int, test func(first, second class)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		options := bottest.Options{Database: storetest.URL(t), PetTick: tick, ShardCount: shards}
		first := join(t, options)
		options.ShardID = shards - 1
		test(first, join(t, options))
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestTwoCopiesTickOnceAndAlertOnce(t *testing.T) {
	withTwo(t, 1, func(first, second class) {
		second.ada.Type("/pet adopt tiger Springy")
		pass(45 * tick)
		second.ada.Type("/pet status").Shows("Hunger 95%")
		if here, there := len(first.ada.InDM().Posts()), len(second.ada.InDM().Posts()); here != 1 || there != 0 {
			t.Errorf("%d and %d alerts", here, there)
		}
	})
}

func TestTheOtherCopyTakesOverThePets(t *testing.T) {
	for _, leave := range []func(class){class.Stop, func(c class) { c.SetOnline(false) }} {
		withTwo(t, 1, func(first, second class) {
			first.ada.Type("/pet adopt tiger Springy")
			pass(20 * tick)
			leave(first)
			pass(25*tick + 2*time.Second)
			second.ada.Type("/pet status").Shows("Hunger 95%")
			if alerts := len(second.ada.InDM().Posts()); alerts != 1 {
				t.Errorf("%d alerts", alerts)
			}
		})
	}
}

func TestAnAlertThatAnotherProcessLetsGoIsSent(t *testing.T) {
	withTwo(t, 1, func(first, second class) {
		second.ada.Type("/pet adopt tiger Springy")
		pass(41*tick - time.Second)
		first.Fail(bottest.OpenDM, bottest.Fault{Delay: 2 * time.Second})
		pass(2 * time.Second)
		second.ta.Type("/mod pause")
		pass(2 * time.Second)
		first.holds(1, "pet_alerts WHERE send_at IS NULL")
		second.ta.Type("/mod resume")
		if pass(tick); len(first.ada.InDM().Posts()) != 1 {
			t.Error("no alert within a tick")
		}
	})
}

func TestBansEndOnTimeAfterTheProcessThatMadeThemHasGone(t *testing.T) {
	withTwo(t, 1, func(first, second class) {
		second.ada.Type("/pet adopt tiger Springy")
		pass(tick / 2)
		second.ta.Type("/mod mute @student1 3m")
		second.ta.Type("/mod pause 2m")
		second.Stop()
		pass(3*time.Minute + 4*tick)
		first.ada.Type("/pet status").Shows("Hunger 54%")
	})
}

func TestAShardDoesNotJudgeAServerThatItCannotHear(t *testing.T) {
	withTwo(t, 2, func(own, other class) {
		own.ada.Type("/pet adopt tiger Springy")
		for removed, shard := range []class{other, own} {
			shard.SetRemoved(bottest.Server, true)
			shard.Restart()
			synctest.Wait()
			own.holds(removed, "removed_servers")
		}
	})
}

func TestABackupDuringPlayRestoresToTheMomentOfIt(t *testing.T) {
	live, backup := storetest.File(t), storetest.File(t)
	room := bottest.New(t, bottest.Options{Database: live})
	room.Student(1).Type("/pet adopt tiger Springy")
	copied := make(chan error)
	go func() { copied <- store.Backup(t.Context(), live, backup) }()
	for playing := true; playing; {
		room.TA().Type("/mod mute @student2 1h") // each of these writes two tables at once
		room.TA().Type("/mod unmute @student2")
		select {
		case err := <-copied:
			if playing = false; err != nil {
				t.Fatal(err)
			}
		default:
		}
	}
	room.Student(1).Type("/pet rename Springy Later")

	restored := bottest.New(t, bottest.Options{Database: backup})
	restored.Student(1).Type("/pet status").Shows("Springy")
	if entries, mutes := restored.Rows("mod_log"), restored.Rows("mod_mutes"); entries%2 != mutes {
		t.Errorf("%d mutes after %d entries", mutes, entries)
	}
}
