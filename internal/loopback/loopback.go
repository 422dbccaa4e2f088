// Package loopback recognises the names by which a machine reaches only itself.
package loopback

import (
	"net/netip"
	"strings"
)

// Is reports whether host, given without a port, is localhost or a loopback
// address. It looks up no names, since anyone can point a name at 127.0.0.1.
func Is(host string) bool {
	addr, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && addr.IsLoopback()
}
