package moderation_test

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/class/moderation"
	"recess/internal/privacy"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestAPlayerIsWrittenAgainWheneverTheRowWouldDiffer(t *testing.T) {
	source := storetest.URL(t)
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		db, err := store.Open(ctx, source)
		if err != nil {
			t.Fatal(err)
		}
		exec := func(statement string) {
			t.Helper()
			if _, err := db.ExecContext(ctx, statement); err != nil {
				t.Fatal(err)
			}
		}
		exec(`INSERT INTO sessions (guild_id, user_id, game, id, revision, state, touched_at)
			VALUES ('1', '2', 'guess', 'a', 0, '{}', 0)`)
		const playing = `SELECT 1 FROM sessions WHERE guild_id = $1 AND user_id = $2`
		counter := moderation.NewActivityCounter(db, []privacy.Tables{{HasGameQuery: playing}})
		var running sync.WaitGroup
		running.Go(func() {
			for ctx.Err() == nil {
				_ = counter.SaveNextBatch(ctx) // one save is made to fail, and the rows show the rest
			}
		})
		defer func() {
			stop()
			running.Wait()
			_ = db.Close()
		}()

		play := func(when string) {
			t.Helper()
			counter.RecordMove("1", "2")
			<-time.After(2 * time.Second)
			var hour int64
			err := db.QueryRowContext(ctx, `SELECT hour FROM recent_players`).Scan(&hour)
			if err != nil {
				t.Fatalf("%s: %v", when, err)
			}
			if hour != time.Now().Truncate(time.Hour).UnixMilli() {
				t.Errorf("%s: hour %d", when, hour)
			}
		}
		play("at first")
		<-time.After(time.Hour)
		play("in the next hour")

		err = store.InTx(ctx, db, func(tx *sql.Tx) error {
			saveErr := counter.Save(ctx, tx)
			_, err := tx.ExecContext(ctx, `DELETE FROM recent_players`)
			return errors.Join(saveErr, err)
		})
		if err != nil {
			t.Fatal(err)
		}
		play("after a deletion")

		exec(`DELETE FROM recent_players`)
		<-time.After(time.Minute)
		play("a minute after a deletion by another process")

		exec(`ALTER TABLE recent_players RENAME TO away`)
		counter.RecordMove("1", "2")
		<-time.After(2 * time.Second)
		exec(`ALTER TABLE away RENAME TO recent_players`)
		play("after a save that failed")

		exec(`DELETE FROM sessions`)
		<-time.After(time.Hour)
		play("in the hour after their game has gone")
	})
}
