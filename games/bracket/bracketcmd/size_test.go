package bracketcmd

import (
	"testing"

	"recess/bot"
	"recess/games/bracket"
	"recess/internal/draw"
)

func FuzzEveryEntryGetsAReplyThatDiscordAccepts(f *testing.F) {
	for _, seed := range []string{"64", "2^6", "1,024", "6.5", "0^-1", "-0^0.5", "\x00\xff", "****************************************************"} {
		f.Add(seed)
	}
	c := command{pictures: newPictures(new(draw.Studio))}
	f.Fuzz(func(t *testing.T, entry string) {
		reply, err := c.answer(new(bot.Request), entry, actionAskPrivate)
		if err != nil || reply.Check() != nil {
			t.Fatal(err, reply.Check())
		}
		if size, err := parseSize(tidy(entry)); err == nil && !bracket.Valid(size) {
			t.Errorf("accepted as %d", size)
		}
	})
}
