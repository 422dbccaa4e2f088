package e2e

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// browser keeps its cookies, which hold for every port of their host.
type browser struct {
	t      testing.TB
	client *http.Client
}

func newBrowser(t testing.TB) browser {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	return browser{t: t, client: &http.Client{Jar: jar, Timeout: testTimeout}}
}

func (b browser) visit(method, address string, form url.Values) (status int, body string) {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), method, address, strings.NewReader(form.Encode()))
	must(b.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	page, err := b.client.Do(request)
	must(b.t, err)
	defer page.Body.Close()
	data, err := io.ReadAll(page.Body)
	must(b.t, err)
	return page.StatusCode, string(data)
}

func (b browser) get(address string, wantStatus int, want string) {
	b.t.Helper()
	status, body := b.visit(http.MethodGet, address, nil)
	if status != wantStatus || !strings.Contains(body, want) {
		b.t.Fatalf("want %d and %q at %s, got %d and %s", wantStatus, want, address, status, body)
	}
}

func (b browser) post(address string, form url.Values, want string) {
	b.t.Helper()
	status, body := b.visit(http.MethodPost, address, form)
	if status != http.StatusOK || !strings.Contains(body, want) {
		b.t.Fatalf("want %q after a post to %s, got %d and %s", want, address, status, body)
	}
}

// websiteURL waits for the address that the program announces.
func (p *program) websiteURL() string {
	p.t.Helper()
	announcement := regexp.MustCompile(`the website is at (\S+) `)
	await(p.t, "the website's address", func() bool { return announcement.MatchString(p.log()) })
	return announcement.FindStringSubmatch(p.log())[1]
}

// The reports of /healthz.
const (
	healthy      = `{"gateway":"ok","database":"ok"}`
	gatewayDown  = `{"gateway":"down","database":"ok"}`
	databaseDown = `{"gateway":"ok","database":"down"}`
)

// awaitHealth waits for /healthz to give a report, since the program caches its last report for a moment.
func (p *program) awaitHealth(want string) {
	p.t.Helper()
	web, address := newBrowser(p.t), p.websiteURL()+"/healthz"
	await(p.t, want, func() bool {
		status, body := web.visit(http.MethodGet, address, nil)
		return strings.TrimSpace(body) == want && (status == http.StatusOK) == (want == healthy)
	})
}
