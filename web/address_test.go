package web

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestTheClientsAddress(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:5", []string{"203.0.113.7"}, "192.0.2.1"},
		{"127.0.0.1:5", nil, "127.0.0.1"},
		{"127.0.0.1:5", []string{"203.0.113.7"}, "203.0.113.7"},
		{"[::ffff:127.0.0.1]:5", []string{"[2001:db8::1]:443"}, "2001:db8::1"},
		{"127.0.0.1:5", []string{"198.51.100.1, 203.0.113.7,10.1.1.1"}, "203.0.113.7"},
		{"127.0.0.1:5", []string{"198.51.100.1", "203.0.113.7:80"}, "203.0.113.7"},
		{"127.0.0.1:5", []string{"198.51.100.1, unknown"}, "127.0.0.1"},
		{"[fe80::1%eth0]:5", nil, "fe80::1"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		if got := clientAddress(request, proxies).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
