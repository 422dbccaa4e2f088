package modcmd

import (
	"cmp"
	"errors"

	"recess/class/moderation"
	"recess/internal/refusal"
	"recess/internal/words"
)

// refusalFor words the guard's refusal for the website. Only the projector's moves belong to a channel there.
func (n gameNouns) refusalFor(err error, style refusal.Style) *refusal.Refusal {
	refused, ok := errors.AsType[*moderation.RefusedError](err)
	if !ok {
		return nil
	}
	text := cmp.Or(n.banText(refused, "this server", style), "Games are off in that channel.")
	return refusal.Forbidden.WithText(text)
}

// banText tells a member of the mute and the pause that keep them from playing. It is empty if there is neither.
func (n gameNouns) banText(refused *moderation.RefusedError, server string, style refusal.Style) string {
	var muteText, pauseText string
	if refused.Mute.InForce {
		muteText = n.muteNotice(refused.Mute, server, style)
	}
	if pause := refused.Pause; pause.InForce {
		pauseText = words.Join(" ",
			"⏸️ Games in "+server+" are paused "+untilText(pause, style)+".",
			"Unfinished games wait.",
			n.ageingSentence("%s don't age meanwhile."),
		) + reasonLine(pause.Reason, style)
	}
	return words.Join("\n\n", muteText, pauseText)
}

// muteNotice is what a muted member reads. It does not name the TA.
func (n gameNouns) muteNotice(mute moderation.Ban, server string, style refusal.Style) string {
	return words.Join(" ",
		"🔇 A TA has muted you from the games in "+server+" "+untilText(mute, style)+".",
		n.ageingSentence("Your %s don't age meanwhile."),
	) + reasonLine(mute.Reason, style)
}
