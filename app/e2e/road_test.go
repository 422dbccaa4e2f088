package e2e

import (
	"cmp"
	"io"
	"net"
	"net/url"
	"sync"
	"testing"
)

// road is a TCP proxy on loopback between the bot and the tests' PostgreSQL.
type road struct {
	// url is the DATABASE_URL that leads through it.
	url string

	mu    sync.Mutex
	state roadState
	conns []net.Conn
}

type roadState int

const (
	open   roadState = iota
	cut              // every connection is broken off
	silent           // they stay up, and nothing gets through
)

func newRoad(t *testing.T, database string) *road {
	t.Helper()
	address, err := url.Parse(database)
	must(t, err)
	server := net.JoinHostPort(address.Hostname(), cmp.Or(address.Port(), "5432"))
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	address.Host = listener.Addr().String()
	r := &road{url: address.String()}
	t.Cleanup(func() {
		_ = listener.Close()
		r.set(cut)
	})
	go func() {
		for bot, err := listener.Accept(); err == nil; bot, err = listener.Accept() {
			postgres, err := new(net.Dialer).DialContext(t.Context(), "tcp", server)
			if err != nil {
				_ = bot.Close()
				continue
			}
			r.join(bot, postgres)
		}
	}()
	return r
}

// set breaks off the connections, unless the road goes silent. None could go on after a silence, which loses bytes.
func (r *road) set(state roadState) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state = state; state != silent {
		r.closeAll()
	}
}

func (r *road) closeAll() {
	for _, conn := range r.conns {
		_ = conn.Close()
	}
	r.conns = nil
}

func (r *road) join(a, b net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.conns = append(r.conns, a, b); r.state == cut {
		r.closeAll()
		return
	}
	go r.carry(a, b)
	go r.carry(b, a)
}

func (r *road) carry(to, from net.Conn) {
	_, _ = io.Copy(lane{to, r}, from) // any end is the end of both
	if !r.isSilent() {
		_ = to.Close()
	}
}

func (r *road) isSilent() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state == silent
}

type lane struct {
	to   io.Writer
	road *road
}

func (l lane) Write(data []byte) (int, error) {
	if l.road.isSilent() {
		return len(data), nil
	}
	return l.to.Write(data)
}
