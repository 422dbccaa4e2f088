// Package bracketcmd is /bracket, which shows the seeding of a knockout tournament.
//
// A bracket follows from its size alone, so nothing is stored, and anyone may press its buttons.
//
// # Typing a size
//
// The size form takes up to 40 characters: digits, groups of thousands (1,024, 1.024 or 1 024), or a power (2^6 or
// 2**6). It asks about an entry such as 64.000, where the point could mark either decimals or thousands.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. The entry is what was last typed, with
// which the form is filled in. The private actions keep the next bracket private too.
//
//	bracket:ask:entry          Another and Try again, which open the form
//	bracket:ask-private:entry
//	bracket:show:              the form
//	bracket:show-private:
//	bracket:explain:size       Explain
//	bracket:ask-lab:           Check mine, which opens the form for a program's output
//	bracket:check-lab:         that form
//	bracket:launch:            the start button
//
// The example for Try one and Show the code is the size, as in "8".
package bracketcmd
