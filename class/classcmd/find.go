package classcmd

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/roster"
	"recess/internal/words"
)

const (
	// numberMark starts the value of a suggested student. A bare number could be another student's ID.
	numberMark = "student-"
	// labelSeparator comes after the name in a suggestion's label, which Discord sends if the TA edits it.
	labelSeparator = " · "
)

// findStudent returns the one student whom the student option means.
func (c command) findStudent(ctx context.Context, req *bot.Request) (roster.Student, error) {
	list, err := c.loadList(ctx, req)
	if err != nil {
		return roster.Student{}, err
	}
	student, err := FindStudent(list, req.Text(studentOption))
	if errors.Is(err, roster.ErrNoStudent) {
		typed := CutLabel(req.Text(studentOption))
		return student, bot.UserError("Nothing changed, because " + ui.Quote(typed) +
			" is not on the class list. Pick one of the suggestions, or add them with " +
			req.Mention("class import") + ".")
	}
	return student, err
}

// FindStudent returns the one student whom a TA means by a suggestion, a name or an identifier.
// It fails with roster.ErrNoStudent, or with a bot.UserError if several students fit.
func FindStudent(list roster.List, typed string) (roster.Student, error) {
	typed = CutLabel(typed)
	if digits, isSuggested := strings.CutPrefix(typed, numberMark); isSuggested {
		number, _ := strconv.Atoi(digits)
		if student, found := list.WithNumber(number); found {
			return student, nil
		}
	}
	const maxListed = 5
	switch found := list.Find(typed); len(found) {
	case 0:
		return roster.Student{}, roster.ErrNoStudent
	case 1:
		return found[0], nil
	default:
		return roster.Student{}, bot.UserError("Nothing changed, because " + ui.Quote(typed) + " fits " +
			words.ShortList(found, maxListed, studentName) + ". Pick one of the suggestions.")
	}
}

// CutLabel returns the name that a suggestion's label starts with. Any other text is returned whole.
func CutLabel(typed string) string {
	name, _, _ := strings.Cut(typed, labelSeparator)
	return name
}

// StudentValue is the text by which FindStudent finds exactly one student.
func StudentValue(student roster.Student) string { return numberMark + strconv.Itoa(student.Number) }

func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	list, err := c.store.List(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	typed := req.Text(req.Focused)
	if req.Focused == sectionOption {
		return ui.TextChoices(list.SectionsLike(typed)), nil
	}
	return StudentChoices(list, typed), nil
}

// StudentChoices suggests students for what a TA has typed so far. The labels have IDs, so they are student records.
func StudentChoices(list roster.List, typed string) (choices []*ui.Choice) {
	typed = CutLabel(typed)
	found := list.Like(typed)
	for _, student := range found[:min(len(found), spec.MaxChoices)] {
		label := personLine(student.PublicName(), student.Person)
		if student.IsLinked() {
			label += labelSeparator + "linked to " + student.Username
		}
		choices = append(choices, &ui.Choice{
			Name: bot.Shorten(label, spec.MaxChoiceLength), Value: StudentValue(student),
		})
	}
	return choices
}
