package privacy

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"sync"

	"recess/internal/store"
)

// Tables describes what one feature stores, for /privacy, /mod clear-names, /mod reset-term and the home page.
type Tables struct {
	// Exports has an entry for each table that holds a user's id.
	Exports []Export
	// Delete removes a user's data, in every server. It is nil only if the data must stay.
	Delete func(ctx context.Context, tx *sql.Tx, userID string) error
	// BeforeReset hears that a server's GameData is about to be deleted for a new term. It may be nil.
	BeforeReset func(ctx context.Context, tx *sql.Tx, guildID string) error
	// ClearNames replaces the names that a user typed in a server, and counts them. It is nil if users type none.
	ClearNames func(ctx context.Context, tx *sql.Tx, guildID, userID string) (int, error)
	// HasGameQuery selects any row that shows a user ($2) to have a game in a server ($1). It is empty if no row would.
	// Without such a row, a press is on something that is gone, and does not make them one of the server's players.
	HasGameQuery string
	// Servers lists the servers in which a user has something of this feature. It may be nil.
	Servers func(ctx context.Context, userID string) ([]string, error)

	// GameData lists the tables that lose a server's rows at the end of a term, and Settings
	// those that keep them until the bot is removed. Each has an index that starts with guild_id.
	// A table whose rows go with them by ON DELETE CASCADE need not be listed.
	GameData, Settings []string
}

// DeleteWithSQL makes a function that deletes a user's data by one SQL statement, in which $1 is the user's id.
func DeleteWithSQL(statement string) func(context.Context, *sql.Tx, string) error {
	return func(ctx context.Context, tx *sql.Tx, userID string) error {
		_, err := tx.ExecContext(ctx, statement, userID)
		return err
	}
}

// Data exports and deletes the stored data of every feature. It is safe for concurrent use.
type Data struct {
	db       *store.DB
	features []Tables
	// savePending saves what is still in memory, so that an export does not miss it, and it is not
	// written after a deletion.
	savePending func(context.Context, *sql.Tx) error

	mu            sync.Mutex
	activeServers map[string]bool            // the servers that have used the bot since the last look for removals
	moves         map[string][]chan struct{} // by user id, a channel for each move under way, closed at its end
}

// New returns a Data that covers no tables yet. Each export and deletion first calls savePending.
func New(db *store.DB, savePending func(context.Context, *sql.Tx) error) *Data {
	return &Data{
		db:            db,
		savePending:   savePending,
		activeServers: map[string]bool{},
		moves:         map[string][]chan struct{}{},
	}
}

// Add covers one more feature's tables. Call it during start-up only.
func (d *Data) Add(tables Tables) { d.features = append(d.features, tables) }

// ServerLists returns the Servers function of each feature that has one.
func (d *Data) ServerLists() (lists []func(context.Context, string) ([]string, error)) {
	for _, feature := range d.features {
		if feature.Servers != nil {
			lists = append(lists, feature.Servers)
		}
	}
	return lists
}

// Delete removes a user's data from every feature, or from none if it fails.
func (d *Data) Delete(ctx context.Context, userID string) error {
	if err := d.waitForMoves(ctx, userID); err != nil {
		return fmt.Errorf("wait for a user's moves: %w", err)
	}
	err := store.InTx(ctx, d.db, func(tx *sql.Tx) error {
		if err := d.savePending(ctx, tx); err != nil {
			return err
		}
		for _, feature := range d.features {
			if feature.Delete == nil {
				continue
			}
			if err := feature.Delete(ctx, tx, userID); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("delete a user's data: %w", err)
	}
	_ = store.TruncateWAL(ctx, d.db) // the deletion stands, and a chore tries again within the hour
	return nil
}

// ClearNames replaces every name that a user typed in a server, as part of the caller's transaction.
func (d *Data) ClearNames(ctx context.Context, tx *sql.Tx, guildID, userID string) (cleared int, err error) {
	for _, feature := range d.features {
		if feature.ClearNames == nil {
			continue
		}
		n, err := feature.ClearNames(ctx, tx, guildID, userID)
		if err != nil {
			return 0, fmt.Errorf("clear names: %w", err)
		}
		cleared += n
	}
	return cleared, nil
}

// ResetTerm deletes a server's game data, as part of the caller's transaction.
func (d *Data) ResetTerm(ctx context.Context, tx *sql.Tx, guildID string) error {
	for _, feature := range d.features {
		if feature.BeforeReset == nil {
			continue
		}
		if err := feature.BeforeReset(ctx, tx, guildID); err != nil {
			return err
		}
	}
	gameData, _ := d.tables()
	return d.deleteServerRows(ctx, tx, gameData, guildID)
}

// tables lists the tables that a new term empties, and all the tables that have rows for a server.
func (d *Data) tables() (gameData, all []string) {
	var settings []string
	for _, feature := range d.features {
		gameData = append(gameData, feature.GameData...)
		settings = append(settings, feature.Settings...)
	}
	return gameData, slices.Concat(gameData, settings, []string{"removed_servers"})
}

func (d *Data) deleteServerRows(ctx context.Context, tx *sql.Tx, tables []string, guildID string) error {
	if err := d.savePending(ctx, tx); err != nil {
		return err
	}
	for _, table := range tables {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE guild_id = $1`, guildID); err != nil {
			return fmt.Errorf("delete a server's %s: %w", table, err)
		}
	}
	return nil
}
