// Package roster stores each server's class list, and which member is which student.
// Package rosterfile reads the files, and package classcmd checks who may see and change the list.
//
// # Students and members
//
// A [Student] is a place on the list, with a number that is not given again until the term is reset. A place has at
// most one member, and a member at most one place. Nothing but the link belongs to a place: a game stores work under
// the member who did it, so taking a place never shows anyone else's work.
//
// A game reads the list with [Load] or [LinkedTo], inside its own transaction if it likes, and follows
// the links with a [LinkListener].
// It may show [Student.PublicName] to anyone, and must never show an [Identifier].
//
// # Linking
//
// A student links by typing the one thing that [List.LinkBy] picks for the whole list. Each student's row has a key
// for that thing, so a class that joins at once loads no list. A change to those keys needs a migration.
//
// # Importing again
//
// [Merge] works out what an import would change, for the preview. [Store.Import] works it out again inside its
// transaction, so a link that was made in between is kept.
package roster
