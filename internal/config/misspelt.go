package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// findMisspeltNames reports each name in .env that was probably meant for a setting which is not set.
// Other names are left alone, since other programs may read the same file.
func (r *reader) findMisspeltNames() []error {
	const message = "%s (in .env) is not a setting: did you mean %s? Rename it, or remove it"
	var problems []error
	for _, typed := range slices.Sorted(maps.Keys(r.dotenv)) {
		if r.dotenv[typed] == "" || slices.Contains(r.knownNames, typed) {
			continue
		}
		for _, setting := range r.knownNames {
			value, _ := r.lookup(setting)
			if value == "" && resembles(typed, setting) {
				problems = append(problems, fmt.Errorf(message, typed, setting))
				break
			}
		}
	}
	return problems
}

// resembles reports whether a typed name is a setting's name with a typo, or in another bot's words.
func resembles(typed, setting string) bool {
	return isWithinTypos(typed, setting, 2) || isWithinTypos(simplifyName(typed), simplifyName(setting), 1)
}

// isWithinTypos allows one typo for every five letters of name, up to maxTypos.
func isWithinTypos(typed, name string, maxTypos int) bool {
	return levenshtein.ComputeDistance(typed, name) <= min(len(name)/5, maxTypos)
}

// simplifyName evens out the words in which bots differ, so that BOT_TOKEN and DISCORD_TOKEN both become TOKEN.
func simplifyName(name string) string {
	return strings.NewReplacer(
		"_URL", "", "_PATH", "", "_", "", ".", "", "DISCORD", "", "RECESS", "", "BOT", "",
		"DB", "DATABASE", "SERVER", "GUILD", "ADDRESS", "ADDR", "PROXIES", "PROXY",
	).Replace(name)
}
