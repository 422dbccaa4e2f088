package moderation

import (
	"context"
	"database/sql"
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

// clearStudentNames takes students' names out of the entries on the class list. A further condition must follow it.
const clearStudentNames = `UPDATE mod_log SET subject_name = '' WHERE action LIKE 'class %'`

// ClearStudentNames takes the names of a server's class list out of its log, since the log outlasts the list.
func ClearStudentNames(ctx context.Context, tx *sql.Tx, guildID string) error {
	_, err := tx.ExecContext(ctx, clearStudentNames+` AND guild_id = $1`, guildID)
	return err
}
