package names_test

import (
	"testing"

	"recess/internal/names"
)

func TestFoldLeavesWhatAPlainKeyboardTypes(t *testing.T) {
	for want, spellings := range map[string][]string{
		"zoe":        {"Zoë", "ZOE\u0308", " Zoe ", "Ｚｏｅ", "Z\u200boe"},
		"jose nunez": {"José  Núñez"},
		"anne marie": {"Anne-Marie", "Anne\u2011Marie", "Anne – Marie", "-Anne—Marie-"},
		"odell":      {"O'Dell", "O’Dell", "O‘Dell", "OʼDell", "OʻDell", "O`Dell", "O´Dell", "O′Dell", "O＇Dell"},
		"nguyen duc": {"Nguyễn Đức"},
		"soren":      {"Søren", "SǾREN"},
		"lukasz":     {"Łukasz"},
		"thordis":    {"Þórdís", "Þorðis"},
		"aeoe":       {"ÆŒ"},
		"strasse":    {"Straße"},
		"isik ipek":  {"Işık İpek"},
		"νικοσ":      {"Νίκος"},
		"петр":       {"Пётр"},
		"שרה":        {"שָׂרָה"},
		"محمد":       {"مُحَمَّد"},
		"":           {"", "'-'"},
	} {
		for _, spelling := range spellings {
			if got := names.Fold(spelling); got != want {
				t.Errorf("%q: got %q, want %q", spelling, got, want)
			}
		}
	}
}

func TestFoldKeepsTheMarksThatMakeALetter(t *testing.T) {
	for _, name := range []string{"がっこう", "パーク", "김민준", "कुमार", "குமார்", "ก้อง", "андрій", "ї", "أحمد", "≠", "🇳🇿"} {
		if got := names.Fold(name); got != name {
			t.Errorf("%q: got %q", name, got)
		}
	}
}
