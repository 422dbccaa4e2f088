package wire

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

// routes has the calls of bot.Session but for Download, whose addresses the sandbox keeps to itself.
func (s *Server) routes() http.Handler {
	api := http.NewServeMux()
	api.Handle("POST /interactions/{id}/{token}/callback", s.inChannel(s.respond))
	api.Handle("PATCH /webhooks/{app}/{token}/messages/@original", s.inChannel(s.editResponse))
	api.Handle("GET /webhooks/{app}/{token}/messages/@original", lookup(s.response))
	api.Handle("DELETE /webhooks/{app}/{token}/messages/@original", s.inChannel(s.deleteResponse))
	api.Handle("POST /webhooks/{app}/{token}", s.inChannel(s.followUp))
	api.Handle("POST /channels/{channel}/messages", asBot(s.inChannel(s.post)))
	api.Handle("PATCH /channels/{channel}/messages/{message}", asBot(s.inChannel(s.editMessage)))
	for pattern, look := range map[string]lookup{
		"GET /oauth2/applications/@me":                    func(*http.Request) (any, error) { return object{"id": applicationID}, nil },
		"GET /gateway":                                    func(*http.Request) (any, error) { return s.Gateway.address(), nil },
		"GET /gateway/bot":                                func(*http.Request) (any, error) { return s.Gateway.address(), nil },
		"GET /users/@me/guilds":                           func(*http.Request) (any, error) { return s.Servers, nil },
		"POST /users/@me/channels":                        s.openDM,
		"GET /guilds/{guild}":                             s.guild,
		"GET /guilds/{guild}/members/{user}":              s.member,
		"PUT /applications/{app}/commands":                s.setCommands,
		"PUT /applications/{app}/guilds/{guild}/commands": s.setCommands,
	} {
		api.Handle(pattern, asBot(look))
	}

	all := http.NewServeMux()
	all.Handle("/api/v9/", http.StripPrefix("/api/v9", api))
	all.Handle("/", s.Gateway)
	return all
}

func asBot(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+discordtest.Token {
			answer(w, nil, &bot.APIError{Status: http.StatusUnauthorized, Reason: "401: Unauthorized"})
			return
		}
		next.ServeHTTP(w, r)
	})
}

func answer(w http.ResponseWriter, body any, err error) {
	status := http.StatusOK
	if refusal, ok := errors.AsType[*bot.APIError](err); ok {
		status, body = refusal.Status, object{"code": refusal.Code, "message": refusal.Reason}
	} else if err != nil {
		status, body = http.StatusBadRequest, object{"code": discordgo.ErrCodeInvalidFormBody, "message": err.Error()}
	} else if body == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the bot may have been killed
}

// call is a request that makes or changes a message.
type call struct {
	payload
	channelID, messageID string
	to                   *discordgo.Interaction // has only the sandbox's token
}

// inChannel serves a route that a Fault can get in front of.
func (s *Server) inChannel(carryOut func(context.Context, call) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p, err := readPayload(r)
		if err != nil {
			answer(w, nil, err)
			return
		}
		channelID, token := splitToken(r.PathValue("token"))
		c := call{payload: p, channelID: cmp.Or(r.PathValue("channel"), channelID), messageID: r.PathValue("message"), to: &discordgo.Interaction{Token: token}}
		apply := func(w http.ResponseWriter) { answer(w, nil, carryOut(r.Context(), c)) }
		if fault := s.faultIn(c.channelID); fault != nil {
			fault(w, r, apply)
		} else {
			apply(w)
		}
	})
}

func (s *Server) respond(ctx context.Context, c call) error {
	if err := s.Respond(ctx, c.to, c.response()); err != nil {
		return err
	}
	if c.Type == discordgo.InteractionResponseDeferredMessageUpdate || c.Type == discordgo.InteractionResponseDeferredChannelMessageWithSource {
		s.deferred(c.to.Token)
	} else {
		s.replied(c.to.Token)
	}
	return nil
}

func (s *Server) editResponse(ctx context.Context, c call) error {
	if c.Embeds == nil { // an edit that leaves them out keeps them
		return s.removeControls(ctx, c)
	}
	const filler = "…" // it holds the place of a public reply, and a private one follows
	err := s.EditResponse(ctx, c.to, c.message())
	if err == nil && c.Content != filler {
		s.replied(c.to.Token)
	}
	return err
}

func (s *Server) deleteResponse(ctx context.Context, c call) error {
	return s.DeleteResponse(ctx, c.to)
}

func (s *Server) followUp(ctx context.Context, c call) error {
	err := s.FollowUp(ctx, c.to, c.message())
	if err == nil {
		s.replied(c.to.Token)
	}
	return err
}

func (s *Server) post(ctx context.Context, c call) error {
	if !c.EnforceNonce {
		c.Nonce = ""
	}
	return s.Post(ctx, c.channelID, c.Nonce, c.message())
}

func (s *Server) editMessage(ctx context.Context, c call) error {
	if c.Embeds == nil {
		return s.removeControls(ctx, c)
	}
	return s.EditMessage(ctx, c.channelID, c.messageID, c.message())
}

func (s *Server) removeControls(ctx context.Context, c call) error {
	return s.RemoveControls(ctx, bot.MessageRef{ChannelID: c.channelID, MessageID: c.messageID, Token: c.to.Token}, c.Content)
}

// lookup serves a route that answers with JSON.
type lookup func(*http.Request) (any, error)

func (look lookup) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := look(r)
	answer(w, body, err)
}

func (s *Server) response(r *http.Request) (any, error) {
	_, token := splitToken(r.PathValue("token"))
	id, err := s.ResponseID(r.Context(), &discordgo.Interaction{Token: token})
	return object{"id": id}, err
}

func (s *Server) openDM(r *http.Request) (any, error) {
	var to struct {
		UserID string `json:"recipient_id"`
	}
	if err := json.NewDecoder(r.Body).Decode(&to); err != nil {
		return nil, err
	}
	channelID, err := s.OpenDM(r.Context(), to.UserID)
	return channelOf(s.Channel(channelID)), err
}

func (s *Server) guild(r *http.Request) (any, error) {
	name, err := s.GuildName(r.Context(), r.PathValue("guild"))
	if err != nil {
		return nil, err
	}
	roles, err := s.ServerRoles(r.Context(), r.PathValue("guild"))
	var list []discordgo.Role
	for id, permissions := range roles.Permissions {
		list = append(list, discordgo.Role{ID: id, Permissions: permissions})
	}
	return object{"id": r.PathValue("guild"), "name": name, "owner_id": roles.OwnerID, "roles": list}, err
}

func (s *Server) member(r *http.Request) (any, error) {
	isMember, err := s.IsMember(r.Context(), r.PathValue("guild"), r.PathValue("user"))
	if err == nil && !isMember {
		err = &bot.APIError{Status: http.StatusNotFound, Code: discordgo.ErrCodeUnknownMember, Reason: "unknown member"}
	}
	return object{"user": object{"id": r.PathValue("user")}}, err
}

func (s *Server) setCommands(r *http.Request) (any, error) {
	const inDirectMessages = 1
	var sent []struct {
		discordgo.ApplicationCommand
		Contexts []int `json:"contexts"`
	}
	if err := json.NewDecoder(r.Body).Decode(&sent); err != nil {
		return nil, err
	}
	var commands []*discordgo.ApplicationCommand
	for _, command := range sent {
		command.DMPermission = new(command.Contexts == nil || slices.Contains(command.Contexts, inDirectMessages))
		commands = append(commands, &command.ApplicationCommand)
	}
	return s.SetCommands(r.Context(), r.PathValue("guild"), commands)
}
