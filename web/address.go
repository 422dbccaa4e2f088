package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientAddress finds the visitor's address, by walking back from the connection through the trusted proxies.
// Each proxy adds its peer to the end of X-Forwarded-For. The client can invent any earlier entry.
func clientAddress(r *http.Request, proxies []netip.Prefix) netip.Addr {
	client := parseAddress(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		peer := parseAddress(strings.TrimSpace(hop))
		if !peer.IsValid() || !isInAny(proxies, client) {
			break
		}
		client = peer
	}
	return client
}

func isInAny(networks []netip.Prefix, addr netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// parseAddress reads an IP address, with or without a port. Anything else gives the zero Addr.
func parseAddress(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
