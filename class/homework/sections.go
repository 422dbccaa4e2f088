package homework

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"recess/class/roster"
	"recess/internal/words"
)

// FollowSections is a roster.ImportListener, which keeps a section's homework with the students who were set it.
//
// An assignment follows a section that has a new name. A student who joins a section after one of its deadlines is
// excused from that assignment, since they could not have started it.
func FollowSections(ctx context.Context, tx *sql.Tx, guildID string, before, after roster.List) (string, error) {
	all, err := listAssignments(ctx, tx, guildID)
	if err != nil {
		return "", err
	}
	var renamed, excused int
	for _, a := range all {
		if a.Section == "" {
			continue
		}
		section := newNameOf(a.Section, before, after)
		if section != a.Section {
			renamed++
			_, err := tx.ExecContext(ctx, `UPDATE assignments SET section = $2 WHERE id = $1`, a.ID, section)
			if err != nil {
				return "", err
			}
		}
		for _, student := range after {
			was, wasListed := before.WithNumber(student.Number)
			if !wasListed || was.IsInSection(a.Section) || !student.IsInSection(section) {
				continue
			}
			isExcused, err := excuseIfTooLate(ctx, tx, a, student)
			if err != nil {
				return "", err
			}
			if isExcused {
				excused++
			}
		}
	}
	return sectionNotes(renamed, excused), nil
}

// newNameOf returns the new section that has most of a vanished section's students, or else the section itself.
func newNameOf(section string, before, after roster.List) string {
	isIn := func(section string) func(roster.Student) bool {
		return func(s roster.Student) bool { return s.IsInSection(section) }
	}
	if slices.ContainsFunc(after, isIn(section)) {
		return section
	}
	var moved roster.List
	for _, student := range after {
		if was, _ := before.WithNumber(student.Number); was.IsInSection(section) {
			moved = append(moved, student)
		}
	}
	best, most := section, 0
	for _, candidate := range moved.Sections() {
		others := len(slices.DeleteFunc(slices.Clone(moved), isIn(candidate)))
		if count := len(moved) - others; count > most && !slices.ContainsFunc(before, isIn(candidate)) {
			best, most = candidate, count
		}
	}
	return best
}

// excuseIfTooLate excuses a student whose deadline has passed, unless they have a result that counts.
func excuseIfTooLate(ctx context.Context, tx *sql.Tx, a Assignment, student roster.Student) (bool, error) {
	work, err := loadWork(ctx, tx, a.GuildID, a.ID, student)
	if err != nil {
		return false, err
	}
	if work.IsOpen(time.Now()) || work.IsExcused || work.Status() == Done {
		return false, nil
	}
	work.IsExcused = true
	return true, replaceException(ctx, tx, student, work.Record)
}

func sectionNotes(renamed, excused int) string {
	var renaming, excusing string
	if renamed > 0 {
		renaming = "A section has a new name, so I moved " + words.Count(renamed, "assignment", "assignments") +
			" to that name."
	}
	if excused > 0 {
		excusing = "Students who changed section are excused from their new section's past homework, which makes " +
			words.Count(excused, "excuse", "excuses") + "."
	}
	return words.Join("\n", renaming, excusing)
}
