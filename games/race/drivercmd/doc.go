// Package drivercmd is /driver, in which students program the race cars, and /assign driver.
//
// A handler that runs a program first saves what the student sent, and then waits for its turn for as long as Discord
// lets a reply wait. Every reply that could hold code or prints is private.
//
// # Formats that must last
//
// Controls stay on old messages, so a later version has to read their ids. They name no member, because each acts for
// whoever presses it.
//
//	driver:edit:track:vehicle:seed:-1        Edit, which tests on that track afterwards
//	driver:save:track:vehicle:seed:revision  the form, with the revision that it showed
//	driver:undo:track:vehicle:seed:revision
//	driver:submit:
//	driver:watch:
//	driver:page:number
package drivercmd
