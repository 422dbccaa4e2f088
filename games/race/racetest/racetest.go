// Package racetest drives a race, for the tests of both doors and of what spans the games.
package racetest

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/internal/textfile"
)

// Path is the page of a race in the main server.
const Path = "/servers/" + bottest.Server + "/race"

// OvalRace is the command that starts the race that OvalLap wins. More options may be appended.
const OvalRace = "/race vehicle:kart track:oval level:easy seed:1"

// OvalLap lists the arrows of a perfect lap in OvalRace.
func OvalLap() []string {
	return strings.Fields("➡️ ➡️ ⬇️ ⬇️ ⬅️ ↙️ ↖️ ↖️ ↖️ ⏺️ ⏺️ ⏺️ ⏺️ ⏺️ ⏺️ ↗️ ↗️ ↗️ ↘️ ↘️ ↘️ ⏺️ ⏺️ ⏺️ ⏺️ ⏺️")
}

// Steer plays arrows in Ada's race, each in the state that the last arrow left.
func Steer(c bottest.WebClass, race bottest.GameState, arrows ...int) bottest.GameState {
	c.T.Helper()
	for _, arrow := range arrows {
		race = c.StateIn(c.Web.Post(Path+"/steer", race.Form("arrow", strconv.Itoa(arrow))...))
	}
	return race
}

// LabPrograms returns the programs in docs/drivers.md: greedy, look-ahead, search, and search with a memory.
func LabPrograms(t testing.TB) (programs []string) {
	t.Helper()
	_, thisFile, _, _ := runtime.Caller(0)
	lab, err := os.ReadFile(filepath.Join(thisFile, "../../../../docs/drivers.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```python\r?\n(.*?)```").FindAllStringSubmatch(string(lab), -1) {
		programs = append(programs, textfile.WithLineFeeds(match[1]))
	}
	return programs
}

// OvalLapArrows is OvalLap as the website numbers its arrows.
func OvalLapArrows() (arrows []int) {
	pad := strings.Fields("↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️")
	for _, emoji := range OvalLap() {
		arrows = append(arrows, slices.Index(pad, emoji))
	}
	return arrows
}
