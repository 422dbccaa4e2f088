package e2e

import (
	"cmp"
	"io"
	"net"
	"net/url"
	"sync"
	"testing"
)

// tcpProxy stands on loopback between the bot and the tests' PostgreSQL, so that a test can break the network.
type tcpProxy struct {
	// url is the DATABASE_URL that leads through the proxy.
	url string

	mu    sync.Mutex
	state proxyState
	conns []net.Conn
}

type proxyState int

const (
	proxyOpen   proxyState = iota
	proxyCut               // every connection is broken off
	proxySilent            // the connections stay up, and nothing gets through
)

func newTCPProxy(t *testing.T, database string) *tcpProxy {
	t.Helper()
	address, err := url.Parse(database)
	must(t, err)
	server := net.JoinHostPort(address.Hostname(), cmp.Or(address.Port(), "5432"))
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	address.Host = listener.Addr().String()
	proxy := &tcpProxy{url: address.String()}
	t.Cleanup(func() {
		_ = listener.Close()
		proxy.setState(proxyCut)
	})
	go func() {
		for {
			bot, err := listener.Accept()
			if err != nil {
				return
			}
			postgres, err := new(net.Dialer).DialContext(t.Context(), "tcp", server)
			if err != nil {
				_ = bot.Close()
				continue
			}
			proxy.join(bot, postgres)
		}
	}()
	return proxy
}

// setState breaks off the connections, unless the proxy goes silent.
// No connection could go on after a silence, which loses bytes.
func (p *tcpProxy) setState(state proxyState) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.state = state
	if state != proxySilent {
		p.closeAll()
	}
}

func (p *tcpProxy) closeAll() {
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns = nil
}

func (p *tcpProxy) join(a, b net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conns = append(p.conns, a, b)
	if p.state == proxyCut {
		p.closeAll()
		return
	}
	go p.forward(a, b)
	go p.forward(b, a)
}

func (p *tcpProxy) forward(to, from net.Conn) {
	_, _ = io.Copy(proxyWriter{to: to, proxy: p}, from) // the end of either connection ends both
	if !p.isSilent() {
		_ = to.Close()
	}
}

func (p *tcpProxy) isSilent() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.state == proxySilent
}

// proxyWriter discards what is written while its proxy is silent.
type proxyWriter struct {
	to    io.Writer
	proxy *tcpProxy
}

func (w proxyWriter) Write(data []byte) (int, error) {
	if w.proxy.isSilent() {
		return len(data), nil
	}
	return w.to.Write(data)
}
