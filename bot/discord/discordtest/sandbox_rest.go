package discordtest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
)

// routes has the calls of bot.Session but for Download, whose addresses the sandbox keeps to itself.
func (s *Sandbox) routes() http.Handler {
	api := http.NewServeMux()
	api.Handle("POST /interactions/{id}/{token}/callback", s.withFaults(s.respond))
	api.Handle("PATCH /webhooks/{app}/{token}/messages/@original", s.withFaults(s.editResponse))
	api.Handle("GET /webhooks/{app}/{token}/messages/@original", jsonHandler(s.getResponse))
	api.Handle("DELETE /webhooks/{app}/{token}/messages/@original", s.withFaults(s.deleteResponse))
	api.Handle("POST /webhooks/{app}/{token}", s.withFaults(s.followUp))
	api.Handle("POST /channels/{channel}/messages", requireBotToken(s.withFaults(s.post)))
	api.Handle("PATCH /channels/{channel}/messages/{message}", requireBotToken(s.withFaults(s.editMessage)))
	gateway := func(*http.Request) (any, error) { return s.Gateway.describe(), nil }
	application := func(*http.Request) (any, error) { return object{"id": applicationID}, nil }
	guilds := func(*http.Request) (any, error) { return s.Servers, nil }
	for pattern, handler := range map[string]jsonHandler{
		"GET /oauth2/applications/@me":                    application,
		"GET /gateway":                                    gateway,
		"GET /gateway/bot":                                gateway,
		"GET /users/@me/guilds":                           guilds,
		"POST /users/@me/channels":                        s.openDM,
		"GET /guilds/{guild}":                             s.getGuild,
		"GET /guilds/{guild}/members/{user}":              s.getMember,
		"PUT /applications/{app}/commands":                s.setCommands,
		"PUT /applications/{app}/guilds/{guild}/commands": s.setCommands,
	} {
		api.Handle(pattern, requireBotToken(handler))
	}

	all := http.NewServeMux()
	all.Handle(apiPrefix+"/", http.StripPrefix(apiPrefix, api))
	all.HandleFunc("GET /attachments/{id}", s.serveUpload)
	all.Handle("/", s.Gateway)
	return all
}

// serveUpload answers a download of a file that a member attached.
func (s *Sandbox) serveUpload(w http.ResponseWriter, r *http.Request) {
	data, err := s.Download(r.Context(), sandbox.UploadScheme+r.URL.Path, math.MaxInt)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(data)
}

func requireBotToken(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !hasBotToken(r) {
			writeAnswer(w, nil, &bot.APIError{Status: http.StatusUnauthorized, Reason: "401: Unauthorized"})
			return
		}
		next.ServeHTTP(w, r)
	})
}

func writeAnswer(w http.ResponseWriter, body any, err error) {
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

// messageCall is a request that makes or changes a message.
type messageCall struct {
	payload
	channelID, messageID string
	to                   *discordgo.Interaction // has only the sandbox's token
}

// withFaults serves a route that a Fault can get in front of.
func (s *Sandbox) withFaults(carryOut func(context.Context, messageCall) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p, err := readPayload(r)
		if err != nil {
			writeAnswer(w, nil, err)
			return
		}
		channelID, token := splitToken(r.PathValue("token"))
		c := messageCall{
			payload:   p,
			channelID: cmp.Or(r.PathValue("channel"), channelID),
			messageID: r.PathValue("message"),
			to:        &discordgo.Interaction{Token: token},
		}
		apply := func(w http.ResponseWriter) { writeAnswer(w, nil, carryOut(r.Context(), c)) }
		if fault := s.faultIn(c.channelID); fault != nil {
			fault(w, r, apply)
		} else {
			apply(w)
		}
	})
}

func (s *Sandbox) respond(ctx context.Context, c messageCall) error {
	if err := s.Respond(ctx, c.to, c.response()); err != nil {
		return err
	}
	switch c.Type {
	case discordgo.InteractionResponseDeferredMessageUpdate,
		discordgo.InteractionResponseDeferredChannelMessageWithSource:
		s.markDeferred(c.to.Token)
	default:
		s.markReplied(c.to.Token)
	}
	return nil
}

func (s *Sandbox) editResponse(ctx context.Context, c messageCall) error {
	if c.Embeds == nil { // an edit that leaves out the embeds keeps them
		return s.removeControls(ctx, c)
	}
	const filler = "…" // the text that fills a public placeholder before a private reply follows
	if err := s.EditResponse(ctx, c.to, c.message()); err != nil {
		return err
	}
	if c.Content != filler {
		s.markReplied(c.to.Token)
	}
	return nil
}

func (s *Sandbox) deleteResponse(ctx context.Context, c messageCall) error {
	return s.DeleteResponse(ctx, c.to)
}

func (s *Sandbox) followUp(ctx context.Context, c messageCall) error {
	err := s.FollowUp(ctx, c.to, c.message())
	if err == nil {
		s.markReplied(c.to.Token)
	}
	return err
}

func (s *Sandbox) post(ctx context.Context, c messageCall) error {
	if !c.EnforceNonce {
		c.Nonce = ""
	}
	return s.Post(ctx, c.channelID, c.Nonce, c.message())
}

func (s *Sandbox) editMessage(ctx context.Context, c messageCall) error {
	if c.Embeds == nil {
		return s.removeControls(ctx, c)
	}
	return s.EditMessage(ctx, c.channelID, c.messageID, c.message())
}

func (s *Sandbox) removeControls(ctx context.Context, c messageCall) error {
	from := bot.MessageRef{ChannelID: c.channelID, MessageID: c.messageID, Token: c.to.Token}
	return s.RemoveControls(ctx, from, c.Content)
}

// jsonHandler serves a route that answers with JSON.
type jsonHandler func(*http.Request) (any, error)

func (handler jsonHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := handler(r)
	writeAnswer(w, body, err)
}

func (s *Sandbox) getResponse(r *http.Request) (any, error) {
	_, token := splitToken(r.PathValue("token"))
	id, err := s.ResponseID(r.Context(), &discordgo.Interaction{Token: token})
	return object{"id": id}, err
}

func (s *Sandbox) openDM(r *http.Request) (any, error) {
	var to struct {
		UserID string `json:"recipient_id"`
	}
	if err := json.NewDecoder(r.Body).Decode(&to); err != nil {
		return nil, err
	}
	channelID, err := s.OpenDM(r.Context(), to.UserID)
	return channelOf(s.Channel(channelID)), err
}

func (s *Sandbox) getGuild(r *http.Request) (any, error) {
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

func (s *Sandbox) getMember(r *http.Request) (any, error) {
	return s.ServerMember(r.Context(), r.PathValue("guild"), r.PathValue("user"))
}

func (s *Sandbox) setCommands(r *http.Request) (any, error) {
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
