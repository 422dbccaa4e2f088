package tournaments

import (
	"context"
	"slices"

	"recess/class/roster"
	"recess/games/bracket"
	"recess/internal/words"
)

// PlaceRequest is a member's request for a listed place that matches their display name. Anyone can pick any display
// name, so the request gives no rights until an organiser accepts it. Messages call it a claim.
type PlaceRequest struct {
	// Number is higher for each later request in the tournament, and is never used twice.
	Number           int
	UserID, Username string
	// Seed is the place's seed. Only WaitingRequests sets it.
	Seed int

	placeKey string
	// isRefused marks a request that is kept only so that the member's next Join does not make it again.
	isRefused bool
}

func (r PlaceRequest) isWaiting() bool { return r.UserID != "" && !r.isRefused }

// WaitingRequests lists the requests that wait for an organiser, the oldest first.
func (t Tournament) WaitingRequests() []PlaceRequest {
	if len(t.requests) == 0 {
		return nil
	}
	seeds := t.seedsByKey()
	var waiting []PlaceRequest
	for _, request := range t.requests {
		if request.isWaiting() {
			request.Seed = seeds[request.placeKey]
			waiting = append(waiting, request)
		}
	}
	return waiting
}

// SeedAskedForBy returns the seed of the place for which a member's request waits, or 0.
func (t Tournament) SeedAskedForBy(userID string) int {
	for _, request := range t.WaitingRequests() {
		if request.UserID == userID {
			return request.Seed
		}
	}
	return 0
}

// dropSettledRequests drops the requests whose place has been taken, removed or renamed, and all of them at the end.
func (t *Tournament) dropSettledRequests() {
	if len(t.requests) == 0 {
		return
	}
	seeds := t.seedsByKey()
	t.requests = slices.DeleteFunc(t.requests, func(request PlaceRequest) bool {
		seed := seeds[request.placeKey]
		return seed == 0 || !t.Entrant(seed).isFree() || !t.IsOpen()
	})
}

// Review counts what an organiser's answer did to the requests that it named.
type Review struct {
	Accepted, Refused int
	// Contested are the requests that still wait, because another member asks for the same place.
	Contested int
}

// AcceptAll accepts the waiting requests up to a Number, so that it takes none that came after the organiser looked.
// It leaves a place that two members ask for, even if one of them came later.
func (s *Store) AcceptAll(ctx context.Context, by Actor, id string, lastSeen int) (Outcome, Review, error) {
	return s.review(ctx, by, id, func(c *change, waiting []PlaceRequest) (Review, error) {
		seen := slices.DeleteFunc(slices.Clone(waiting), func(r PlaceRequest) bool { return r.Number > lastSeen })
		return c.acceptRequests(ctx, seen, waiting)
	})
}

// AcceptRequests accepts the waiting requests that have some Numbers, except for any two that want the same place.
// Other requests for an accepted place are dropped.
func (s *Store) AcceptRequests(ctx context.Context, by Actor, id string, numbers []int) (Outcome, Review, error) {
	return s.review(ctx, by, id, func(c *change, waiting []PlaceRequest) (Review, error) {
		picked := withNumbers(waiting, numbers)
		return c.acceptRequests(ctx, picked, picked)
	})
}

// RefuseRequests refuses the waiting requests that have some Numbers.
func (s *Store) RefuseRequests(ctx context.Context, by Actor, id string, numbers []int) (Outcome, Review, error) {
	return s.review(ctx, by, id, func(c *change, waiting []PlaceRequest) (Review, error) {
		picked := withNumbers(waiting, numbers)
		for _, request := range picked {
			c.refuse(request)
		}
		return Review{Refused: len(picked)}, nil
	})
}

func withNumbers(requests []PlaceRequest, numbers []int) []PlaceRequest {
	isOther := func(r PlaceRequest) bool { return !slices.Contains(numbers, r.Number) }
	return slices.DeleteFunc(slices.Clone(requests), isOther)
}

// review is like edit, for an organiser's answer to the waiting requests. It logs the answer if that changed anything.
func (s *Store) review(
	ctx context.Context, by Actor, id string, answer func(c *change, waiting []PlaceRequest) (Review, error),
) (out Outcome, review Review, err error) {
	out, err = s.edit(ctx, by, id, func(c *change) (err error) {
		if !by.Organises(c.Heading) {
			return ErrNotOrganiser
		}
		if review, err = answer(c, c.WaitingRequests()); err != nil {
			return err
		}
		if description := review.description(); description != "" {
			c.log("claims", description+" to a place")
		}
		return nil
	})
	return out, review, err
}

// description is such as "accepted 2 claims and refused 1 claim". It is empty if nothing changed.
func (r Review) description() string {
	describe := func(verb string, count int) string {
		if count == 0 {
			return ""
		}
		return verb + " " + words.Count(count, "claim", "claims")
	}
	return words.Join(" and ", describe("accepted", r.Accepted), describe("refused", r.Refused))
}

// acceptRequests gives each picked request its place, unless another of the rivals wants that place too.
// It refuses a request for the place of a student whom the class list links to another member.
func (c *change) acceptRequests(ctx context.Context, picked, rivals []PlaceRequest) (review Review, err error) {
	students, err := roster.Load(ctx, c.tx, c.GuildID)
	if err != nil {
		return review, err
	}
	askersBySeed := map[int]int{}
	for _, request := range rivals {
		askersBySeed[request.Seed]++
	}
	var accepted []PlaceRequest
	for _, request := range picked {
		place := &c.Entrants[request.Seed-1]
		owner, _ := students.WithNumber(place.studentNumber)
		switch {
		case owner.IsLinked() && owner.UserID != request.UserID:
			c.refuse(request)
			review.Refused++
		case askersBySeed[request.Seed] > 1:
			review.Contested++
		default:
			place.UserID = request.UserID
			accepted = append(accepted, request)
		}
	}
	review.Accepted = len(accepted)
	c.pingLatecomers(accepted)
	return review, nil
}

func (c *change) refuse(request PlaceRequest) {
	i := slices.IndexFunc(c.requests, func(r PlaceRequest) bool { return r.Number == request.Number })
	c.requests[i].isRefused = true
}

// pingLatecomers sets Pings to the accepted members whose match is open, since they were not pinged when it opened.
func (c *change) pingLatecomers(accepted []PlaceRequest) {
	if c.Stage == Entering {
		return
	}
	var userIDs []string
	for _, request := range accepted {
		if m, hasMatch := c.Bracket.Next(request.Seed); hasMatch && m.Status == bracket.Open {
			userIDs = append(userIDs, request.UserID)
		}
	}
	if len(userIDs) <= maxPings {
		c.Pings = userIDs
	}
}
