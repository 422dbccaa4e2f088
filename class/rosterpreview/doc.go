// Package rosterpreview is the private message in which someone checks how a list of names was read, changes the
// columns, and then saves it. /class import and /tournament share it, and each adds its own buttons for saving.
//
// # Where the file waits
//
// A preview must survive a restart, so its file waits in the database. But the file may hold grades, which Recess
// never keeps. So the file is encrypted, and the key is only in the ids of the preview's controls: nobody can read it
// from the database or a backup. The file is deleted when the preview is closed, or after [Lifetime].
//
// The user's choices are in those ids too, so a button saves exactly what its message showed.
//
// # Formats
//
// A command that shows previews routes these actions, and its own actions for saving have the same argument.
//
//	preview   key:choices, or key:menu for a menu, whose values are choices
//	discard   key:choices
package rosterpreview
