package names_test

import (
	"fmt"
	"strings"
	"testing"

	"recess/internal/names"
)

func TestNamesInAnyScriptAreKeptAsTyped(t *testing.T) {
	for _, name := range []string{
		"x", "__init__", "```", "Mr  Whiskers", "李雷", "שלום\u200f", "می\u200cخواهم", "👨‍👩‍👧‍👦", "e\u0301",
		strings.Repeat("猫", 32), strings.Repeat("🇳🇿", 32), strings.Repeat("किं", 32), strings.Repeat("น้ำ", 32),
	} {
		got, err := names.Clean(" \u3000" + name + "\u00a0\n")
		if err != nil {
			t.Errorf("%q: %v", name, err)
		}
		if got != name {
			t.Errorf("%q: got %q", name, got)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for name, want := range map[string]string{
		"":                                    "visible",
		"\u200b \u3164\U000e0067\u2800\ufe0f": "visible",
		strings.Repeat("猫", 33):               "has 33",
		"Z" + strings.Repeat("\u0301", 192):   "385 bytes",
		"a\nb":                                "U+000A",
		"a\x00":                               "U+0000",
		"a\u2028b":                            "U+2028",
		"\u202etac":                           "U+202E",
		"caf\xe9":                             "Unicode",
	} {
		_, err := names.Clean(name)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestNamesThatReadAlikeShareAKey(t *testing.T) {
	seen := map[string]bool{}
	for _, alike := range [][]string{
		{"Mr Rex", "mr  REX", "Ｍｒ\u3000Ｒｅｘ", "Mr R\u200bex"},
		{"Zoë", "ZOE\u0308"},
		{"Zoe"},
		{"Straße", "STRASSE"},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
		{"Барсик", "БАРСИК"},
		{"Işık", "IŞIK", "ışık"},
		{"İpek", "ipek"},
		{"❤️", "❤"},
		{"🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"},
		{"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"},
	} {
		key := names.Key(alike[0])
		if seen[key] {
			t.Errorf("%q has the key of another name", alike[0])
		}
		seen[key] = true
		for _, name := range alike {
			if names.Key(name) != key {
				t.Errorf("%q and %q differ", name, alike[0])
			}
		}
	}
}
