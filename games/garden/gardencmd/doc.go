// Package gardencmd is /garden. The rules are in package garden, and package gardens stores and draws the gardens.
//
// A subcommand acts on the garden that its user opened last. A control acts on the garden that its id names.
// Anyone who can see a plan may look around it and copy it, but only its owner may edit it.
//
// The picked item, the page, the step and the season are kept in the controls' ids, so looking saves nothing.
// The arrows act on the present garden, so quick presses all count. Undo, Rotate and Delete carry the state that
// they were drawn for, so a double click or a late press does no more than the button said.
//
// homework.go is /assign garden. A student's brief is stored with their homework, and is none of their gardens.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids:
//
//	garden:action:season:garden:picked:around:step:revision
//
// The actions are the select menus pick and page, and the buttons west, north, south, east, step, rotate, remove,
// undo, copy, explain, sun-map, plan, summer, equinox, winter, delete and keep. The fields after the action are:
//
//	season    the sun map's season, or empty for the plan
//	garden    the garden's id, which is the id of the interaction that made the garden
//	picked    the picked item's number, or 0
//	around    the number of an item on the page that is shown
//	step      how far an arrow moves the item, in tenths of a metre
//	revision  the garden's revision for undo, and otherwise 0
//
// The id of rotate adds ":straight" or ":rotated", and the id of delete adds the revision that it asked about.
// Both also work without that last field, which older messages lack.
//
// The start button is garden:launch:, and its form is garden:create:.
//
// Homework's ids are those of package task. In the arrows and the position form, the detail is an item's number.
//
// The example in the buttons under an Explain is whole numbers, with lengths in tenths of a metre:
//
//	length width items tall number height number height ...
//
// items counts all the garden's items, and tall counts those that cast a shadow. A number and a height follow for
// each of a few items, in the order of their numbers. There is no name and no latitude, because a TA may post it.
package gardencmd
