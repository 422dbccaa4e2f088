// Package homeworkcmd is /assign, with which TAs set homework, and /homework, with which students do it.
// It also sends the reminders that students ask for.
//
// The games supply the tasks, as values of package task, and package homework stores the work.
//
// # Formats that must last
//
//	homework:start:ASSIGNMENT      Start and Continue
//	homework:remind:ASSIGNMENT     Remind me
//	homework:unremind:ASSIGNMENT   Don't remind me
//	homework:page:PAGE             a page of /homework, from 0
//	homework:pick:                 its menu
//	homework:launch:
//
// Package task has the ids of the games' own controls.
package homeworkcmd
