package bot

import (
	"encoding/json"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func decode(t *testing.T, raw string) *Request {
	t.Helper()
	event := Event{Interaction: new(discordgo.Interaction), Raw: json.RawMessage(raw)}
	if err := json.Unmarshal(event.Raw, event.Interaction); err != nil {
		t.Fatal(err)
	}
	return newRequest(event, nil)
}

func TestOptionsOfAnotherTypeReadAsMissing(t *testing.T) {
	req := decode(t, `{"type":4,"user":{"id":"21"},"data":{"name":"a","options":[
		{"type":2,"name":"b","options":[{"type":1,"name":"c","options":[
			{"type":4,"name":"size","value":""},
			{"type":4,"name":"count","value":12,"focused":true},
			{"type":6,"name":"who","value":"22"},
			{"type":5,"name":"private","value":"true"}]}]}]}}`)
	if req.Int("size", -1) != -1 || req.Private() {
		t.Errorf("an option of the wrong type was read: %+v", req)
	}
	if req.UserID != "21" || req.action != "b c" || req.Text("who") != "22" || req.Text(req.Focused) != "12" {
		t.Errorf("got %+v", req)
	}
}

func TestTheDisplayNameIsTheNicknameThenTheGlobalNameThenTheUsername(t *testing.T) {
	for raw, want := range map[string]string{
		`{"member":{"nick":"Nick","user":{"global_name":"Ada","username":"ada1"}}}`: "Nick",
		`{"member":{"nick":null,"user":{"global_name":"Ada","username":"ada1"}}}`:   "Ada",
		`{"user":{"global_name":null,"username":"ada1"}}`:                           "ada1",
	} {
		if got := decode(t, raw).DisplayName; got != want {
			t.Errorf("%s: got %q", raw, got)
		}
	}
}

func TestOnlyAThreadHasAParent(t *testing.T) {
	for raw, want := range map[string]string{
		`{"channel":{"type":11,"parent_id":"301"}}`:       "301",
		`{"channel":{"type":0,"parent_id":"a category"}}`: "",
		`{"member":{}}`: "",
	} {
		if got := decode(t, raw).ThreadParentID(); got != want {
			t.Errorf("%s: got %q", raw, got)
		}
	}
}
