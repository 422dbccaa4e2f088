package wire

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	dailyStarts = 1000
	// A session can replay this many events.
	replayable = 256
	resumePath = "/resume"
)

// Gateway sends each event to the sessions of its shard, and keeps it for one that is away.
type Gateway struct {
	url       string
	heartbeat time.Duration

	mu       sync.Mutex
	sessions []*session
	seen     Seen
	mood     Mood
}

// Seen counts what the bots have done on the gateway.
type Seen struct {
	Identifies, Resumes int
	// Online is the number of sessions that events reach at this moment.
	Online int
}

// Mood is a lasting way in which the gateway misbehaves. The zero value is none.
type Mood struct {
	// Refusing answers each Identify and Resume with Invalid Session.
	Refusing bool
	// Repeating makes a Resume replay the events that the bot has had, too.
	Repeating bool
	// SpentStarts of the day's 1,000 Identify calls are gone, until ResetAfter from now.
	SpentStarts int
	ResetAfter  time.Duration
}

type session struct {
	id           string
	shard, count uint64
	sequence     int
	events       [][]byte        // the latest, of which the last has that sequence
	conn         *websocket.Conn // nil while the bot is away
}

func newGateway(url string, heartbeat time.Duration) *Gateway {
	return &Gateway{url: url, heartbeat: heartbeat}
}

// Seen returns the counts so far.
func (g *Gateway) Seen() Seen {
	g.mu.Lock()
	defer g.mu.Unlock()
	seen := g.seen
	for _, s := range g.sessions {
		if s.conn != nil {
			seen.Online++
		}
	}
	return seen
}

// SetMood holds from the next connection on.
func (g *Gateway) SetMood(mood Mood) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.mood = mood
}

// Drop breaks every connection, as a failing network does.
func (g *Gateway) Drop() { g.detach(func(s *session) { _ = s.conn.Close() }) }

// Reconnect sends op 7, and no more events until the bot is back.
func (g *Gateway) Reconnect() { g.detach(func(s *session) { send(s.conn, opReconnect, nil) }) }

// Invalidate ends every session with op 9. The events until the next Identify are lost.
func (g *Gateway) Invalidate() {
	g.detach(func(s *session) {
		send(s.conn, opInvalidSession, false)
		s.id = ""
	})
}

// Forget is Drop for so long that no session can be resumed.
func (g *Gateway) Forget() {
	g.detach(func(s *session) {
		_ = s.conn.Close()
		s.id = ""
	})
}

// Silence leaves every connection open, and sends nothing more on it.
func (g *Gateway) Silence() { g.detach(func(*session) {}) }

func (g *Gateway) detach(how func(*session)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, s := range g.sessions {
		if s.conn != nil {
			how(s)
			s.conn = nil
		}
	}
}

func (g *Gateway) address() object {
	g.mu.Lock()
	defer g.mu.Unlock()
	return object{"url": g.url, "shards": 1, "session_start_limit": object{
		"total": dailyStarts, "remaining": dailyStarts - g.mood.SpentStarts - g.seen.Identifies, "reset_after": g.mood.ResetAfter.Milliseconds(), "max_concurrency": 1,
	}}
}

// dispatch gives a direct message, which has no server, to shard 0. Two copies of one shard both get its events.
func (g *Gateway) dispatch(guildID string, interaction []byte) {
	snowflake, _ := strconv.ParseUint(guildID, 10, 64)
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, s := range g.sessions {
		if (snowflake>>22)%s.count == s.shard {
			s.dispatch("INTERACTION_CREATE", interaction)
		}
	}
}

func (s *session) dispatch(name string, data []byte) {
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":%d,"d":%s}`, name, s.sequence, opDispatch, data)
	s.events = append(s.events[max(len(s.events)+1-replayable, 0):], frame)
	if s.conn != nil {
		write(s.conn, frame)
	}
}

func send(conn *websocket.Conn, op int, data any) {
	frame, _ := json.Marshal(object{"t": nil, "s": nil, "op": op, "d": data}) // the data is this package's own
	write(conn, frame)
}

// write leaves a broken connection for its reader to notice.
func write(conn *websocket.Conn, frame []byte) {
	_ = conn.SetWriteDeadline(time.Now().Add(patience))
	_ = conn.WriteMessage(websocket.TextMessage, frame)
}

// greeting is the data of an Identify or a Resume.
type greeting struct {
	Shard     [2]uint64 `json:"shard"`
	SessionID string    `json:"session_id"`
	Sequence  int       `json:"seq"`
}

// ServeHTTP runs one connection.
func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	send(conn, opHello, object{"heartbeat_interval": g.heartbeat.Milliseconds()})

	var s *session
	for err == nil {
		var frame struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		var hello greeting
		if err = conn.ReadJSON(&frame); err == nil && (frame.Op == opIdentify || frame.Op == opResume) {
			err = json.Unmarshal(frame.Data, &hello)
		}
		g.mu.Lock()
		switch attached := s != nil && s.conn == conn; {
		case err != nil && s != nil:
			s.hangUp(conn, err)
		case err != nil:
		case frame.Op == opIdentify:
			s = g.identify(conn, hello)
		case frame.Op == opResume:
			s = g.resume(conn, hello, r.URL.Path)
		case frame.Op == opHeartbeat && (attached || s == nil):
			send(conn, opHeartbeatAck, nil)
		}
		g.mu.Unlock()
	}
}

func (s *session) hangUp(conn *websocket.Conn, cause error) {
	if s.conn == conn {
		s.conn = nil
	}
	if websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		s.id = "" // these codes forfeit the session
	}
}

func (g *Gateway) identify(conn *websocket.Conn, hello greeting) *session {
	if g.seen.Identifies++; g.mood.Refusing {
		send(conn, opInvalidSession, false)
		return nil
	}
	s := &session{id: "session-" + strconv.Itoa(g.seen.Identifies), shard: hello.Shard[0], count: max(hello.Shard[1], 1), conn: conn}
	g.sessions = append(slices.DeleteFunc(g.sessions, func(old *session) bool { return old.conn == nil && old.shard == s.shard }), s)
	s.dispatch("READY", fmt.Appendf(nil, `{"v":9,"session_id":%q,"resume_gateway_url":%q,"user":{"id":%q},"application":{"id":%[3]q},"guilds":[]}`,
		s.id, g.url+resumePath, applicationID))
	return s
}

func (g *Gateway) resume(conn *websocket.Conn, hello greeting, path string) *session {
	g.seen.Resumes++
	i := slices.IndexFunc(g.sessions, func(s *session) bool { return s.id != "" && s.id == hello.SessionID })
	if i < 0 || g.mood.Refusing || !strings.HasPrefix(path, resumePath) {
		send(conn, opInvalidSession, false)
		return nil
	}
	s := g.sessions[i]
	missed := s.sequence - hello.Sequence
	if missed < 0 || missed > len(s.events) {
		send(conn, opInvalidSession, false)
		return nil
	}
	if g.mood.Repeating {
		missed = min(s.sequence-1, len(s.events)) // all but Ready
	}
	for _, frame := range s.events[len(s.events)-missed:] {
		write(conn, frame)
	}
	s.conn = conn
	s.dispatch("RESUMED", []byte("{}"))
	return s
}
