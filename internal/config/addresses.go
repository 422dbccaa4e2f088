package config

import (
	"errors"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

func parseAddr(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	_, port, err := net.SplitHostPort(text)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return "", errors.New("must be a host and a port, such as 127.0.0.1:8080")
	}
	return text, nil
}

func parseLoopbackAddr(text string) (string, error) {
	if _, err := parseAddr(text); err != nil || text == "" {
		return "", err
	}
	if host, _, _ := net.SplitHostPort(text); !IsLoopback(host) {
		return "", errors.New("must be a loopback address, such as 127.0.0.1:8080, because the playground has no login")
	}
	return text, nil
}

// parsePublicURL returns the origin as a browser writes it, which is in lower case and without the usual port.
func parsePublicURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	// A link goes into messages as it stands, so its host must hold no markdown and must not be long.
	plainHost := regexp.MustCompile(`^([a-z0-9._-]{1,100}|\[[0-9a-f:.]+\])(:\d{1,5})?$`)
	u, err := parseOrigin(strings.ToLower(text))
	if err != nil || u.Fragment != "" || !plainHost.MatchString(u.Host) {
		return "", errors.New("must be an origin with no path, such as https://recess.example.edu, whose host is in ASCII and at most 100 characters")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort), nil
}

func parseProxies(text string) (networks []netip.Prefix, err error) {
	for item := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if addr, err := netip.ParseAddr(item); err == nil {
			item = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()).String()
		}
		network, err := netip.ParsePrefix(item)
		if err != nil {
			return nil, errors.New("must list IP addresses or networks, such as 127.0.0.1, 172.16.0.0/12")
		}
		networks = append(networks, network)
	}
	return networks, nil
}
