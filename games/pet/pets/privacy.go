package pets

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"

	"recess/internal/privacy"
)

// Tables describes the pets' tables.
func (s *Store) Tables() privacy.Tables {
	// Only pet_owners has an index that starts with the user.
	const ofUser = ` WHERE user_id = $1 AND guild_id IN (SELECT guild_id FROM pet_owners WHERE user_id = $1)`
	return privacy.Tables{
		Exports: []privacy.Export{
			{
				Table: "pets",
				About: "Your pets, living and dead, and where you adopted them. " +
					"fed_at, played_at, died_at and due count ticks of the pets' clock.",
				Query: `SELECT * FROM pets` + ofUser,
			},
			{
				Table: "pet_owners",
				About: "Where your pets' alerts go in each server, and whether the last was given up. " +
					"behind and paused_at count the ticks that a mute has spared your pets.",
				Query: `SELECT * FROM pet_owners WHERE user_id = $1`,
			},
			{
				Table: "pet_alerts",
				About: "Alerts that have not reached you yet.",
				Query: `SELECT * FROM pet_alerts` + ofUser,
				Times: []string{"send_at", "doubted_at"},
			},
		},
		Delete:       privacy.DeleteWithSQL(`DELETE FROM pet_owners WHERE user_id = $1`),
		ClearNames:   s.clearNames,
		HasGameQuery: `SELECT 1 FROM pets WHERE guild_id = $1 AND user_id = $2`,
		Servers:      s.Servers,
		GameData:     []string{"pet_owners"},
		Settings:     []string{"pet_servers"}, // a new term must not end a pause
	}
}

// clearNames renames an owner's pets "Pet 1", "Pet 2" and so on, in order of adoption.
// That includes the dead pets, since a list shows them.
func (s *Store) clearNames(ctx context.Context, tx *sql.Tx, guildID, userID string) (cleared int, err error) {
	_, err = s.editInTx(ctx, tx, Owner{GuildID: guildID, UserID: userID}, func(h *Household) error {
		// An id is a number that grows with time, so a shorter id is older.
		slices.SortFunc(h.Pets, func(a, b Pet) int { return cmp.Or(len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID)) })
		for i, p := range h.Pets {
			if neutral := fmt.Sprint("Pet ", i+1); p.Name != neutral {
				h.Pets[i].Name = neutral
				cleared++
			}
		}
		return nil
	})
	return cleared, err
}
