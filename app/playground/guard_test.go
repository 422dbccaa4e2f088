package playground

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestOnlyThisMachinesOwnPageIsServed(t *testing.T) {
	handler := New().Handler(nil)
	const (
		page  = "GET http://127.0.0.1:8080/playground"
		state = page + "/state"
		post  = "POST http://127.0.0.1:8080/playground/complete"
	)
	for _, c := range []struct {
		request, headers, peer string
		allowed                bool
	}{
		{page, "", "127.0.0.1:1", true},
		{"GET http://localhost:9000/playground", "Sec-Fetch-Site=none", "[::1]:1", true},
		{"GET http://[::1]:8080/playground/state", "", "[::1]:1", true},
		{page, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=document", "127.0.0.1:1", true},
		{post, "Origin=http://127.0.0.1:8080 Sec-Fetch-Site=same-origin", "127.0.0.1:1", true},

		{page, "", "192.0.2.1:1", false},
		{"GET http://rebound.example:8080/playground", "", "127.0.0.1:1", false},
		{"GET http://localhost.example/playground/state", "", "127.0.0.1:1", false},
		{page, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=iframe", "127.0.0.1:1", false},
		{state, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=document", "127.0.0.1:1", false},
		{state, "Origin=http://other.example", "127.0.0.1:1", false},
		{post, "Origin=http://127.0.0.1:3000", "127.0.0.1:1", false},
		{post, "Origin=null", "127.0.0.1:1", false},
		{post, "Sec-Fetch-Site=same-site", "127.0.0.1:1", false},
	} {
		method, target, _ := strings.Cut(c.request, " ")
		request := httptest.NewRequestWithContext(t.Context(), method, target, strings.NewReader("{}"))
		response := httptest.NewRecorder()
		request.RemoteAddr = c.peer
		for header := range strings.FieldsSeq(c.headers) {
			name, value, _ := strings.Cut(header, "=")
			request.Header.Set(name, value)
		}
		handler.ServeHTTP(response, request)
		want := http.StatusForbidden
		if c.allowed {
			want = http.StatusOK
		}
		if response.Code != want {
			t.Errorf("%+v: status %d", c, response.Code)
		}
	}
}

func TestABadBodyIsRefusedWithItsCause(t *testing.T) {
	for want, body := range map[string]string{
		"at most 10 MiB": `{"files":[{"Data":"` + strings.Repeat("A", maxBody) + `"}]}`,
		"bytes long":     `{"line":"` + strings.Repeat("a", maxLine+1) + `"}`,
		"unexpected EOF": `{"line":`,
	} {
		const target = "http://localhost/playground/run"
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, target, strings.NewReader(body))
		response := httptest.NewRecorder()
		request.RemoteAddr = "127.0.0.1:1"
		New().Handler(nil).ServeHTTP(response, request)
		if response.Code < 400 || !strings.Contains(response.Body.String(), want) {
			t.Errorf("got %d %s, want %q", response.Code, response.Body, want)
		}
	}
}

func TestATakenPortIsAvoidedUnlessItWasAskedFor(t *testing.T) {
	taken, err := Listen(t.Context(), "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	addr := taken.Addr().String()

	free, err := listen(t.Context(), "", addr)
	if err != nil {
		t.Fatal(err)
	}
	defer free.Close()
	if got := free.Addr().String(); got == addr || !strings.HasPrefix(got, "127.0.0.1:") {
		t.Errorf("it took %s", got)
	}
	_, err = Listen(t.Context(), addr)
	if err == nil {
		t.Fatal("it listened on a port that is taken")
	}
	if !strings.Contains(err.Error(), "HTTP_ADDR") {
		t.Errorf("got %v", err)
	}
}
