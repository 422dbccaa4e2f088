package web

import (
	"cmp"
	"errors"
	"slices"

	"recess/games/bracket/tournaments"
	"recess/games/garden/gardens"
	"recess/games/pet/pets"
	"recess/session"
)

// latestTournaments is how many are listed, besides those that the visitor has joined.
const latestTournaments = 12

// shelf is what a visitor has in one server.
type shelf struct {
	GuildID, Name string
	// Refusal stands in for all the rest during a mute or a pause, or while Discord does not say who is a member.
	Refusal string
	// Going has the names of their unfinished games.
	Going       map[string]bool
	Pets        []petView
	MissedAlert bool
	Gardens     []gardens.Garden
	Tournaments []tournaments.Heading
}

func (s *site) home(v *visit) error {
	guildIDs, err := s.Members.Servers(v.ctx(), v.UserID)
	if err != nil {
		return err
	}
	slices.Reverse(guildIDs) // the newest server first, and direct messages last
	var shelves []shelf
	for _, guildID := range guildIDs {
		next := shelf{GuildID: guildID, Going: map[string]bool{}}
		err := s.fill(v, &next)
		switch refusal, isRefused := refusalOf(err); {
		case errors.Is(err, errNotFound): // they have left it
			continue
		case isRefused:
			next.Refusal = refusal.text
		case err != nil:
			return err
		}
		next.Name = s.serverName(v, guildID)
		shelves = append(shelves, next)
	}
	return s.render(v, "home", shelves)
}

func (s *site) serverName(v *visit, guildID string) string {
	if guildID == "" {
		return "Direct messages"
	}
	return cmp.Or(s.Members.Name(v.ctx(), guildID), "Server "+guildID)
}

func (s *site) fill(v *visit, into *shelf) error {
	if err := s.admit(v, into.GuildID); err != nil {
		return err
	}
	going, err := s.Sessions.Unfinished(v.ctx(), session.Player{GuildID: into.GuildID, UserID: v.UserID})
	if err != nil {
		return err
	}
	for _, game := range going {
		into.Going[game] = true
	}
	if into.Gardens, err = s.Gardens.All(v.ctx(), gardens.Owner{GuildID: into.GuildID, UserID: v.UserID}); err != nil || into.GuildID == "" {
		return err
	}
	household, err := s.Pets.Household(v.ctx(), pets.Owner{GuildID: into.GuildID, UserID: v.UserID})
	if err != nil {
		return err
	}
	into.Pets, into.MissedAlert = petViews(household), household.MissedAlert
	into.Tournaments, err = s.tournamentsFor(v, into.GuildID)
	return err
}

func (s *site) tournamentsFor(v *visit, guildID string) (listed []tournaments.Heading, err error) {
	all, err := s.Tournaments.Headings(v.ctx(), guildID)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	joined, err := s.Tournaments.Joined(v.ctx(), v.UserID)
	for i, h := range all {
		if i < latestTournaments || slices.Contains(joined, h.ID) {
			listed = append(listed, h)
		}
	}
	return listed, err
}
