package web

import (
	"errors"
	"html/template"
	"slices"
)

// homeServer is one server's part of the home page.
type homeServer struct {
	GuildID, Name string
	// Refusal replaces the games during a mute or a pause, or while Discord does not say who is a member.
	Refusal  string
	Tiles    []*Tile
	Sections []template.HTML
}

// ShowHome answers with the home page, which has the visitor's games in every server.
func (v *Visit) ShowHome() error {
	guildIDs, err := v.site.Members.Servers(v.Context(), v.UserID)
	if err != nil {
		return err
	}
	slices.Reverse(guildIDs) // the newest server first, and direct messages last
	var servers []homeServer
	for _, guildID := range guildIDs {
		inServer := *v
		inServer.GuildID = guildID
		server, err := v.site.collectGames(inServer)
		if errors.Is(err, ErrNotFound) {
			continue // the visitor has left the server
		}
		if err != nil {
			refused, isRefusal := v.site.refusalFor(err)
			if !isRefusal {
				return err
			}
			server.Refusal = refused.text
		}
		server.GuildID, server.Name = guildID, inServer.ServerName()
		servers = append(servers, server)
	}
	return v.render(v.site.templates, "home", servers, success())
}

// collectGames asks each game what the visitor has in the visit's server.
func (s *site) collectGames(v Visit) (homeServer, error) {
	if err := s.admit(&v); err != nil {
		return homeServer{}, err
	}
	unfinished, err := s.Sessions.Unfinished(v.Context(), v.Player())
	if err != nil {
		return homeServer{}, err
	}
	server := homeServer{Tiles: s.tiles(v.GuildID, unfinished)}
	for _, game := range s.games {
		if game.Section == nil {
			continue
		}
		v.templates = game.templates
		section, err := game.Section(&v)
		if err != nil {
			return homeServer{}, err
		}
		server.Sections = append(server.Sections, section)
	}
	return server, nil
}

// tiles returns the games' tiles for a server.
func (s *site) tiles(guildID string, unfinishedGames []string) (tiles []*Tile) {
	for _, game := range s.games {
		if game.Tile == nil {
			continue
		}
		if tile := game.Tile(guildID, slices.Contains(unfinishedGames, game.Name)); tile != nil {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}
