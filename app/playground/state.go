package playground

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/bot/spec"
)

// state is everything that the page shows to one user in one channel. assets/api.js describes it again.
type state struct {
	sandbox.World
	UserID    string            `json:"userId"`
	ChannelID string            `json:"channelId"`
	Newest    map[string]string `json:"newest"` // the id of each channel's last message
	Cards     []card            `json:"cards,omitempty"`
	Messages  []message         `json:"messages,omitempty"`
	// MayAddStudents offers the user the button that adds simulated students, and HasStudents says that they are here.
	MayAddStudents bool `json:"mayAddStudents"`
	HasStudents    bool `json:"hasStudents"`
}

// card is a bot.Intro, as the page reads it.
type card struct {
	Emoji   string `json:"emoji"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Example string `json:"example"`
}

type message struct {
	ID      string                    `json:"id"`
	Version int                       `json:"version"`
	Sent    int64                     `json:"sent"`
	UserID  string                    `json:"userId"`
	Command string                    `json:"command"`
	Private bool                      `json:"private"`
	Loading bool                      `json:"loading"`
	Content string                    `json:"content"`
	Embeds  []*discordgo.MessageEmbed `json:"embeds,omitempty"`
	Rows    []bot.Row                 `json:"rows,omitempty"`
	Files   []file                    `json:"files,omitempty"`
}

type file struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Size        int    `json:"size"`
	Picture     bool   `json:"picture"`
	URL         string `json:"url"`
}

// member finds the user that a request speaks for, and their channel. The channel "dm" is that user's direct
// messages. An unknown id stands for the first user or the first channel.
func (s *Site) member(r *http.Request) sandbox.Member {
	userID, channelID := r.URL.Query().Get("user"), r.URL.Query().Get("channel")
	user := findOrFirst(s.Discord.Users, func(u sandbox.User) bool { return u.ID == userID })
	channel := findOrFirst(s.Discord.Channels, func(c sandbox.Channel) bool { return c.ID == channelID })
	if channelID == "dm" {
		channel = user.DM()
	}
	return sandbox.Member{Discord: s.Discord, User: user, Channel: channel}
}

func findOrFirst[T any](items []T, matches func(T) bool) T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}
	return items[0]
}

func (s *Site) serveState(intros []bot.Intro) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { writeJSON(w, s.stateOf(s.member(r), intros)) }
}

func (s *Site) stateOf(member sandbox.Member, intros []bot.Intro) state {
	current := state{
		World: s.Discord.World, UserID: member.User.ID, ChannelID: member.Channel.ID,
		Newest: map[string]string{}, Cards: cardsFor(member, intros),
		MayAddStudents: mayAddStudents(member), HasStudents: s.students.HasStarted(),
	}
	current.Channels = append(slices.Clone(current.Channels), member.User.DM())
	for _, channel := range current.Channels {
		reader := sandbox.Member{Discord: s.Discord, User: member.User, Channel: channel}
		if seen := reader.Messages(); len(seen) > 0 {
			current.Newest[channel.ID] = seen[len(seen)-1].ID
		}
	}
	for _, m := range member.Messages() {
		current.Messages = append(current.Messages, toMessage(m))
	}
	return current
}

// cardsFor leaves out the games that Discord does not offer the member here, as in a direct message.
func cardsFor(member sandbox.Member, intros []bot.Intro) (cards []card) {
	forms := member.Commands()
	for _, intro := range intros {
		name, _, _ := strings.Cut(intro.Example, " ")
		if slices.ContainsFunc(forms, func(form spec.Form) bool { return "/"+form.Path[0] == name }) {
			cards = append(cards, card(intro))
		}
	}
	return cards
}

func toMessage(m sandbox.Message) message {
	shown := message{
		ID: m.ID, Version: m.Version, Sent: m.Sent.UnixMilli(), UserID: m.UserID, Command: m.Command,
		Private: m.Private, Loading: m.Loading, Content: m.Content, Embeds: m.Embeds, Rows: m.Rows,
	}
	for i, f := range m.Files {
		address := fmt.Sprintf("%s/files/%s/%s/%d/%s?v=%d",
			Path, m.ChannelID, m.ID, i, url.PathEscape(f.Name), m.Version)
		shown.Files = append(shown.Files, file{
			Name: f.Name, Description: f.Description, Size: len(f.Data), Picture: isPicture(f), URL: address,
		})
	}
	return shown
}

// serveEvents tells the page each time that there is something new to fetch.
func (s *Site) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	stream := http.NewResponseController(w)
	// If the deadline cannot be lifted, it ends the stream, and the page reconnects.
	_ = stream.SetWriteDeadline(time.Time{})
	for {
		changed := s.Discord.Changed()
		if _, err := io.WriteString(w, "retry: 1000\ndata: changed\n\n"); err != nil {
			return
		}
		if err := stream.Flush(); err != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *Site) serveAttachment(w http.ResponseWriter, r *http.Request) {
	m, _ := s.Discord.Message(r.PathValue("channel"), r.PathValue("message"))
	index, err := strconv.Atoi(r.PathValue("index"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if index < 0 || index >= len(m.Files) {
		http.NotFound(w, r)
		return
	}
	f := m.Files[index]
	w.Header().Set("Content-Type", cmp.Or(f.ContentType, "application/octet-stream"))
	if !isPicture(f) {
		disposition := mime.FormatMediaType("attachment", map[string]string{"filename": f.Name})
		w.Header().Set("Content-Disposition", disposition)
	}
	_, _ = w.Write(f.Data) // a write fails only if the browser has gone
}

// isPicture leaves out SVG, which can hold scripts, and which Discord does not show either.
func isPicture(f bot.File) bool {
	return slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, f.ContentType)
}

func writeJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	if err := json.NewEncoder(w).Encode(value); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}
