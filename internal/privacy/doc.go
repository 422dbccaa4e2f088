// Package privacy exports and deletes what the features of Recess store.
//
// The package knows none of the features' tables. Each feature describes its own in a [Tables] value: how to export
// and delete a user, how to clear the names that a user typed, and which tables are game data. Package app adds
// every feature's Tables to the one [Data]. docs/privacy.md says what is kept.
//
// # Adding a table
//
// Name a column that holds a user's id user_id, or end its name with that. Index that column, and guild_id.
// The tests in class/privacycmd read the schema, and fail until playEachGame, in that package's play_test.go, puts a
// row in every table. They then look for the players' ids and names in every column, and fail for any that an export,
// a deletion or a reset misses.
//
// # A deletion leaves no trace
//
// Nothing lists who has asked for deletion, because the list would store their ids again. Instead:
//
//   - A deletion waits for the user's moves that are under way in this process.
//   - The weekly activity counts store an id only if the user still has a game, or has started a game since
//     the last deletion.
//   - The entries of the moderation log carry their own dates for forgetting.
//
// # Servers that remove the bot
//
// A server's data is deleted once the bot has been out of the server for [KeptAfterRemoval]. A chore asks Discord
// for the bot's servers at each start, and hourly. The time counts from the first answer that lacks the server, and
// starts afresh if the server is listed again or a game is used there. With no answer, nothing changes.
package privacy
