// Package rosterfile reads the names out of a class list, as a person, a spreadsheet or a course site saves it.
// docs/file-formats.md lists what is accepted.
//
// Read works in three steps. It decodes the bytes into lines. It then finds the layout, by trying each
// separator on the first rows and choosing the row that looks most like a header. Last, it takes a name,
// and perhaps a seed, from each row below the header. Nothing else in the file is kept.
//
// Where a row could be read in two ways, the whole file is refused, with the line and what to change.
package rosterfile
