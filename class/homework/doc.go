// Package homework stores assignments and the work on them, and works out the grades.
// A game describes its homework as [Rules], which package task plays in Discord, and package taskweb on the website.
// Packages homeworkcmd and gradebookcmd check who may do what.
//
// # Nothing is stored as late
//
// A [Mark] is a result with the time of the press that earned it. A [Record] compares the marks with the student's
// deadline each time that it is read. So an extension needs no regrading, and neither does taking one back.
//
// # Members and students
//
// Work belongs to the member who did it, so it follows them when they link to the class list. An extension or an
// excuse belongs to the student's place on the list. If there is no such place, it belongs to the member.
//
// # Versions
//
// A version's seed is a keyed hash of the member and the attempt. The key is the assignment's secret, which never
// leaves the database. No seed is stored or shown, and each is larger than a seed option takes.
// After /privacy delete, a student's first attempt is a new one, so answers that they have seen are of no use.
//
// # Formats that must last
//
// The columns assignments.settings and homework.state hold each task's own JSON, and homework.marks holds a list of
// [Mark]. A later version must read them all, and must derive the same seeds.
package homework
