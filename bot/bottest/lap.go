package bottest

import "strings"

// OvalRace is the command that starts the race that OvalLap wins. More options may be appended.
const OvalRace = "/race vehicle:kart track:oval level:easy seed:1"

// OvalLap lists the arrows of a perfect lap in OvalRace.
func OvalLap() []string {
	return strings.Fields("➡️ ➡️ ⬇️ ⬇️ ⬅️ ↙️ ↖️ ↖️ ↖️ ⏺️ ⏺️ ⏺️ ⏺️ ⏺️ ⏺️ ↗️ ↗️ ↗️ ↘️ ↘️ ↘️ ⏺️ ⏺️ ⏺️ ⏺️ ⏺️")
}

// PressAll presses buttons one after another, each on the reply to the last.
func (m Member) PressAll(view View, labels ...string) View {
	m.room.t.Helper()
	for _, label := range labels {
		view = m.Press(view, label)
	}
	return view
}
