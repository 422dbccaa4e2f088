// Package privacy exports and deletes what the features of Recess store.
//
// The package knows none of the features' tables. Each package with tables describes them in its own
// privacy.go: how to export and delete a user, how to clear the names that a user typed, and which tables
// are game data. docs/privacy.md says what is kept.
//
// # Adding a table
//
// Name a column that holds a user's id user_id, or end its name with that. The test in
// class/privacycmd/schema_test.go reads the schema, and fails until its own play fills every table. It then
// looks for the players' ids and names in every column, and fails for any that an export, a deletion or a
// reset misses.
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
// A server's data is deleted once the bot has been out of the server for [KeptAfterRemoval].
package privacy
