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

// Redraw is told of each tournament that a deletion or a TA's clean-up changes, before that is
// committed. It must not wait. A Get that it starts waits for the transaction, and so sees its outcome.
type Redraw func(context.Context, Heading)

// Privacy describes the tables of tournaments.
func Privacy(redraw Redraw) privacy.Feature {
	return privacy.Feature{
		Exports: []privacy.Export{
			{
				Table: "tournaments",
				About: "Tournaments that you created or play in. Their progress has the results, and their messages are where they are shown. Another creator's id and name are left out.",
				Query: `
					SELECT id, guild_id, name, third_place, stage, changed_at, revision, progress, messages,
						CASE WHEN creator_user_id = $1 THEN creator_user_id END AS creator_user_id,
						CASE WHEN creator_user_id = $1 THEN creator_name END AS creator_name
					FROM tournaments WHERE creator_user_id = $1 OR id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = $1)`,
				Times: []string{"changed_at"},
				JSON:  []string{"progress", "messages"},
			},
			{
				Table: "tournament_entrants",
				About: "Your places in tournaments, and the names that you entered for others. Other people's ids are left out.",
				Query: `
					SELECT tournament_id, seed, name, name_key, turned_key,
						CASE WHEN user_id = $1 THEN user_id END AS user_id,
						CASE WHEN added_by_user_id = $1 THEN added_by_user_id END AS added_by_user_id
					FROM tournament_entrants WHERE user_id = $1 OR added_by_user_id = $1 ORDER BY tournament_id, seed`,
			},
		},
		Delete:      redraw.deleteUser,
		ClearNames:  redraw.clearNames,
		BeforeReset: redraw.openOnes,
		GameData:    []string{"tournaments"},
		Playing: `
			SELECT 1 FROM tournament_entrants e JOIN tournaments t ON t.id = e.tournament_id WHERE e.user_id = $2 AND t.guild_id = $1
			UNION ALL SELECT 1 FROM tournaments WHERE creator_user_id = $2 AND guild_id = $1`,
	}
}

// touchedBy is the condition for the tournaments that a user ($1) created, entered or gave a name to.
const touchedBy = `id IN (
	SELECT id FROM tournaments WHERE creator_user_id = $1
	UNION SELECT tournament_id FROM tournament_entrants WHERE user_id = $1
	UNION SELECT tournament_id FROM tournament_entrants WHERE added_by_user_id = $1)`

// fate is what becomes of a tournament in a rewrite.
type fate int

const (
	unchanged fate = iota
	changed
	deleted
)

func (redraw Redraw) rewrite(ctx context.Context, tx *sql.Tx, all []Heading, apply func(*Tournament) fate) error {
	for _, h := range all {
		t, err := load(ctx, tx, h.GuildID, h.ID)
		if err != nil {
			return err
		}
		loaded := slices.Clone(t.Entrants)
		switch apply(&t) {
		case unchanged:
			continue
		case changed:
			err = save(ctx, tx, t, loaded)
		case deleted:
			err = remove(ctx, tx, t.ID)
		}
		if err != nil {
			return err
		}
		redraw(ctx, h)
	}
	return nil
}

func (redraw Redraw) deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	all, err := headingsWhere(ctx, tx, touchedBy, userID)
	if err != nil {
		return err
	}
	byServer := map[string][]Heading{}
	for _, h := range all {
		byServer[h.GuildID] = append(byServer[h.GuildID], h)
	}
	for guildID, some := range byServer {
		if err := redraw.deleteUserIn(ctx, tx, guildID, userID, some); err != nil {
			return err
		}
	}
	return nil
}

// deleteUserIn leaves the user's tournaments to the TAs. One that no other member has joined stays only
// while the server has room, or a student could get round MaxKept by deleting their data again and again.
func (redraw Redraw) deleteUserIn(ctx context.Context, tx *sql.Tx, guildID, userID string, touched []Heading) error {
	plainName, err := tournamentNamer(ctx, tx, guildID)
	if err != nil {
		return err
	}
	withoutCreator, err := countCreatedBy(ctx, tx, guildID, "")
	if err != nil {
		return err
	}
	return redraw.rewrite(ctx, tx, touched, func(t *Tournament) fate {
		t.forget(userID)
		isJoined := slices.ContainsFunc(t.Entrants, func(e Entrant) bool { return e.UserID != "" })
		switch {
		case t.CreatorID == "" && len(t.Entrants) == 0:
			return deleted
		case t.CreatorID != userID:
			return changed
		case len(t.Entrants) == 0, !isJoined && withoutCreator >= MaxKept:
			return deleted
		}
		t.CreatorID, t.creatorName, t.Name = "", "", plainName(t.Name)
		withoutCreator++
		return changed
	})
}

// forget leaves a bracket whole. The names that the user entered for other people are those people's, and stay.
func (t *Tournament) forget(userID string) {
	switch seed := t.SeedOf(userID); {
	case seed == 0:
	case t.Stage == Entering:
		t.Entrants = slices.Delete(t.Entrants, seed-1, seed)
	default:
		t.Entrants[seed-1] = Entrant{}.named(t.namer("Anonymous")(seed))
	}
	for i, e := range t.Entrants {
		if e.addedBy == userID {
			t.Entrants[i].addedBy = ""
		}
	}
}

var (
	plainEntrant    = regexp.MustCompile(`^Entrant \d{1,4}$`)
	plainTournament = regexp.MustCompile(`^Tournament \d{1,6}$`)
)

func (redraw Redraw) clearNames(ctx context.Context, tx *sql.Tx, guildID, userID string) (cleared int, err error) {
	touched, err := headingsWhere(ctx, tx, touchedBy+` AND guild_id = $2`, userID, guildID)
	if err != nil || len(touched) == 0 {
		return 0, err
	}
	plainName, err := tournamentNamer(ctx, tx, guildID)
	if err != nil {
		return 0, err
	}
	err = redraw.rewrite(ctx, tx, touched, func(t *Tournament) fate {
		before, plain := cleared, t.namer("Entrant")
		for i, e := range t.Entrants {
			if e.addedBy == userID && !plainEntrant.MatchString(e.Name) {
				t.Entrants[i] = e.named(plain(i + 1))
				cleared++
			}
		}
		if typed := t.Name; t.CreatorID == userID {
			if t.Name = plainName(typed); t.Name != typed {
				cleared++
			}
		}
		if cleared == before {
			return unchanged
		}
		return changed
	})
	return cleared, err
}

// tournamentNamer replaces names with "Tournament 1", "Tournament 2" and so on, and leaves one that is like that already.
// It reads the server's names once and never counts from 1 again, so that thousands take no longer each than one.
func tournamentNamer(ctx context.Context, tx *sql.Tx, guildID string) (func(typed string) string, error) {
	all, err := store.Strings(ctx, tx, `SELECT name FROM tournaments WHERE guild_id = $1`, guildID)
	taken := map[string]bool{}
	for _, name := range all {
		taken[names.Key(name)] = true
	}
	last := 0
	return func(typed string) string {
		if plainTournament.MatchString(typed) {
			return typed
		}
		for {
			last++
			if name := fmt.Sprint("Tournament ", last); !taken[names.Key(name)] {
				return name
			}
		}
	}, err
}

// openOnes redraws the tournaments that would go on inviting presses. The board of a finished one stays true.
func (redraw Redraw) openOnes(ctx context.Context, tx *sql.Tx, guildID string) error {
	open, err := openHeadings(ctx, tx, guildID)
	for _, h := range open {
		redraw(ctx, h)
	}
	return err
}
