package discordtest

import (
	"strconv"
	"sync"
	"time"
)

const dailyIdentifies = 1000

// Gateway is a Sandbox's gateway. It sends each event to the sessions of
// the event's shard, and keeps the event for a session whose bot is away.
type Gateway struct {
	url       string
	heartbeat time.Duration

	mu        sync.Mutex
	sessions  []*session
	counts    Counts
	behaviour Behaviour
}

// Counts say what the bots have done on the gateway.
type Counts struct {
	Identifies int
	Resumes    int
	// Online is the number of sessions that events reach at this moment.
	Online int
}

// Behaviour is a lasting way in which the gateway misbehaves. The zero value is a healthy gateway.
type Behaviour struct {
	// RefusesSessions answers each Identify and Resume with Invalid Session.
	RefusesSessions bool
	// RepeatsEvents makes a Resume also replay the events that the bot has had.
	RepeatsEvents bool
	// SpentIdentifies of the day's 1,000 are gone, until ResetAfter from now.
	SpentIdentifies int
	ResetAfter      time.Duration
}

// Counts returns the counts so far.
func (g *Gateway) Counts() Counts {
	g.mu.Lock()
	defer g.mu.Unlock()
	counts := g.counts
	for _, s := range g.sessions {
		if s.conn != nil {
			counts.Online++
		}
	}
	return counts
}

// SetBehaviour takes effect from the next connection on.
func (g *Gateway) SetBehaviour(behaviour Behaviour) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.behaviour = behaviour
}

// Drop breaks every connection, as a failing network does.
func (g *Gateway) Drop() {
	g.detachAll(func(s *session) { _ = s.conn.Close() })
}

// Reconnect sends op 7, and no more events until the bot is back.
func (g *Gateway) Reconnect() {
	g.detachAll(func(s *session) { sendOp(s.conn, opReconnect, "null") })
}

// Invalidate ends every session with op 9. The events until the next Identify are lost.
func (g *Gateway) Invalidate() {
	g.detachAll(func(s *session) {
		sendInvalidSession(s.conn)
		s.isOver = true
	})
}

// DropAndForget breaks every connection, and lets no session be resumed.
func (g *Gateway) DropAndForget() {
	g.detachAll(func(s *session) {
		_ = s.conn.Close()
		s.isOver = true
	})
}

// Silence leaves every connection open, and lets nothing more through in either direction.
func (g *Gateway) Silence() {
	g.detachAll(func(*session) {})
}

// detachAll calls lastAct on each connected session, and then takes its connection away.
func (g *Gateway) detachAll(lastAct func(*session)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, s := range g.sessions {
		if s.conn != nil {
			lastAct(s)
			s.conn = nil
		}
	}
}

// describe is the answer to GET /gateway/bot.
func (g *Gateway) describe() object {
	g.mu.Lock()
	defer g.mu.Unlock()
	budget := object{
		"total":           dailyIdentifies,
		"remaining":       dailyIdentifies - g.behaviour.SpentIdentifies - g.counts.Identifies,
		"reset_after":     g.behaviour.ResetAfter.Milliseconds(),
		"max_concurrency": 1,
	}
	return object{"url": g.url, "shards": 1, "session_start_limit": budget}
}

// dispatch gives a direct message, which has no server, to shard 0. Two copies of one shard both get its events.
func (g *Gateway) dispatch(guildID string, interaction []byte) {
	snowflake, _ := strconv.ParseUint(guildID, 10, 64)
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, s := range g.sessions {
		if (snowflake>>22)%s.shardCount == s.shardID {
			s.dispatch("INTERACTION_CREATE", interaction)
		}
	}
}
