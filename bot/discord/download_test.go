package discord

import (
	"errors"
	"io"
	"net/http"
	"testing"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

func TestDownloadStopsAtItsLimitAndFollowsNoRedirect(t *testing.T) {
	server, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		switch r.URL.Path {
		case "/moved":
			http.Redirect(w, r, "/small", http.StatusFound)
		case "/small":
			_, _ = io.WriteString(w, "signed "+r.URL.RawQuery+r.Header.Get("Authorization"))
		case "/cut":
			w.Header().Set("Content-Length", "9")
			_, _ = io.WriteString(w, "half")
		case "/endless":
			for {
				if _, err := io.WriteString(w, "more"); err != nil {
					break
				}
			}
		}
		return true
	}})
	for path, want := range map[string]string{
		"/small?hm=1": "signed hm=1",
		"/endless":    "moremoremore",
		"/moved":      "",
		"/cut":        "",
	} {
		got, err := client.Download(t.Context(), server.URL.String()+path, 12)
		failed, wantFailure := err != nil, want == ""
		if string(got) != want || failed != wantFailure {
			t.Errorf("%s: got %q, %v", path, got, err)
		}
	}
}

func TestDownloadGoesOnlyToAttachmentHostsAndTheAPIOrigin(t *testing.T) {
	for address, allowed := range map[string]bool{
		"https://cdn.discordapp.com/ephemeral-attachments/1/2/a.non?ex=1": true,
		"https://media.discordapp.net/attachments/1/2/a.non":              true,
		"http://proxy.test:81/attachments/a.non":                          true,
		"http://cdn.discordapp.com/a.non":                                 false,
		"https://cdn.discordapp.com:8443/a.non":                           false,
		"https://cdn.discordapp.com.other.test/a.non":                     false,
		"https://cdn.discordapp.com@other.test/a.non":                     false,
		"https://name@cdn.discordapp.com/a.non":                           false,
		"http://proxy.test:82/a.non":                                      false,
		"https://proxy.test:81/a.non":                                     false,
		"file:///a.non":                                                   false,
		"":                                                                false,
		"%":                                                               false,
	} {
		requested := false
		client := newStubbedClient(1, func(*http.Request) (*http.Response, error) {
			requested = true
			return okResponse("file"), nil
		})
		_, err := client.Download(t.Context(), address, 10)
		failure, refused := errors.AsType[*bot.APIError](err)
		if refused == allowed || requested != allowed {
			t.Errorf("%q: got %v; requested: %t", address, err, requested)
		}
		if refused && failure.Temporary() {
			t.Errorf("%q: the refusal is temporary", address)
		}
	}
}
