package discord

import (
	"encoding/json"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"recess/bot"
)

const (
	inServer = `"id":"7","application_id":"1","token":"t","guild_id":"100","channel_id":"301","app_permissions":"2248473465835073",
		"member":{"user":{"id":"21","username":"ada","global_name":null,"avatar":null},"nick":"Ada \ud83d","roles":["401"],"permissions":"8",
			"joined_at":"2026-09-01T00:00:00.123000+00:00","premium_since":null,"communication_disabled_until":null,"something_new":{}}`
	inDM    = `"id":"7","token":"t","channel_id":"9","user":{"id":"21","username":"ada"}`
	pressed = `"message":{"id":"900","flags":64,"embeds":[{"title":"Question 1 of 5","description":"Is your number here?"}],
		"components":[{"type":1,"components":[{"type":2,"style":3,"label":"Yes","custom_id":"guess:yes:21:6:0"}]}]}`
	press = `{"type":3,` + inServer + `,` + pressed + `,"data":{"component_type":2,"custom_id":"guess:yes:21:6:0","id":2}}`
)

func TestAnInteractionReadsAsItDoesInDiscordgo(t *testing.T) {
	for _, data := range []string{
		press,
		`{"type":3,` + inDM + `,` + pressed + `,"data":{"component_type":3,"custom_id":"a","values":["1","2"]}}`,
		`{"type":4,` + inDM + `,"data":{"name":"pet","options":[{"type":4,"name":"n","value":"","focused":true}]}}`,
		`{"type":5,` + inServer + `,"data":{"custom_id":"m","components":[{"type":1,"components":[{"type":4,"custom_id":"f","value":"<\u0000\udc00>"}]}]}}`,
		`{"type":2,` + inServer + `,"data":{"id":"5","name":"mod","type":1,"options":[{"type":1,"name":"mute","options":[
			{"type":6,"name":"user","value":"22"},{"type":4,"name":"n","value":9007199254740991},{"type":10,"name":"x","value":0.5},{"type":5,"name":"b","value":true}]}],
			"resolved":{"users":{"22":{"id":"22","username":"bo","bot":false}},"members":{"22":{"nick":null,"roles":[],"permissions":"0","joined_at":null}},
			"roles":{"401":{"id":"401","name":"staff","permissions":"0","icon":null}},
			"channels":{"304":{"id":"304","name":"practice","type":11,"parent_id":"301","permissions":"0","last_pin_timestamp":null,
				"thread_metadata":{"archived":false,"archive_timestamp":"2026-09-01T00:00:00+00:00"}}},
			"attachments":{"8":{"id":"8","filename":"a.non","size":12,"url":"https://cdn.discordapp.com/a.non","ephemeral":true}}}}}`,
	} {
		var want discordgo.Interaction
		if err := json.Unmarshal([]byte(data), &want); err != nil {
			t.Fatal(err)
		}
		if want.Message != nil {
			want.Message = &discordgo.Message{ID: "900", Flags: discordgo.MessageFlagsEphemeral}
		}
		got, err := decodeInteraction([]byte(data))
		if diff := cmp.Diff(bot.Event{Interaction: &want, Raw: []byte(data)}, got); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	data := []byte(press)
	for name, read := range map[string]func() error{
		"recess":    func() error { _, err := decodeInteraction(data); return err },
		"discordgo": func() error { return json.Unmarshal(data, new(discordgo.InteractionCreate)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := read(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
