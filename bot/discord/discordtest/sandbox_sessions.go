package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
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

// maxReplay is how many events a session keeps for a Resume.
const maxReplay = 256

// session is what an Identify starts, and a Resume carries over to a new connection.
type session struct {
	id         string
	shardID    uint64
	shardCount uint64
	sequence   int
	events     [][]byte        // the latest frames, of which the last has that sequence
	conn       *websocket.Conn // nil while the bot is away
	isOver     bool            // the session cannot be resumed
}

// handshake is the data of an Identify or a Resume.
type handshake struct {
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
	sendOp(conn, opHello, fmt.Sprintf(`{"heartbeat_interval":%d}`, g.heartbeat.Milliseconds()))

	var current *session
	for {
		op, data, err := readFrame(conn)
		if err != nil {
			g.disconnect(current, conn, err)
			return
		}
		g.mu.Lock()
		switch op {
		case opIdentify:
			current = g.identify(conn, data)
		case opResume:
			current = g.resume(conn, data)
		case opHeartbeat:
			if current == nil || current.conn == conn {
				sendOp(conn, opHeartbeatAck, "null")
			}
		}
		g.mu.Unlock()
	}
}

func readFrame(conn *websocket.Conn) (op int, data handshake, err error) {
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if err := conn.ReadJSON(&frame); err != nil {
		return 0, data, err
	}
	if frame.Op == opIdentify || frame.Op == opResume {
		err = json.Unmarshal(frame.Data, &data)
	}
	return frame.Op, data, err
}

// disconnect notes that the bot hung up. A session that was already detached from conn hears nothing of that.
func (g *Gateway) disconnect(s *session, conn *websocket.Conn, cause error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if s == nil || s.conn != conn {
		return
	}
	s.conn = nil
	s.isOver = websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway)
}

func (g *Gateway) identify(conn *websocket.Conn, data handshake) *session {
	g.counts.Identifies++
	if g.behaviour.RefusesSessions {
		sendInvalidSession(conn)
		return nil
	}
	s := &session{
		id:         "session-" + strconv.Itoa(g.counts.Identifies),
		shardID:    data.Shard[0],
		shardCount: max(data.Shard[1], 1),
		conn:       conn,
	}
	isReplaced := func(old *session) bool { return old.conn == nil && old.shardID == s.shardID }
	g.sessions = append(slices.DeleteFunc(g.sessions, isReplaced), s)

	const ready = `{"v":9,"session_id":%q,"resume_gateway_url":%q,"user":{"id":%q},` +
		`"application":{"id":%[3]q},"guilds":[]}`
	s.dispatch("READY", fmt.Appendf(nil, ready, s.id, g.url, applicationID))
	return s
}

func (g *Gateway) resume(conn *websocket.Conn, data handshake) *session {
	g.counts.Resumes++
	i := slices.IndexFunc(g.sessions, func(s *session) bool { return s.id == data.SessionID && !s.isOver })
	if i < 0 || g.behaviour.RefusesSessions {
		sendInvalidSession(conn)
		return nil
	}
	s := g.sessions[i]
	missed := s.sequence - data.Sequence
	if missed < 0 || missed > len(s.events) {
		sendInvalidSession(conn)
		return nil
	}
	if g.behaviour.RepeatsEvents {
		missed = min(s.sequence-1, len(s.events)) // all but Ready
	}
	for _, frame := range s.events[len(s.events)-missed:] {
		writeFrame(conn, frame)
	}
	s.conn = conn
	s.dispatch("RESUMED", []byte("{}"))
	return s
}

func (s *session) dispatch(name string, data []byte) {
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":%d,"d":%s}`, name, s.sequence, opDispatch, data)
	s.events = append(s.events, frame)
	if len(s.events) > maxReplay {
		s.events = s.events[1:]
	}
	if s.conn != nil {
		writeFrame(s.conn, frame)
	}
}

func sendInvalidSession(conn *websocket.Conn) { sendOp(conn, opInvalidSession, "false") }

func sendOp(conn *websocket.Conn, op int, dataJSON string) {
	writeFrame(conn, fmt.Appendf(nil, `{"t":null,"s":null,"op":%d,"d":%s}`, op, dataJSON))
}

// writeFrame leaves a broken connection for its reader to notice.
func writeFrame(conn *websocket.Conn, frame []byte) {
	_ = conn.SetWriteDeadline(time.Now().Add(testTimeout))
	_ = conn.WriteMessage(websocket.TextMessage, frame)
}
