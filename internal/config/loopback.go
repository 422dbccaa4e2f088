package config

import (
	"net/netip"
	"strings"
)

// IsLoopback reports whether host, given without a port, is localhost or a loopback
// address. It looks up no names, since anyone can point a name at 127.0.0.1.
func IsLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	if err != nil {
		return strings.EqualFold(host, "localhost")
	}
	return addr.IsLoopback()
}
