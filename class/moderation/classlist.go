package moderation

import (
	"context"
	"database/sql"
	"strings"
)

// The actions on a class list. An entry's Subject has only the student's name, and never an ID or an email.
// Affected counts the students in an imported file, or those whom it dropped.
const (
	ImportClass        Action = "class import"
	ImportClassAndDrop Action = "class import and drop"
	LinkStudent        Action = "class link"
	UnlinkStudent      Action = "class unlink"
	RemoveStudent      Action = "class remove"
	DismissClaim       Action = "class claim dismissed"
)

// The actions on homework. An entry's Reason is the assignment's title, and its Until is any new deadline.
// An action for one student names them as those on the class list do.
const (
	SetHomework     Action = "homework set"
	ExtendForClass  Action = "homework deadline"
	ExtendForOne    Action = "homework extension"
	ExcuseStudent   Action = "homework excused"
	UnexcuseStudent Action = "homework no longer excused"
	DeleteHomework  Action = "homework deleted"
	AddLiveQuiz     Action = "homework from a live quiz"
)

// IsOnHomework reports whether the action is one of those on homework.
func (a Action) IsOnHomework() bool { return strings.HasPrefix(string(a), "homework ") }

// clearStudentNames takes students' names out of the entries that have them. A further condition must follow it.
const clearStudentNames = `UPDATE mod_log SET subject_name = ''
	WHERE (action LIKE 'class %' OR action LIKE 'homework %')`

// ClearStudentNames takes the names of a server's class list out of its log, since the log outlasts the list.
func ClearStudentNames(ctx context.Context, tx *sql.Tx, guildID string) error {
	_, err := tx.ExecContext(ctx, clearStudentNames+` AND guild_id = $1`, guildID)
	return err
}
