package bottest

import (
	"html"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
)

// Browser visits the website with no network, keeps its cookies, and follows no redirect.
type Browser struct {
	room *Room
	// Cookie is the login cookie, or nil.
	Cookie *http.Cookie
	// Others are the cookies apart from the login, by name.
	Others map[string]*http.Cookie
	// Address is where the browser's requests appear to come from, with a port.
	Address string
	// Header goes with each request.
	Header http.Header
}

// Browser returns a new browser, which is logged out.
func (r *Room) Browser() *Browser {
	return &Browser{room: r, Address: "192.0.2.1:5000", Header: http.Header{}, Others: map[string]*http.Cookie{}}
}

// AccountLink runs /account, and returns the path of its link.
func (m Member) AccountLink() string {
	m.room.t.Helper()
	reply := m.Type("/account").IsPrivate().Shows(m.room.options.PublicURL + "/account/")
	return regexp.MustCompile(`/account/\w+`).FindString(reply.Text())
}

// SignUp makes an account through /account, and returns a browser that is logged in to the account.
func (m Member) SignUp(username, password string) *Browser {
	m.room.t.Helper()
	b := m.room.Browser()
	b.Post(m.AccountLink(), "username", username, "password", password).LeadsTo("/")
	return b
}

// Get opens a path.
func (b *Browser) Get(path string) Page {
	return b.Send(b.newRequest(http.MethodGet, path, nil))
}

// Post sends a form, whose fields are names and values in turn.
func (b *Browser) Post(path string, fields ...string) Page {
	form := url.Values{}
	for i := 0; i+1 < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	request := b.newRequest(http.MethodPost, path, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return b.Send(request)
}

func (b *Browser) newRequest(method, path string, body io.Reader) *http.Request {
	return httptest.NewRequestWithContext(b.room.t.Context(), method, b.room.options.PublicURL+path, body)
}

// Send sends any request, with the browser's address, headers and cookies.
func (b *Browser) Send(request *http.Request) Page {
	request.RemoteAddr = b.Address
	maps.Copy(request.Header, b.Header)
	if b.Cookie != nil {
		request.AddCookie(b.Cookie)
	}
	for _, cookie := range b.Others {
		request.AddCookie(cookie)
	}
	page := Page{ResponseRecorder: httptest.NewRecorder(), room: b.room}
	b.room.Website().ServeHTTP(page, request)
	for _, cookie := range page.Result().Cookies() {
		switch {
		case !strings.HasSuffix(cookie.Name, "recess_login"):
			b.Others[cookie.Name] = cookie
		case cookie.MaxAge < 0:
			b.Cookie = nil
		default:
			b.Cookie = cookie
		}
	}
	return page
}

// Page is the website's answer.
type Page struct {
	*httptest.ResponseRecorder
	room *Room
}

// Text returns the body as a reader sees it: without its tags, and with single spaces.
func (p Page) Text() string {
	withoutTags := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(p.Body.String(), "")
	return strings.Join(strings.Fields(html.UnescapeString(withoutTags)), " ")
}

// Is ends the test unless the page has the given status, and its text contains every wanted string.
func (p Page) Is(status int, wanted ...string) Page {
	p.room.t.Helper()
	text := p.Text()
	if p.Code != status {
		p.room.t.Fatalf("want status %d, got %d:\n%s", status, p.Code, text)
	}
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			p.room.t.Fatalf("want %q in:\n%s", want, text)
		}
	}
	return p
}

// Shows ends the test unless the page has the status 200, and its text contains every wanted string.
func (p Page) Shows(wanted ...string) Page {
	p.room.t.Helper()
	return p.Is(http.StatusOK, wanted...)
}

// Lacks ends the test if the body, markup and all, contains any unwanted string.
func (p Page) Lacks(unwanted ...string) Page {
	p.room.t.Helper()
	for _, text := range unwanted {
		if strings.Contains(p.Body.String(), text) {
			p.room.t.Fatalf("want no %q in:\n%s", text, p.Body)
		}
	}
	return p
}

// LeadsTo ends the test unless the page is a redirect to a path.
func (p Page) LeadsTo(path string) {
	p.room.t.Helper()
	if to := p.Is(http.StatusSeeOther).Header().Get("Location"); to != path {
		p.room.t.Fatalf("want a redirect to %q, got %q", path, to)
	}
}

// Follow gets the page to which a redirect leads.
func (b *Browser) Follow(redirect Page) Page {
	redirect.room.t.Helper()
	return b.Get(redirect.Is(http.StatusSeeOther).Header().Get("Location"))
}
