package gardencmd_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"recess/bot/bottest"
)

func TestExplainWorksOutTheTallestItemsShadow(t *testing.T) {
	room, ada := newYard(t, "add flowerbed", "add shed", "add oak", "add fence")
	got := room.Student(2).Press(ada.Type("/garden show"), "Explain").IsPrivate().Shows(
		"1 flat rectangle, 2 boxes, and 1 round crown",
		"`3` **Common Oak**, at 40 m",
		"90 − 45.0 = 45.0° high",
		"40 ÷ tan 45.0° = **40.0 m** to the north",
		"shoulder reaches 47.7 m",
		"3 shadows at each of 120 moments of the day, onto 9,801 points",
	).Code()
	const want = "At noon    Sun  Top falls\n" +
		"Summer   68.4°  15.8 m north\n" +
		"Equinox  45.0°  40.0 m north\n" +
		"Winter   21.6°  101.2 m north"
	if got != want {
		t.Errorf("got:\n%s", got)
	}

	for latitude, want := range map[string]string{
		"-33.9": "1 ÷ tan 56.1° = **0.7 m** to the south",
		"0":     "its top falls on its foot",
		"10":    "Summer   76.6°  0.2 m south",
		"-90":   "overhead at latitude 23.44° S, which is 66.6° away",
		"90":    "Equinox   0.0°  no sun",
		"66.55": "over 1 km north",
	} {
		plan := ada.Type("/garden new At" + latitude + " 5 5 latitude:" + latitude)
		explained := ada.Press(plan, "Explain").Shows("take a post of 1 m", want).Lacks("shoulder", "NaN", "Inf")
		for line := range strings.Lines(explained.Code()) {
			if utf8.RuneCountInString(line) > 33 {
				t.Errorf("%q is too wide", line)
			}
		}
	}
}

func TestExplainShowsWhichEditsChangeTheCachesKeys(t *testing.T) {
	_, ada := newYard(t, "add flowerbed", "add shed")
	keys := func(plan bottest.View) []string {
		return regexp.MustCompile("`[0-9a-f]{8}`").FindAllString(ada.Press(plan, "Explain").Text(), -1)
	}
	before := keys(ada.Type("/garden show"))
	for _, c := range []struct {
		line                          string
		changesSunMap, changesPicture bool
	}{
		{"rename shed Hut", false, false},
		{"move 1 6 6", false, true},
		{"move 2 1 1", true, true},
	} {
		after := keys(ada.Type("/garden " + c.line))
		if (after[0] != before[0]) != c.changesSunMap || (after[1] != before[1]) != c.changesPicture {
			t.Errorf("%+v: from %s to %s", c, before, after)
		}
		before = after
	}
}
