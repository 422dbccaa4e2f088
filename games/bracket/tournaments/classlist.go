package tournaments

import (
	"context"
	"database/sql"

	"recess/class/roster"
)

// classLink is what the class list says about a member who presses Join.
type classLink struct {
	// isClassTournament is set if any place came from the class list.
	isClassTournament bool
	isLinked          bool
	// ownPlace is the linked student's place. Its seed is 0 if they have none.
	ownPlace seededEntrant
}

// findClassLink looks a member up in the class list. held is the place that they hold now, if any.
func (l entryList) findClassLink(ctx context.Context, member Actor, held seededEntrant) (link classLink, err error) {
	student, isLinked, err := roster.LinkedTo(ctx, l.tx, member.GuildID, member.UserID)
	if err != nil {
		return link, err
	}
	if !isLinked {
		link.isClassTournament, err = l.hasStudents(ctx)
		return link, err
	}
	link.isLinked = true
	link.ownPlace, err = l.findOwnPlace(ctx, member.GuildID, student, held)
	return link, err
}

// findOwnPlace finds the place that has a student's number, or else the free place that has their name.
func (l entryList) findOwnPlace(
	ctx context.Context, guildID string, student roster.Student, held seededEntrant,
) (seededEntrant, error) {
	numbered, err := l.findOne(ctx, selectByStudent, student.Number)
	if err != nil {
		return seededEntrant{}, err
	}
	// A name is not enough to tell namesakes apart, or to move someone who has been given a listed place.
	if numbered.seed != 0 || student.Namesake != 0 || held.TookListedPlace() {
		return numbered, nil
	}
	named, err := l.findFree(ctx, student.Name)
	if err != nil {
		return seededEntrant{}, err
	}
	if named.seed == 0 {
		return named, nil
	}
	if named.studentNumber != 0 {
		isAnothers, err := roster.Has(ctx, l.tx, guildID, named.studentNumber)
		if err != nil {
			return seededEntrant{}, err
		}
		if isAnothers {
			return seededEntrant{}, nil
		}
		// The student was removed and then imported again, which gave them a new number.
		named.studentNumber = student.Number
	}
	if named.isSpelledAs(Entrant{}.withName(student.Name)) {
		return named, nil
	}
	// The place has other accents, so it could be meant for a classmate: Zoë's place is not Zoe's.
	alike, err := countStudentsLike(ctx, l.tx, guildID, named.Entrant)
	if err != nil {
		return seededEntrant{}, err
	}
	if alike > 1 {
		return seededEntrant{}, nil
	}
	return named, nil
}

// countStudentsLike counts the students of the class list who have a place's name, but for its accents.
func countStudentsLike(ctx context.Context, tx *sql.Tx, guildID string, place Entrant) (count int, err error) {
	students, err := roster.Load(ctx, tx, guildID)
	for _, student := range students {
		if foldName(student.Name) == place.foldedKey {
			count++
		}
	}
	return count, err
}

// ListedStudents makes a place for each student, under their public name and tied to their member if they are linked.
func ListedStudents(students roster.List) []Listed {
	shown := make([]string, len(students))
	for i, student := range students {
		shown[i] = student.PublicName()
	}
	listed := make([]Listed, len(students))
	// Create skips a repeated name, and a list could have a "Jun (2)" as well as two students called Jun.
	for i, name := range roster.NumberNamesakes(shown) {
		listed[i] = Listed{name: name, studentNumber: students[i].Number, userID: students[i].UserID}
	}
	return listed
}
