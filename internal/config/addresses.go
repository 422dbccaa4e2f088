package config

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// What is wrong with an address. Each error completes a sentence that begins with the setting's name.
var (
	errNotOrigin    = errors.New("must be an origin with no path, such as https://discord.com")
	errNotHostPort  = errors.New("must be a host and a port, such as 127.0.0.1:8080")
	errNotPublicURL = errors.New("must be an origin with no path, such as https://recess.example.edu, " +
		"whose host is in ASCII and at most 100 characters")
	errNotLoopback = errors.New("must be a loopback address, such as 127.0.0.1:8080, " +
		"because the playground has no login")
)

func parseOrigin(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil {
		return nil, errNotOrigin
	}
	isHTTP := u.Scheme == "http" || u.Scheme == "https"
	hasExtras := u.User != nil || u.Path != "" || u.RawQuery != ""
	if !isHTTP || u.Hostname() == "" || hasExtras {
		return nil, errNotOrigin
	}
	return u, nil
}

func parseAddr(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	_, port, err := net.SplitHostPort(text)
	if err != nil {
		return "", errNotHostPort
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", errNotHostPort
	}
	return text, nil
}

func parseLoopbackAddr(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	if _, err := parseAddr(text); err != nil {
		return "", err
	}
	if host, _, _ := net.SplitHostPort(text); !IsLoopback(host) {
		return "", errNotLoopback
	}
	return text, nil
}

// plainHost matches a host that is short and holds no markdown, so that a link can go into a message unescaped.
var plainHost = regexp.MustCompile(`^([a-z0-9._-]{1,100}|\[[0-9a-f:.]+\])(:\d{1,5})?$`)

// parsePublicURL returns the origin as a browser writes it: in lower case, and without the default port.
func parsePublicURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	u, err := parseOrigin(strings.ToLower(text))
	if err != nil {
		return "", errNotPublicURL
	}
	if u.Fragment != "" || !plainHost.MatchString(u.Host) {
		return "", errNotPublicURL
	}
	defaultPort := ":80"
	if u.Scheme == "https" {
		defaultPort = ":443"
	}
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, defaultPort), nil
}

// parseProxies reads a list of networks. A single address is a network of one.
func parseProxies(text string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for item := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if addr, err := netip.ParseAddr(item); err == nil {
			addr = addr.Unmap()
			networks = append(networks, netip.PrefixFrom(addr, addr.BitLen()))
			continue
		}
		network, err := netip.ParsePrefix(item)
		if err != nil {
			return nil, errors.New("must list IP addresses or networks, such as 127.0.0.1, 172.16.0.0/12")
		}
		networks = append(networks, network)
	}
	return networks, nil
}
