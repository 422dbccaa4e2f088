package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// nearMisses reports each name in .env that was probably meant for a setting which is not set.
// Other names are left alone, since other programs may read the same file.
func (r *reader) nearMisses() (problems []error) {
	for _, typed := range slices.Sorted(maps.Keys(r.file)) {
		if r.file[typed] == "" || slices.Contains(r.asked, typed) {
			continue
		}
		for _, setting := range r.asked {
			if value, _ := r.lookup(setting); value == "" && resembles(typed, setting) {
				problems = append(problems, fmt.Errorf("%s (in .env) is not a setting: did you mean %s? Rename it, or remove it", typed, setting))
				break
			}
		}
	}
	return problems
}

// resembles forgives a slip of the fingers in a short name, and two in a long one.
func resembles(typed, setting string) bool {
	slips := func(name string) int { return min(len(name)/5, 2) }
	return levenshtein.ComputeDistance(typed, setting) <= slips(setting) ||
		levenshtein.ComputeDistance(gist(typed), gist(setting)) <= min(slips(gist(setting)), 1)
}

// gist is a name without the words in which bots differ, so that BOT_TOKEN and DISCORD_TOKEN have the same.
func gist(name string) string {
	return strings.NewReplacer(
		"_URL", "", "_PATH", "", "_", "", ".", "", "DISCORD", "", "RECESS", "", "BOT", "",
		"DB", "DATABASE", "SERVER", "GUILD", "ADDRESS", "ADDR", "PROXIES", "PROXY",
	).Replace(name)
}
