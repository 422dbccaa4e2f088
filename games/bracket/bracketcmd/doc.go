// Package bracketcmd is /bracket, which shows the seeding of a knockout tournament.
//
// A bracket follows from its size alone, so nothing is stored, and anyone may press its buttons.
// Package sizes reads what is typed in the size form.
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
