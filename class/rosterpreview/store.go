package rosterpreview

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"recess/bot"
	"recess/class/rosterfile"
	"recess/internal/privacy"
	"recess/internal/store"
)

const (
	// Lifetime is how long a preview works.
	Lifetime = time.Hour
	// maxOpen is how many previews a member can have in a server. One more closes the oldest.
	maxOpen = 3

	errClosed bot.UserError = "Nothing was saved, because that preview is closed: it was saved or cancelled, " +
		"is over an hour old, or has three newer ones. To get a new one, give me the list again."
)

// Upload is a list that waits for its preview to be saved.
type Upload struct {
	Source  rosterfile.Source
	Purpose rosterfile.Purpose
	// Note is whatever else the command needs to remember until then.
	Note string
}

// Store keeps the uploads of the open previews.
type Store struct {
	db *store.DB
}

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB) Store { return Store{db: db} }

// put stores a member's upload, and returns its key.
func (s Store) put(ctx context.Context, req *bot.Request, upload Upload) (key string, err error) {
	key = rand.Text()
	encrypted, err := encrypt(key, upload)
	if err != nil {
		return "", err
	}
	return key, store.InServer(ctx, s.db, req.GuildID, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			DELETE FROM list_previews WHERE guild_id = $1 AND user_id = $2 AND key_hash NOT IN (
				SELECT key_hash FROM list_previews WHERE guild_id = $1 AND user_id = $2
				ORDER BY created_at DESC LIMIT $3)`, req.GuildID, req.UserID, maxOpen-1)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO list_previews (key_hash, guild_id, user_id, created_at, encrypted) VALUES ($1, $2, $3, $4, $5)`,
			hashOf(key), req.GuildID, req.UserID, store.Millis(time.Now()), encrypted)
		return err
	})
}

// get returns the upload that has a key, if it is the member's own.
func (s Store) get(ctx context.Context, req *bot.Request, key string) (upload Upload, err error) {
	var encrypted []byte
	err = s.db.Reports.QueryRowContext(ctx, `
		SELECT encrypted FROM list_previews WHERE key_hash = $1 AND guild_id = $2 AND user_id = $3 AND created_at > $4`,
		hashOf(key), req.GuildID, req.UserID, store.Millis(time.Now().Add(-Lifetime))).Scan(&encrypted)
	if errors.Is(err, sql.ErrNoRows) {
		return Upload{}, errClosed
	}
	if err != nil {
		return Upload{}, err
	}
	return decrypt(key, encrypted)
}

func (s Store) delete(ctx context.Context, key string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM list_previews WHERE key_hash = $1`, hashOf(key))
	return err
}

// DeleteExpired deletes the uploads of the previews that nobody closed.
func (s Store) DeleteExpired(ctx context.Context) error {
	_, err := store.ExecInTx(ctx, s.db,
		`DELETE FROM list_previews WHERE created_at <= $1`, store.Millis(time.Now().Add(-Lifetime)))
	return err
}

// Tables describes the table of uploads.
func Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "list_previews",
			About: "Lists of names whose preview you have not closed. " +
				"Only that preview can decrypt one, so this gives its size in bytes.",
			Query: `
				SELECT key_hash, guild_id, user_id, created_at, length(encrypted) AS encrypted
				FROM list_previews WHERE user_id = $1`,
			Times: []string{"created_at"},
		}},
		Delete:   privacy.DeleteWithSQL(`DELETE FROM list_previews WHERE user_id = $1`),
		GameData: []string{"list_previews"},
	}
}
