package playground_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"recess/app/playground"
	"recess/bot/sandbox"
	"recess/games/race/runner"
)

// cardExamples returns the command line of each card that Student 1 sees in a channel.
func cardExamples(t *testing.T, page http.Handler, channel string) (examples []string) {
	t.Helper()
	address := "http://127.0.0.1" + playground.Path + "/state?channel=" + channel
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	request.RemoteAddr = "127.0.0.1:1"
	response := httptest.NewRecorder()
	page.ServeHTTP(response, request)
	var state struct{ Cards []struct{ Example string } }
	must(t, json.Unmarshal(response.Body.Bytes(), &state))
	for _, card := range state.Cards {
		examples = append(examples, card.Example)
	}
	return examples
}

func TestEachCardStartsItsGameInOneClick(t *testing.T) {
	site, a := openPlayground(t)
	student := sandbox.Member{Discord: site.Discord, User: site.Discord.Users[0], Channel: site.Discord.Channels[0]}
	var names []string
	for _, example := range cardExamples(t, a.HandlerWithPlayground(site), student.Channel.ID) {
		name := strings.Fields(example)[0]
		if slices.Contains(names, name) {
			t.Errorf("%s has two cards", name)
		}
		names = append(names, name)
		outcome, err := student.Run(t.Context(), example)
		must(t, err)
		if len(outcome.Shown) == 0 {
			t.Fatalf("%s showed nothing", example)
		}
		if reply := outcome.Shown[0]; len(reply.Embeds)+len(reply.Rows) == 0 { // a refusal is only text
			t.Errorf("%s was refused: %s", example, reply.Content)
		}
	}
	const wanted = "/guess /bracket /tournament /pet /nonogram /race /driver /garden /practice /help"
	for name := range strings.FieldsSeq(wanted) {
		if !slices.Contains(names, name) {
			t.Errorf("%s is not among the cards %q", name, names)
		}
	}
}

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	m.Run()
}
