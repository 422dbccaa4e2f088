package gardens

import (
	"context"
	"fmt"
)

// Visibility says who may see a garden. Its values are stored in the database, so they must not change.
type Visibility string

const (
	// Public is posted whenever its owner shows it.
	Public Visibility = "public"
	// Private is seen by its owner alone.
	Private Visibility = "private"
	// Posted is a private garden that its owner once asked to post. The buttons of that post work for anyone.
	Posted Visibility = "posted"
	// Unrecorded is a garden from before visibility was stored. It may have been meant to be private,
	// and it may have been posted, so it is treated like Posted until its owner asks to post it.
	Unrecorded Visibility = ""
)

// IsPublic reports whether a garden may be posted without its owner asking for that.
func (h Heading) IsPublic() bool { return h.Visibility == Public }

// IsOpenTo reports whether a user may look at a garden through the buttons of a message.
func (g Garden) IsOpenTo(userID string) bool { return g.UserID == userID || g.Visibility != Private }

// AllowPost records that an owner has asked to post a garden.
func (s *Store) AllowPost(ctx context.Context, g Garden) error {
	next := Posted
	switch g.Visibility {
	case Public, Posted:
		return nil
	case Unrecorded:
		next = Public
	}
	if _, err := s.db.ExecContext(ctx, `UPDATE gardens SET visibility = $1 WHERE id = $2`, next, g.ID); err != nil {
		return fmt.Errorf("allow a garden to be posted: %w", err)
	}
	return nil
}
