package pets

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"recess/games/pet"
	"recess/internal/store"
)

// edit applies change to a household in a transaction of its own. An error from change saves nothing.
func (s *Store) edit(ctx context.Context, owner Owner, change func(*Household) error) (h Household, err error) {
	err = store.InServer(ctx, s.db, owner.GuildID, func(tx *sql.Tx) error {
		h, err = s.editInTx(ctx, tx, owner, change)
		return err
	})
	return h, err
}

func noChange(*Household) error { return nil }

// editInTx applies change to a household in the caller's transaction. It first ages the pets that are
// due, so a press between a tick and the tick's work on this household neither skips an alert nor feeds
// a starved pet.
func (s *Store) editInTx(
	ctx context.Context, tx *sql.Tx, owner Owner, change func(*Household) error,
) (Household, error) {
	stored, err := s.load(ctx, tx, owner)
	if err != nil {
		return Household{}, fmt.Errorf("load pets: %w", err)
	}
	h := stored
	h.Pets = slices.Clone(stored.Pets)
	hasNews := h.catchUp()
	if hasNews && h.Alerts != Off {
		if err := s.queueAlert(ctx, tx, h); err != nil {
			return Household{}, fmt.Errorf("queue an alert: %w", err)
		}
	}
	if err := change(&h); err != nil {
		return Household{}, err
	}
	h.sort()
	h.schedule()
	if err := save(ctx, tx, stored, h); err != nil {
		return Household{}, fmt.Errorf("save pets: %w", err)
	}
	if len(h.Pets) > len(stored.Pets) {
		return h, s.pauseIfMuted(ctx, tx, owner)
	}
	return h, nil
}

func (s *Store) load(ctx context.Context, tx *sql.Tx, owner Owner) (Household, error) {
	h := Household{Owner: owner, Clock: Clock{Options: s.options}}
	var elapsed time.Duration
	var countedAt int64
	err := tx.QueryRowContext(ctx, `
		SELECT c.tick, c.elapsed, c.counted_at,
			coalesce(o.paused_at, coalesce(s.paused_at, c.tick) - s.behind, 0) - coalesce(o.behind, 0),
			coalesce(o.paused_at, s.paused_at) IS NOT NULL, coalesce(o.alerts, 'dm'), coalesce(o.missed_alert, FALSE)
		FROM pet_clock c
		LEFT JOIN pet_servers s ON s.guild_id = $1
		LEFT JOIN pet_owners o ON o.guild_id = $1 AND o.user_id = $2`,
		owner.GuildID, owner.UserID,
	).Scan(&h.Clock.main, &elapsed, &countedAt, &h.Clock.Now, &h.Clock.Paused, &h.Alerts, &h.MissedAlert)
	if err != nil {
		return Household{}, err
	}
	counted := time.Unix(0, countedAt)
	if time.Since(counted) > s.maxCountedGap() {
		// The bot has been offline since the last save, so the count goes on from now.
		counted = time.Now()
	}
	h.Clock.nextTick = counted.Add(max(s.options.Tick-elapsed, 0))

	rows, err := tx.QueryContext(ctx, `
		SELECT id, name, channel_id, parent_channel_id, kind, intelligence, fed_at, played_at,
			died_at IS NOT NULL, coalesce(died_at, 0), coalesce(due, 0)
		FROM pets WHERE guild_id = $1 AND user_id = $2`, owner.GuildID, owner.UserID)
	if err != nil {
		return Household{}, err
	}
	h.Pets, err = store.Collect(rows, func(p *Pet) []any {
		return []any{
			&p.ID, &p.Name, &p.ChannelID, &p.ParentID, &p.Kind, &p.Intelligence, &p.FedAt, &p.PlayedAt,
			&p.Dead, &p.DiedAt, &p.due,
		}
	})
	return h, err
}

// save writes only what differs between the household as stored and as it is now.
func save(ctx context.Context, tx *sql.Tx, stored, h Household) error {
	if len(h.Pets) > len(stored.Pets) || h.Alerts != stored.Alerts || h.MissedAlert != stored.MissedAlert {
		if err := saveOwner(ctx, tx, h); err != nil {
			return err
		}
	}
	before := make(map[string]Pet, len(stored.Pets))
	for _, p := range stored.Pets {
		before[p.ID] = p
	}
	for _, p := range h.Pets {
		if p != before[p.ID] {
			if err := savePet(ctx, tx, h.Owner, p); err != nil {
				return err
			}
		}
		delete(before, p.ID)
	}
	for released := range before {
		if _, err := tx.ExecContext(ctx, `DELETE FROM pets WHERE id = $1`, released); err != nil {
			return err
		}
	}
	return nil
}

func saveOwner(ctx context.Context, tx *sql.Tx, h Household) error {
	if err := addServer(ctx, tx, h.GuildID); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO pet_owners (user_id, guild_id, alerts, missed_alert) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, guild_id) DO UPDATE SET alerts = $3, missed_alert = $4`,
		h.UserID, h.GuildID, h.Alerts, h.MissedAlert)
	return err
}

// addServer starts a server's tick count at 0, unless the server has a count already.
func addServer(ctx context.Context, tx *sql.Tx, guildID string) error {
	_, err := tx.ExecContext(ctx,
		`INSERT INTO pet_servers (guild_id, behind) VALUES ($1, (SELECT tick FROM pet_clock))
		ON CONFLICT DO NOTHING`, guildID)
	return err
}

func savePet(ctx context.Context, tx *sql.Tx, owner Owner, p Pet) error {
	diedAt := sql.Null[pet.Tick]{V: p.DiedAt, Valid: p.Dead}
	due := sql.Null[pet.Tick]{V: p.due, Valid: p.due != notDue}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO pets (id, guild_id, user_id, channel_id, kind, name,
			intelligence, fed_at, played_at, died_at, due, parent_channel_id)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (id) DO UPDATE
		SET name = $6, intelligence = $7, fed_at = $8, played_at = $9, died_at = $10, due = $11`,
		p.ID, owner.GuildID, owner.UserID, p.ChannelID, p.Kind, p.Name,
		p.Intelligence, p.FedAt, p.PlayedAt, diedAt, due, p.ParentID)
	return err
}
