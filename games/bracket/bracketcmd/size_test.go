package bracketcmd

import (
	"strings"
	"testing"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/sizes"
	"recess/internal/draw"
)

func FuzzEveryEntryGetsAReplyThatDiscordAccepts(f *testing.F) {
	for _, seed := range []string{"64", "2^6", "1,024", "6.5", "0^-1", "-0^0.5", "\x00\xff", strings.Repeat("*", 52)} {
		f.Add(seed)
	}
	c := command{pictures: newPictureCache(new(draw.Pool))}
	f.Fuzz(func(t *testing.T, entry string) {
		reply, err := c.answer(new(bot.Request), entry, actionAskPrivate)
		if err != nil {
			t.Fatal(err)
		}
		if err := reply.Check(); err != nil {
			t.Fatal(err)
		}
		size, err := sizes.Parse(sizes.Clean(entry))
		if err != nil {
			return
		}
		if !bracket.Valid(size) {
			t.Errorf("accepted as %d", size)
		}
	})
}
