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

// Redraw is called for each tournament that a deletion, a clean-up or a new link changes, before the commit.
// It must not wait. A Get that it starts waits for the transaction, and so sees the outcome.
type Redraw func(context.Context, Heading)

// Tables describes the tables of tournaments.
func (s *Store) Tables(redraw Redraw) privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{
			{
				Table: "tournaments",
				About: "Tournaments that you created or play in. " +
					"Their progress has the results and disputes, and their messages are where they are shown. " +
					"Another creator's id and name are left out.",
				Query: `
					SELECT id, guild_id, name, format, third_place, swiss_rounds, stage, changed_at, revision,
						progress, messages,
						CASE WHEN creator_user_id = $1 THEN creator_user_id END AS creator_user_id,
						CASE WHEN creator_user_id = $1 THEN creator_name END AS creator_name
					FROM tournaments
					WHERE creator_user_id = $1
						OR id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = $1)`,
				Times: []string{"changed_at"},
				JSON:  []string{"progress", "messages"},
			},
			{
				Table: "tournament_entrants",
				About: "Your places in tournaments, and the names that you entered for others. " +
					"Other people's ids are left out.",
				Query: `
					SELECT tournament_id, seed, name, name_key, turned_key, folded_key,
						CASE WHEN user_id = $1 THEN student_number END AS student_number,
						CASE WHEN user_id = $1 THEN user_id END AS user_id,
						CASE WHEN added_by_user_id = $1 THEN added_by_user_id END AS added_by_user_id
					FROM tournament_entrants WHERE user_id = $1 OR added_by_user_id = $1 ORDER BY tournament_id, seed`,
			},
			{
				Table: "tournament_place_requests",
				About: "Your claims to places in tournaments, which wait for an organiser or were refused.",
				Query: `SELECT * FROM tournament_place_requests WHERE user_id = $1 ORDER BY tournament_id`,
			},
		},
		Delete:      redraw.deleteUser,
		ClearNames:  redraw.clearNames,
		BeforeReset: redraw.redrawOpen,
		Servers:     s.Servers,
		GameData:    []string{"tournaments"},
		HasGameQuery: `
			SELECT 1 FROM tournament_entrants e JOIN tournaments t ON t.id = e.tournament_id
			WHERE e.user_id = $2 AND t.guild_id = $1
			UNION ALL SELECT 1 FROM tournament_place_requests r JOIN tournaments t ON t.id = r.tournament_id
			WHERE r.user_id = $2 AND t.guild_id = $1
			UNION ALL SELECT 1 FROM tournaments WHERE creator_user_id = $2 AND guild_id = $1`,
	}
}

// involvesUser is the condition for the tournaments that a user ($1) created, entered, asked to enter or named
// someone in.
const involvesUser = `id IN (
	SELECT id FROM tournaments WHERE creator_user_id = $1
	UNION SELECT tournament_id FROM tournament_entrants WHERE user_id = $1
	UNION SELECT tournament_id FROM tournament_place_requests WHERE user_id = $1
	UNION SELECT tournament_id FROM tournament_entrants WHERE added_by_user_id = $1)`

// rewriteResult says what became of a tournament in rewriteAll.
type rewriteResult int

const (
	unchanged rewriteResult = iota
	changed
	deleted
)

// rewriteAll applies a function to each of some tournaments, and saves and redraws the ones that it changes.
func (redraw Redraw) rewriteAll(
	ctx context.Context, tx *sql.Tx, all []Heading, apply func(*Tournament) rewriteResult,
) error {
	for _, h := range all {
		t, err := load(ctx, tx, h.GuildID, h.ID)
		if err != nil {
			return err
		}
		loaded := t.snapshot()
		switch apply(&t) {
		case unchanged:
			continue
		case changed:
			t.dropSettledRequests()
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
	all, err := queryHeadings(ctx, tx, involvesUser, userID)
	if err != nil {
		return err
	}
	byServer := map[string][]Heading{}
	for _, h := range all {
		byServer[h.GuildID] = append(byServer[h.GuildID], h)
	}
	for guildID, touched := range byServer {
		if err := redraw.deleteUserIn(ctx, tx, guildID, userID, touched); err != nil {
			return err
		}
	}
	return nil
}

// deleteUserIn takes a user out of one server's tournaments, and leaves the ones that they created to
// the TAs. A tournament that no other member has joined stays only while the server has room, or a
// student could get round MaxKept by deleting their data again and again.
func (redraw Redraw) deleteUserIn(ctx context.Context, tx *sql.Tx, guildID, userID string, touched []Heading) error {
	rename, err := newTournamentRenamer(ctx, tx, guildID)
	if err != nil {
		return err
	}
	withoutCreator, err := countCreatedBy(ctx, tx, guildID, "")
	if err != nil {
		return err
	}
	return redraw.rewriteAll(ctx, tx, touched, func(t *Tournament) rewriteResult {
		t.forgetUser(userID)
		isJoined := slices.ContainsFunc(t.Entrants, func(e Entrant) bool { return e.UserID != "" })
		switch {
		case t.CreatorID == "" && len(t.Entrants) == 0:
			return deleted
		case t.CreatorID != userID:
			return changed
		case len(t.Entrants) == 0, !isJoined && withoutCreator >= MaxKept:
			return deleted
		}
		t.CreatorID, t.creatorName, t.Name = "", "", rename(t.Name)
		withoutCreator++
		return changed
	})
}

// forgetUser takes a user out of the tournament, and leaves its bracket whole.
// The names that the user entered for other people are those people's, and stay.
func (t *Tournament) forgetUser(userID string) {
	switch seed := t.SeedOf(userID); {
	case seed == 0: // the user is not an entrant
	case t.Stage == Entering:
		t.Entrants = slices.Delete(t.Entrants, seed-1, seed)
	default:
		nextName := t.newNameGenerator("Anonymous")
		t.Entrants[seed-1] = Entrant{}.withName(nextName(seed))
	}
	t.requests = slices.DeleteFunc(t.requests, func(r PlaceRequest) bool { return r.UserID == userID })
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
	touched, err := queryHeadings(ctx, tx, involvesUser+` AND guild_id = $2`, userID, guildID)
	if err != nil {
		return 0, err
	}
	if len(touched) == 0 {
		return 0, nil
	}
	rename, err := newTournamentRenamer(ctx, tx, guildID)
	if err != nil {
		return 0, err
	}
	err = redraw.rewriteAll(ctx, tx, touched, func(t *Tournament) rewriteResult {
		before := cleared
		nextName := t.newNameGenerator("Entrant")
		for i, e := range t.Entrants {
			if e.addedBy == userID && !plainEntrant.MatchString(e.Name) {
				t.Entrants[i] = e.withName(nextName(i + 1))
				cleared++
			}
		}
		if t.CreatorID == userID {
			if name := rename(t.Name); name != t.Name {
				t.Name = name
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

// newTournamentRenamer returns a function that replaces names with "Tournament 1", "Tournament 2" and
// so on. A name that has that form already stays. The function never counts from 1 again, so that
// renaming thousands of tournaments takes no longer for each than renaming one.
func newTournamentRenamer(ctx context.Context, tx *sql.Tx, guildID string) (func(typed string) string, error) {
	all, err := store.Strings(ctx, tx, `SELECT name FROM tournaments WHERE guild_id = $1`, guildID)
	if err != nil {
		return nil, err
	}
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
	}, nil
}

// redrawOpen redraws a server's open tournaments, which would otherwise go on inviting presses after a reset.
// The board of a finished tournament stays true.
func (redraw Redraw) redrawOpen(ctx context.Context, tx *sql.Tx, guildID string) error {
	open, err := openHeadings(ctx, tx, guildID)
	if err != nil {
		return err
	}
	for _, h := range open {
		redraw(ctx, h)
	}
	return nil
}
