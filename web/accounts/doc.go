// Package accounts keeps the website's usernames, passwords and logins.
//
// An account belongs to a Discord user. The user proves who they are with a link that the bot gives them
// in private, and the same link resets a forgotten password. A link works once, for 15 minutes. A login
// lasts 14 days, and a new password ends every other login. An account that nobody has logged in to for
// a year is deleted. A user has at most one account, one link, 20 logins and 50 remembered servers.
//
// # What is stored
//
// The token of a link or a login is random, and only its SHA-256 is stored. A password is stored as argon2id
// of its NFKC form, in the PHC string format. That format holds the cost, so the cost can be raised and old
// hashes still be read. zxcvbn judges a password only when it is set, so an accepted password always logs in.
//
// # Wrong passwords
//
// A wrong password and an unknown username cost the same hash, and give the same error. The throttle counts
// failures for each username and for each address. Its counts are in memory, so each process has its own,
// and a restart clears them.
//
// A browser that has logged in before holds a stamp (see [Stamps]). Its failures are counted against that
// stamp alone, so a stranger who keeps guessing cannot shut a student out of their own browser.
//
// # The hashing queue
//
// A hash takes a core and 19 MiB. Hashes therefore take turns on half the cores, and on at most four. Up to
// 1,000 wait, for up to 25 seconds, and the rest fail with [ErrBusy]. Attempts on one username join the queue
// one at a time, so that nobody can fill it. No transaction is open during a hash, so whatever was checked
// before the hash is checked again when the result is saved.
package accounts
