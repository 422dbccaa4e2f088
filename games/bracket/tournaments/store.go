package tournaments

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"recess/class/moderation"
	"recess/games/bracket"
	"recess/internal/names"
	"recess/internal/store"
)

// A student's limits in a server. A TA has none.
const (
	// MaxOpen is how many open tournaments a student can have.
	MaxOpen = 3
	// MaxKept is how many tournaments a student can have in all, finished ones included.
	MaxKept = 20
)

// Store keeps every server's tournaments. It is safe for concurrent use.
// Each change is one transaction, which checks the actor's rights.
type Store struct {
	db *store.DB
}

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB) *Store { return &Store{db: db} }

// Headings lists a server's tournaments, with the one that changed last first.
func (s *Store) Headings(ctx context.Context, guildID string) ([]Heading, error) {
	return queryHeadings(ctx, s.db, `guild_id = $1`, guildID)
}

// Joined lists the ids of the tournaments that a member has joined, in every server.
func (s *Store) Joined(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `SELECT tournament_id FROM tournament_entrants WHERE user_id = $1`, userID)
}

// Servers lists the servers in which a user has created or joined a tournament.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `
		SELECT DISTINCT guild_id FROM tournaments
		WHERE creator_user_id = $1
			OR id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = $1)`, userID)
}

// Revision returns a number that grows with every change to a tournament. It is much quicker than Get.
func (s *Store) Revision(ctx context.Context, guildID, id string) (revision int64, err error) {
	err = s.db.QueryRowContext(ctx,
		`SELECT revision FROM tournaments WHERE id = $1 AND guild_id = $2`, id, guildID).Scan(&revision)
	return revision, translateNoRows(err)
}

// Get finds a tournament in a server.
func (s *Store) Get(ctx context.Context, guildID, id string) (t Tournament, err error) {
	err = store.InServer(ctx, s.db, guildID, func(tx *sql.Tx) error {
		t, err = load(ctx, tx, guildID, id)
		return err
	})
	return t, err
}

// Create opens a tournament for entries. It starts with the listed places, if there are any.
// It skips a name that is listed twice, and fails with a NoRoomError if there are too many.
func (s *Store) Create(
	ctx context.Context, by Actor, id, typedName string, settings bracket.Settings, listed []Listed,
) (Tournament, error) {
	name, err := names.Clean(typedName)
	if err != nil {
		return Tournament{}, err
	}
	if err := settings.Check(); err != nil {
		return Tournament{}, err
	}
	t := Tournament{
		Heading: Heading{
			ID: id, GuildID: by.GuildID, Name: name, CreatorID: by.UserID,
			Settings: settings, Stage: Entering, Changed: time.Now(),
		},
		creatorName: by.Username,
	}
	if _, err := t.addEntrants(newListedEntrants(by, listed)); err != nil {
		return t, t.WrapError(err)
	}
	return t, store.InServer(ctx, s.db, by.GuildID, func(tx *sql.Tx) error {
		if err := checkKeptLimit(ctx, tx, by); err != nil {
			return err
		}
		if err := checkCanOpen(ctx, tx, by, name); err != nil {
			return err
		}
		return save(ctx, tx, t, snapshot{})
	})
}

// checkKeptLimit fails with a TooManyKeptError if a student has no room for another tournament.
func checkKeptLimit(ctx context.Context, tx *sql.Tx, by Actor) error {
	if by.IsTA {
		return nil
	}
	kept, err := countCreatedBy(ctx, tx, by.GuildID, by.UserID)
	if err != nil {
		return err
	}
	if kept >= MaxKept {
		return TooManyKeptError(kept)
	}
	return nil
}

func countCreatedBy(ctx context.Context, tx *sql.Tx, guildID, userID string) (n int, err error) {
	err = tx.QueryRowContext(ctx,
		`SELECT count(*) FROM tournaments WHERE guild_id = $1 AND creator_user_id = $2`, guildID, userID).Scan(&n)
	return n, err
}

// checkCanOpen fails with ErrNameTaken or ErrTooMany if there is no room for another open tournament.
func checkCanOpen(ctx context.Context, tx *sql.Tx, by Actor, name string) error {
	open, err := openHeadings(ctx, tx, by.GuildID)
	if err != nil {
		return err
	}
	key, own := names.Key(name), 0
	for _, h := range open {
		if names.Key(h.Name) == key {
			return ErrNameTaken
		}
		if h.CreatorID == by.UserID {
			own++
		}
	}
	if own >= MaxOpen && !by.IsTA {
		return ErrTooMany
	}
	return nil
}

// Cancel deletes a tournament at any stage.
func (s *Store) Cancel(ctx context.Context, by Actor, id string) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		c.cancelled = true
		return c.requireOrganiser("cancel", "cancelled everything")
	})
}

// Outcome is a change that has been saved.
// When an Outcome comes with an error, only its Tournament is meaningful, and that is unchanged.
type Outcome struct {
	Tournament
	// Seed is the entrant whom the change was about, if any.
	Seed int
	// Decided are the matches that the change decided, and Ready are the matches that it opened.
	Decided, Ready []bracket.Match
	// PairedARound is set if the change ended a Swiss round, and the next was paired.
	PairedARound bool
	// TellsCreator is set if the change began a dispute, of which the creator should hear.
	TellsCreator bool
	// Pings are the ids of the members to tell that their match is ready.
	Pings []string
	// Logged is the change's entry in the moderation log, or nil.
	Logged *moderation.Done
}

// change is an Outcome that is still being made, inside its transaction.
type change struct {
	Outcome
	tx        *sql.Tx
	by        Actor
	entry     *moderation.Entry
	cancelled bool
}

// requireOrganiser fails with ErrNotOrganiser unless the actor is an organiser. Otherwise it calls log.
func (c *change) requireOrganiser(verb, description string) error {
	if !c.by.Organises(c.Heading) {
		return ErrNotOrganiser
	}
	c.log(verb, description)
	return nil
}

// log notes an organiser's action for the moderation log, unless the tournament is their own.
func (c *change) log(verb, description string) {
	if c.by.UserID != c.CreatorID {
		organiser := moderation.Named{ID: c.by.UserID, Name: c.by.Username}
		c.entry = &moderation.Entry{
			By:      moderation.Actor{GuildID: c.GuildID, Named: organiser},
			Action:  moderation.OnTournament(verb),
			Target:  moderation.Named{ID: c.CreatorID, Name: c.creatorName},
			Subject: moderation.Named{ID: c.ID, Name: c.Name},
			Reason:  description,
		}
	}
}

// edit applies a change to the present state, and commits it together with its entry in the log.
// apply must make its checks before it changes anything.
func (s *Store) edit(ctx context.Context, by Actor, id string, apply func(*change) error) (Outcome, error) {
	c := change{by: by}
	err := store.InServer(ctx, s.db, by.GuildID, func(tx *sql.Tx) (err error) {
		if c.Tournament, err = load(ctx, tx, by.GuildID, id); err != nil {
			return err
		}
		c.tx = tx
		loaded := c.snapshot()
		if err := apply(&c); err != nil {
			return err
		}
		if c.entry != nil {
			done, err := moderation.Record(ctx, tx, *c.entry)
			if err != nil {
				return err
			}
			c.Logged = &done
		}
		if c.cancelled {
			return remove(ctx, tx, id)
		}
		if err := c.updateDerivedState(ctx); err != nil {
			return err
		}
		c.dropSettledRequests()
		return save(ctx, tx, c.Tournament, loaded)
	})
	return c.Outcome, c.WrapError(err)
}

// updateDerivedState updates what follows from the bracket: the stage, the reports that wait, and the times.
func (c *change) updateDerivedState(ctx context.Context) error {
	c.Changed = time.Now()
	c.recent.addResults(c.Decided)
	if c.Bracket == nil {
		return nil
	}
	isSettled := func(report Result) bool { return c.requirePlayable(report) != nil }
	c.Claims, c.disputes = slices.DeleteFunc(c.Claims, isSettled), slices.DeleteFunc(c.disputes, isSettled)
	c.updateOpenings()
	if c.Bracket.Finished() {
		c.Stage = Finished
		return nil
	}
	if !c.IsOpen() { // an undo is reopening the tournament
		if err := checkCanOpen(ctx, c.tx, c.by, c.Name); err != nil {
			return err
		}
	}
	c.Stage = Playing
	return nil
}
