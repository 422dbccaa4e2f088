package tournaments

import (
	"cmp"
	"context"
	"slices"
	"time"

	"recess/games/bracket"
)

// opening records when some matches became ready to play. It is saved while any of them is still open.
type opening struct {
	Matches []int     `json:"matches"`
	At      time.Time `json:"at"`
}

// updateOpenings forgets the matches that are no longer open, and notes the Ready ones.
func (c *change) updateOpenings() {
	isClosed := func(number int) bool {
		return !c.Bracket.HasMatch(number) || c.Bracket.Match(number).Status != bracket.Open
	}
	for i := range c.openings {
		c.openings[i].Matches = slices.DeleteFunc(c.openings[i].Matches, isClosed)
	}
	latest := opening{At: c.Changed.UTC().Truncate(time.Second)}
	for _, m := range c.Ready {
		latest.Matches = append(latest.Matches, m.Number)
	}
	c.openings = slices.DeleteFunc(append(c.openings, latest), func(o opening) bool { return len(o.Matches) == 0 })
}

// Holdup is a match that the tournament is waiting for.
type Holdup struct {
	bracket.Match
	// Since is when the match became ready. It is zero if that is not known.
	Since time.Time
	// Claims are the reports of the match that await a confirmation.
	Claims []Result
	// Denied is the latest report that was disputed, or nil.
	Denied *Result
}

// HoldupKind is what a match is waiting for.
type HoldupKind int

// The kinds of Holdup, starting with what only an organiser can settle.
const (
	Disputed HoldupKind = iota
	Unconfirmed
	Unreported
)

// Kind says what the match is waiting for.
func (h Holdup) Kind() HoldupKind {
	switch {
	case h.Denied != nil || len(h.Claims) > 1:
		return Disputed
	case len(h.Claims) > 0:
		return Unconfirmed
	}
	return Unreported
}

// ReportedScore returns the score with which a player has claimed an outcome, unless that score is in dispute.
func (h Holdup) ReportedScore(outcome Result) bracket.Score {
	agreeing := slices.DeleteFunc(slices.Clone(h.Claims), func(claim Result) bool { return !claim.AgreesWith(outcome) })
	if len(agreeing) != 1 {
		return ""
	}
	return agreeing[0].Score
}

// Settle is Report for an organiser alone.
func (s *Store) Settle(ctx context.Context, by Actor, id string, result Result) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if !by.Organises(c.Heading) {
			return ErrNotOrganiser
		}
		if err := c.CheckReport(by, result); err != nil {
			return err
		}
		return c.accept(result)
	})
}

// Holdups lists the disputes, then the unconfirmed reports, and then the other open matches.
// Within each kind, the oldest comes first. The tournament must have started.
func (t Tournament) Holdups() []Holdup {
	since := map[int]time.Time{}
	for _, o := range t.openings {
		for _, number := range o.Matches {
			since[number] = o.At
		}
	}
	denied := map[int]*Result{}
	for _, dispute := range t.disputes {
		m, _ := t.MatchFor(dispute)
		denied[m.Number] = &dispute
	}
	var all []Holdup
	for _, m := range t.Bracket.Matches() {
		if !m.IsPlayable() {
			continue
		}
		h := Holdup{Match: m, Since: since[m.Number], Claims: t.ClaimsIn(m), Denied: denied[m.Number]}
		// A league's match that was played ahead of its turn can have a report without being open.
		if m.Status == bracket.Open || h.Kind() != Unreported {
			all = append(all, h)
		}
	}
	slices.SortStableFunc(all, func(a, b Holdup) int {
		return cmp.Or(int(a.Kind()-b.Kind()), a.Since.Compare(b.Since))
	})
	return all
}
