// Package classcmd is /class, with which TAs keep the class list and students link themselves to it.
// Package roster stores the list. This package checks who may see and change it, and words the results.
//
// Every reply is private. Everyone can see the command, because students need /class join, so each other handler
// checks the member's rights, and so does every press and every suggestion. The command is no game, and works in any
// channel and during a pause.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. A section is the checksum of its name,
// or 0 for the whole class. Package rosterpreview has the ids of a preview's other controls.
//
//	class:pasted:                    the form of /class import
//	class:save:key:choices:          a preview's Save
//	class:drop:key:choices:checksum  its Drop and save, with the checksum of the students to drop
//	class:ask:                       a welcome card's Join the class, which opens the form of /class join
//	class:join:                      the form of /class join
//	class:list:section:page          a page of /class list, counted from 0
//	class:download:section           the list, as CSV
//	class:grant:section              a menu whose values are user:student number, as claims
//	class:dismiss:section            the same
package classcmd
