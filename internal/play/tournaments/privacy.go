package tournaments

import (
	"context"
	"database/sql"
	"fmt"
	"regexp"
	"slices"

	"recess/internal/names"
	"recess/internal/privacy"
	"recess/internal/store"
)

// Privacy describes the tables of tournaments.
func Privacy() privacy.Feature {
	return privacy.Feature{
		Exports: []privacy.Export{
			{
				Table: "tournaments",
				About: "Tournaments that you created or play in. Their progress has the results. Another creator's id and name are left out.",
				Query: `
					SELECT id, guild_id, name, third_place, stage, changed_at, revision, progress,
						CASE WHEN creator_user_id = $1 THEN creator_user_id END AS creator_user_id,
						CASE WHEN creator_user_id = $1 THEN creator_name END AS creator_name
					FROM tournaments WHERE creator_user_id = $1 OR id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = $1)`,
				Times: []string{"changed_at"},
				JSON:  []string{"progress"},
			},
			{
				Table: "tournament_entrants",
				About: "Your places in tournaments, and the names that you entered for others. Other people's ids are left out.",
				Query: `
					SELECT tournament_id, seed, name,
						CASE WHEN user_id = $1 THEN user_id END AS user_id,
						CASE WHEN added_by_user_id = $1 THEN added_by_user_id END AS added_by_user_id
					FROM tournament_entrants WHERE user_id = $1 OR added_by_user_id = $1 ORDER BY tournament_id, seed`,
			},
		},
		Delete:     deleteUser,
		ClearNames: clearNames,
		GameData:   []string{"tournaments"},
		Playing: `
			SELECT 1 FROM tournament_entrants e JOIN tournaments t ON t.id = e.tournament_id WHERE e.user_id = $2 AND t.guild_id = $1
			UNION ALL SELECT 1 FROM tournaments WHERE creator_user_id = $2 AND guild_id = $1`,
	}
}

// rewrite changes each tournament that a user created, entered or gave a name to, in every server.
func rewrite(ctx context.Context, tx *sql.Tx, userID string, apply func(*Tournament) (keep bool, err error)) error {
	rows, err := tx.QueryContext(ctx, `
		SELECT `+headingColumns+` FROM tournaments WHERE creator_user_id = $1
			OR id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = $1 OR added_by_user_id = $1)
		ORDER BY length(id), id`, userID)
	if err != nil {
		return err
	}
	all, err := store.Collect(rows, (*Heading).fields)
	if err != nil {
		return err
	}
	for _, h := range all {
		if err := rewriteOne(ctx, tx, h, apply); err != nil {
			return err
		}
	}
	return nil
}

func rewriteOne(ctx context.Context, tx *sql.Tx, h Heading, apply func(*Tournament) (keep bool, err error)) error {
	t, err := load(ctx, tx, h.GuildID, h.ID)
	if err != nil {
		return err
	}
	loaded := slices.Clone(t.Entrants)
	switch keep, err := apply(&t); {
	case err != nil:
		return err
	case !keep:
		return remove(ctx, tx, t.ID)
	}
	return save(ctx, tx, t, loaded)
}

// deleteUser leaves a bracket whole. The names that the user entered for other people are those people's, and stay.
func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	return rewrite(ctx, tx, userID, func(t *Tournament) (keep bool, err error) {
		switch seed := t.SeedOf(userID); {
		case seed == 0:
		case t.Stage == Entering:
			t.Entrants = slices.Delete(t.Entrants, seed-1, seed)
		default:
			t.Entrants[seed-1] = Entrant{Name: t.namer("Anonymous")(seed)}
		}
		for i, e := range t.Entrants {
			if e.addedBy == userID {
				t.Entrants[i].addedBy = ""
			}
		}
		if t.CreatorID == userID {
			t.CreatorID, t.creatorName = "", ""
			t.Name, err = plainName(ctx, tx, t.Heading)
		}
		return t.CreatorID != "" || len(t.Entrants) > 0, err
	})
}

func clearNames(ctx context.Context, tx *sql.Tx, guildID, userID string) (cleared int, err error) {
	isPlain := regexp.MustCompile(`^Entrant \d{1,4}$`).MatchString
	err = rewrite(ctx, tx, userID, func(t *Tournament) (keep bool, err error) {
		if t.GuildID != guildID {
			return true, nil
		}
		plain := t.namer("Entrant")
		for i, e := range t.Entrants {
			if e.addedBy == userID && !isPlain(e.Name) {
				t.Entrants[i].Name = plain(i + 1)
				cleared++
			}
		}
		if typed := t.Name; t.CreatorID == userID {
			if t.Name, err = plainName(ctx, tx, t.Heading); t.Name != typed {
				cleared++
			}
		}
		return true, err
	})
	return cleared, err
}

// plainName is the first of "Tournament 1", "Tournament 2" and so on that no other in the server has.
func plainName(ctx context.Context, tx *sql.Tx, of Heading) (string, error) {
	all, err := headings(ctx, tx, of.GuildID)
	if err != nil {
		return "", err
	}
	taken := map[string]bool{}
	for _, h := range all {
		if h.ID != of.ID {
			taken[names.Key(h.Name)] = true
		}
	}
	for n := 1; ; n++ {
		if name := fmt.Sprint("Tournament ", n); !taken[names.Key(name)] {
			return name, nil
		}
	}
}
