// Package helpcmd is /help, and the welcome card that a class pins. Both are built from the other commands.
//
// The first screen has a line and a start button for each command with a [bot.Intro], and a menu that leads to a page
// for each command. A reader sees only what they may use. TAs also see their set-up, which is a list of [Step] values.
//
// One message has room for 20 start buttons, and for 25 commands in its menu.
//
// # Formats that must last
//
// A pinned card stays for years, so a later version has to read these ids. A menu's values are names of commands.
//
//	help:open:              the menu of a welcome card, which answers with a new private message
//	help:pick:              the menu of a private message, which it redraws
//	help:turn:command:page  a page of a command with many subcommands, counted from 0
//	help:page:number        the first screen, whatever the number
package helpcmd
