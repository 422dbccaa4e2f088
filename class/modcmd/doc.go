// Package modcmd is /mod, and the guards that hold the bot and the website to the rules that TAs set.
// Package moderation stores the rules and the log. This package checks who may act, and words the results.
//
// A command that changes nothing says so, and is not logged. An action stands even if its copy to the log channel,
// or its direct message to the member, fails. The messages name no game: they take their nouns from
// [class.Feature.Keeps].
//
// # Taking the buttons off ended games
//
// /mod end ends a member's sessions, including the finished ones, and takes the buttons off their public messages.
// A message's id is saved with the first move on it. Until then, only the token of the command that made the message
// can edit it. A token can post as the bot, so it never goes in the database: the last 1,024 are kept in memory.
// So /mod end reaches every game with a public move and, unless the bot has restarted, every game that the member
// began in the last 15 minutes, which is how long a token lasts.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. No id names a server: a press acts on the
// server that it comes from.
//
//	mod:games:page        a page of /mod games, counted from 1
//	mod:log:page          a page of /mod log, counted from 1
//	mod:download:         the whole log, as CSV
//	mod:remove-role:role  the id of the role that is to stop being the TAs'
//	mod:reset-term:       the modal that confirms /mod reset-term
package modcmd
