package classcmd

import (
	"errors"
	"fmt"

	"recess/class/roster"
	"recess/internal/refusal"
	"recess/internal/words"
)

const claimSettled = "Nothing changed, because that claim has been settled already."

// refusalFor words the errors of package roster.
func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if wait, ok := errors.AsType[roster.WaitError](err); ok {
		return refusal.Forbidden.WithText(fmt.Sprintf(
			"You have tried to link %d times in an hour, so please wait until %s. A TA can link you sooner.",
			roster.MaxTries, style.Time(wait.Until)))
	}
	if section, ok := errors.AsType[roster.SectionError](err); ok {
		return refusal.NotFound.WithText(sectionText(section, style))
	}
	switch {
	case errors.Is(err, roster.ErrNoList):
		return refusal.NotFound.WithText(
			"This server has no class list yet. A TA imports one with " + style.Command("class import") + ".")
	case errors.Is(err, roster.ErrTooMany):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"Nothing was saved, because the list would have over %s students, which is the limit. "+
				"%s drops those who are not in this file.",
			words.Commas(roster.MaxStudents), style.Button("Drop and save")))
	case errors.Is(err, roster.ErrNoStudent):
		return refusal.NotFound.WithText("Nothing changed, because that student is no longer on the class list.")
	case errors.Is(err, roster.ErrAlreadyLinked):
		return refusal.Conflict.WithText("Nothing changed, because that member is linked to that student already.")
	case errors.Is(err, roster.ErrNoClaim):
		return refusal.Conflict.WithText(claimSettled)
	}
	return nil
}

func sectionText(err roster.SectionError, style refusal.Style) string {
	const maxListed = 8
	typed := style.Typed(words.Quote(err.Typed))
	if len(err.Sections) == 0 {
		return "The class list has no sections. To add them, import it again with a section column."
	}
	sections := words.ShortList(err.Sections, maxListed, style.Name)
	if err.IsAmbiguous {
		return "Which section do you mean? " + typed + " fits " + sections + "."
	}
	return "There is no section " + typed + ". The class has " + sections + "."
}
