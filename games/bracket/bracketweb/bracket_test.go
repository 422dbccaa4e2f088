package bracketweb_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"recess/bot/bottest"
)

const path = "/servers/100/bracket"

func TestABracketInDiscordLinksToItsTree(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get("/").Shows("Bracket")
		c.Web.Get(c.LinkIn(c.Ada.Type("/bracket 4"))).Shows("1 against 4", "3 against 2", "5 − 1 = 4")
		c.Web.Get(c.LinkIn(c.Ada.Type("/bracket 256"))).Shows("Bracket of 256", "Find a seed")
		c.Web.Get(c.LinkIn(c.Ada.InDM().Type("/bracket 65536"))).Shows("Places 1 to 16", "1 against 65536")

		c.Web.Get(path + "/tree?size=1,024&seed=700").Shows("325 gains 1,025 − 325 = 700").Lacks("Log out")
		if list := c.Web.Get(path + "/list?size=2^2").Body.String(); list != "1\n4\n\n3\n2\n" {
			c.T.Errorf("the list is %q", list)
		}
	})
}

func TestABadEntryIsRefusedWithItsReason(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for entry, want := range map[string]string{
			"12":                    "without an opponent. The nearest valid sizes are 8 and 16.",
			"2^17":                  "“2^17” is too large for me",
			"64.000":                "Type 64 for the first",
			"<b>*":                  "I can't read “<b>*” as a number",
			" ":                     "The size is missing",
			strings.Repeat("0", 41): "longer than 40 characters",
		} {
			query := "?size=" + url.QueryEscape(entry)
			c.Web.Get(path+query).Is(http.StatusBadRequest, want, "How many players?")
			c.Web.Get(path+"/tree"+query).Is(http.StatusBadRequest, want)
			c.Web.Get(path+"/list"+query).Is(http.StatusBadRequest, want)
		}
		for _, seed := range []string{"0", "129", "1.5", "x", "0^-1", "-2^0.5"} {
			c.Web.Get(path+"?size=128&seed="+seed).Is(http.StatusBadRequest, "from 1 to 128")
		}
	})
}

func BenchmarkLargestTree(b *testing.B) {
	c := bottest.NewWebClass(b, bottest.Options{})
	b.ReportAllocs()
	for b.Loop() {
		page := c.Web.Get(path + "/tree?size=65536&seed=40000")
		if page.Code != http.StatusOK {
			b.Fatal(page.Text())
		}
		b.ReportMetric(float64(page.Body.Len())/1024, "KiB/page")
	}
}
