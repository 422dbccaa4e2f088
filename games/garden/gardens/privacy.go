package gardens

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"

	"recess/games/garden"
	"recess/internal/privacy"
)

// Tables describes the table of gardens.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "gardens",
			About: "Your gardens, in metres. A plan's history has the edits that Undo can take back. " +
				"Its receipts count the edits from each of your last visits to its page, so that none is made twice. " +
				"opened is highest for the one that you opened last. " +
				"visibility is public, private, posted (private, but you asked to post it), " +
				"or empty if you never said.",
			Query: `SELECT * FROM gardens WHERE user_id = $1`,
			JSON:  []string{"plan"},
		}},
		Delete:       privacy.DeleteWithSQL(`DELETE FROM gardens WHERE user_id = $1`),
		ClearNames:   clearNames,
		HasGameQuery: `SELECT 1 FROM gardens WHERE guild_id = $1 AND user_id = $2`,
		Servers:      s.Servers,
		GameData:     []string{"gardens"},
	}
}

// clearNames replaces the names that an owner typed, and returns how many it replaced.
// The gardens become Garden 1, Garden 2 and so on, in the order that they were made.
func clearNames(ctx context.Context, tx *sql.Tx, guildID, userID string) (cleared int, err error) {
	// An edit holds no transaction. Writing to the rows locks them, so that an
	// edit that is under way waits, and then starts again from the new names.
	_, err = tx.ExecContext(ctx, `UPDATE gardens SET name = name WHERE user_id = $1 AND guild_id = $2`, userID, guildID)
	if err != nil {
		return 0, err
	}
	all, err := load(ctx, tx, `WHERE user_id = $1 AND guild_id = $2 ORDER BY length(id), id`, userID, guildID)
	if err != nil {
		return 0, err
	}
	for i, g := range all {
		count := clearItemNames(g.Plan)
		if neutral := fmt.Sprint("Garden ", i+1); g.Name != neutral {
			g.Name = neutral
			count++
		}
		if count == 0 {
			continue
		}
		saved, err := save(ctx, tx, g)
		if err != nil {
			return 0, err
		}
		if !saved {
			return 0, ErrStale
		}
		cleared += count
	}
	return cleared, nil
}

// clearItemNames replaces a plan's typed item names, in place.
// It goes through the history too, or Undo would bring a name back.
func clearItemNames(plan garden.Garden) (cleared int) {
	type typed struct {
		number int
		name   string
	}
	seen := map[typed]bool{}
	reset := func(item *garden.Item) {
		neutral := cmp.Or(item.Kind, "Item")
		if item.Kind == "" && item.Tree {
			neutral = "Tree"
		}
		if item.Name != neutral {
			seen[typed{item.Number, item.Name}] = true
			item.Name = neutral
		}
	}
	for i := range plan.Items {
		reset(&plan.Items[i])
	}
	for _, edit := range plan.History {
		if edit.Was != nil {
			reset(edit.Was)
		}
	}
	return len(seen)
}
