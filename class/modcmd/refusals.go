package modcmd

import (
	"errors"

	"recess/class/moderation"
	"recess/internal/refusal"
	"recess/internal/words"
)

// refusalFor words a mute or a pause.
func (n gameNouns) refusalFor(err error, style refusal.Style) *refusal.Refusal {
	refused, ok := errors.AsType[*moderation.RefusedError](err)
	if !ok {
		return nil
	}
	return refusal.Forbidden.Because(n.banText(refused, "this server", style))
}

// banText tells a member of the mute and the pause that keep them from playing. It is empty if there is neither.
func (n gameNouns) banText(refused *moderation.RefusedError, server string, style refusal.Style) string {
	var muteText, pauseText string
	if refused.Mute.InForce {
		muteText = n.muteNotice(refused.Mute, server, style)
	}
	if pause := refused.Pause; pause.InForce {
		pauseText = "⏸️ Games in " + server + " are paused " + untilText(pause, style) + ". " +
			words.Capitalised(n.ageing) + " don't age meanwhile, and unfinished games wait." + reasonText(pause, style)
	}
	return words.Join("\n\n", muteText, pauseText)
}

// muteNotice is what a muted member reads. It does not name the TA.
func (n gameNouns) muteNotice(mute moderation.Ban, server string, style refusal.Style) string {
	return "🔇 A TA has muted you from the games in " + server + " " + untilText(mute, style) + ". " +
		"Your " + n.ageing + " don't age meanwhile." + reasonText(mute, style)
}

func untilText(ban moderation.Ban, style refusal.Style) string {
	if ban.Until.IsZero() {
		return "until a TA resumes them"
	}
	return "until " + style.Time(ban.Until)
}

func reasonText(ban moderation.Ban, style refusal.Style) string {
	if ban.Reason == "" {
		return ""
	}
	return "\nReason: " + style.Typed(ban.Reason)
}
