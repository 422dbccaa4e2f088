package gradebookcmd

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/classcmd"
	"recess/class/homework"
	"recess/class/homeworkcmd"
	"recess/class/roster"
	"recess/class/timezone"
	"recess/internal/names"
	"recess/internal/words"
)

// maxNamed is how many assignments a refusal lists.
const maxNamed = 5

var mention = regexp.MustCompile(`^<@!?(\d{1,20})>$`)

func titleOf(a homework.Assignment) string { return a.Title }

func usernameOf(member roster.Student) string { return member.Username }

func noHomeworkError(req *bot.Request) error {
	return bot.UserError("No homework has been set here yet. Set some with " + req.Mention("assign practice") + ".")
}

// findAssignment returns the one assignment that the option assignment means.
func (c command) findAssignment(ctx context.Context, req *bot.Request) (homework.Assignment, error) {
	all, err := c.store.Assignments(ctx, req.GuildID)
	if err != nil {
		return homework.Assignment{}, err
	}
	if len(all) == 0 {
		return homework.Assignment{}, noHomeworkError(req)
	}
	typed := req.Text(assignmentOption)
	if i := slices.IndexFunc(all, func(a homework.Assignment) bool { return typed == bot.IDMark+a.ID }); i >= 0 {
		return all[i], nil
	}
	switch found := names.Find(all, typed, titleOf, names.SameName, names.Phrase); len(found) {
	case 0:
		return homework.Assignment{}, bot.UserError(
			"There is no assignment " + ui.Quote(typed) + ". Pick one of the suggestions.")
	case 1:
		return found[0], nil
	default:
		formatTitle := func(a homework.Assignment) string { return ui.Name(a.Title) }
		return homework.Assignment{}, bot.UserError("Which assignment do you mean? " + ui.Quote(typed) + " fits " +
			words.ShortList(found, maxNamed, formatTitle) + ". Pick one of the suggestions.")
	}
}

// findStudent returns the one student whom some text means: a place on the class list, a mention, or a username.
// A member who is not linked is a student with no place.
func (c command) findStudent(ctx context.Context, req *bot.Request, typed string) (roster.Student, error) {
	list, err := roster.Load(ctx, c.db.Reports, req.GuildID)
	if err != nil {
		return roster.Student{}, err
	}
	unlinked, err := c.store.UnlinkedMembers(ctx, req.GuildID)
	if err != nil {
		return roster.Student{}, err
	}
	members := slices.DeleteFunc(slices.Concat(list, unlinked), func(s roster.Student) bool { return !s.IsLinked() })
	typed = strings.TrimSpace(typed)
	if m := mention.FindStringSubmatch(typed); m != nil {
		if i := slices.IndexFunc(members, func(s roster.Student) bool { return s.UserID == m[1] }); i >= 0 {
			return members[i], nil
		}
		member := roster.Student{UserID: m[1]}
		if user := req.Resolved.Users[member.UserID]; user != nil {
			member.Username = names.OneLine(user.Username)
		}
		return member, nil
	}

	username, isMarked := strings.CutPrefix(classcmd.CutLabel(typed), "@")
	student, err := classcmd.FindStudent(list, typed)
	if !isMarked && !errors.Is(err, roster.ErrNoStudent) {
		return student, err
	}
	if found := names.Find(members, username, usernameOf, names.SameName); len(found) == 1 {
		return found[0], nil
	}
	return roster.Student{}, bot.UserError("Nothing changed, because I know no student " + ui.Quote(typed) +
		". Pick one of the suggestions, or mention the member with @.")
}

// referenceTo writes a student in a way that findStudent reads, for a suggestion's value or a button's id.
func referenceTo(student roster.Student) string {
	if student.IsOnList() {
		return classcmd.StudentValue(student)
	}
	return ui.Mention(student.UserID)
}

// studentName formats a student for a TA: their name on the class list, or else a mention of their account.
func studentName(student roster.Student) string {
	if student.IsOnList() {
		return ui.Name(student.PublicName())
	}
	return ui.Mention(student.UserID)
}

// unlinkedNote warns that a change for a member who is not linked has not reached the class list.
func unlinkedNote(student roster.Student) string {
	if student.IsOnList() {
		return ""
	}
	return "⚠️ That member is not linked, so this reaches a place on the class list only once they are."
}

func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	switch req.Focused {
	case assignmentOption:
		return c.suggestAssignments(ctx, req)
	case dueOption:
		return c.suggestDeadlines(ctx, req)
	}
	list, err := roster.Load(ctx, c.db.Reports, req.GuildID)
	if err != nil {
		return nil, err
	}
	if req.Focused == sectionOption {
		return ui.TextChoices(list.SectionsLike(req.Text(sectionOption))), nil
	}
	typed := req.Text(studentOption)
	choices := classcmd.StudentChoices(list, typed)
	unlinked, err := c.store.UnlinkedMembers(ctx, req.GuildID)
	for _, member := range names.Suggest(unlinked, strings.TrimPrefix(typed, "@"), usernameOf, names.Substring) {
		label := bot.Shorten("@"+member.Username+" · not linked", spec.MaxChoiceLength)
		choices = append(choices, &ui.Choice{Name: label, Value: referenceTo(member)})
	}
	return choices, err
}

// suggestAssignments offers the newest first.
func (c command) suggestAssignments(ctx context.Context, req *bot.Request) (choices []*ui.Choice, err error) {
	all, err := c.store.Assignments(ctx, req.GuildID)
	slices.Reverse(all)
	for _, a := range names.Suggest(all, req.Text(assignmentOption), titleOf, names.WordStarts, names.Substring) {
		choices = append(choices, bot.NameChoice(a.Title, a.ID))
	}
	return choices, err
}

func (c command) suggestDeadlines(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	zone, err := timezone.Of(ctx, c.db, req.GuildID)
	return homeworkcmd.SuggestDeadlines(req, zone.Zone), err
}
