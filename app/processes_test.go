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

// withTwoProcesses runs two bots on one database. The first bot runs the pets' clock.
func withTwoProcesses(t *testing.T, shards int, test func(first, second classroom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		options := bottest.Options{Database: storetest.URL(t), PetTick: tick, ShardCount: shards}
		first := newClassroom(t, options)
		options.ShardID = shards - 1
		test(first, newClassroom(t, options))
	})
}

func advanceClock(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestTwoCopiesTickOnceAndAlertOnce(t *testing.T) {
	withTwoProcesses(t, 1, func(first, second classroom) {
		second.ada.Type("/pet adopt tiger Springy")
		advanceClock(45 * tick)
		second.ada.Type("/pet status").Shows("Hunger 95%")
		if here, there := len(first.ada.InDM().Posts()), len(second.ada.InDM().Posts()); here != 1 || there != 0 {
			t.Errorf("%d and %d alerts", here, there)
		}
	})
}

func TestTheOtherCopyTakesOverThePets(t *testing.T) {
	for _, leave := range []func(classroom){classroom.Stop, func(c classroom) { c.SetOnline(false) }} {
		withTwoProcesses(t, 1, func(first, second classroom) {
			first.ada.Type("/pet adopt tiger Springy")
			advanceClock(20 * tick)
			leave(first)
			advanceClock(25*tick + 2*time.Second)
			second.ada.Type("/pet status").Shows("Hunger 95%")
			if alerts := len(second.ada.InDM().Posts()); alerts != 1 {
				t.Errorf("%d alerts", alerts)
			}
		})
	}
}

func TestAnAlertThatAnotherProcessLetsGoIsSent(t *testing.T) {
	withTwoProcesses(t, 1, func(first, second classroom) {
		second.ada.Type("/pet adopt tiger Springy")
		advanceClock(41*tick - time.Second)
		first.Fail(bottest.OpenDM, bottest.Fault{Delay: 2 * time.Second})
		advanceClock(2 * time.Second)
		second.ta.Type("/mod pause")
		advanceClock(2 * time.Second)
		first.wantRows(1, "pet_alerts WHERE send_at IS NULL")
		second.ta.Type("/mod resume")
		advanceClock(tick)
		if len(first.ada.InDM().Posts()) != 1 {
			t.Error("no alert within a tick")
		}
	})
}

func TestBansEndOnTimeAfterTheProcessThatMadeThemHasGone(t *testing.T) {
	withTwoProcesses(t, 1, func(first, second classroom) {
		second.ada.Type("/pet adopt tiger Springy")
		advanceClock(tick / 2)
		second.ta.Type("/mod mute @student1 3m")
		second.ta.Type("/mod pause 2m")
		second.Stop()
		advanceClock(3*time.Minute + 4*tick)
		first.ada.Type("/pet status").Shows("Hunger 54%")
	})
}

func TestAShardDoesNotJudgeAServerThatItCannotHear(t *testing.T) {
	withTwoProcesses(t, 2, func(own, other classroom) {
		own.ada.Type("/pet adopt tiger Springy")
		for removed, shard := range []classroom{other, own} {
			shard.SetRemoved(bottest.Server, true)
			shard.Restart()
			synctest.Wait()
			own.wantRows(removed, "removed_servers")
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
			playing = false
			if err != nil {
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
