// Package rosterfile reads a class list as a person, a spreadsheet or a course site saves it.
// docs/file-formats.md lists what is accepted.
//
// [Read] works in four steps.
//
//  1. It turns the file into rows of cells, from a workbook's sheet or from text in any of several layouts.
//  2. It finds the row of headings, if there is one.
//  3. It picks a column for the name, the ID, the email and the section. It goes by vocabulary.csv, which has every
//     word that the package knows, and checks each heading against what its column holds.
//  4. It takes a person from each row, or skips the row for a reason.
//
// The reader never guesses in silence. What it cannot tell is a [Question], and what it has judged by weak signs is
// a doubt. Either way the user sees a preview, and their [Choices] there go into the next call of Read.
// Only a file that no choice could mend is refused.
package rosterfile
