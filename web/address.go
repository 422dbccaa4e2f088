package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientAddress walks back from the connection through the trusted proxies. Each of them adds
// its peer to the end of X-Forwarded-For, and whatever comes before that is the client's to invent.
func clientAddress(r *http.Request, proxies []netip.Prefix) netip.Addr {
	client := parseAddress(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		peer := parseAddress(strings.TrimSpace(hop))
		if !peer.IsValid() || !slices.ContainsFunc(proxies, func(network netip.Prefix) bool { return network.Contains(client) }) {
			break
		}
		client = peer
	}
	return client
}

// parseAddress takes one with or without a port. Anything else gives the zero Addr.
func parseAddress(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
