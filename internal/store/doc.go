// Package store opens the database, SQLite or PostgreSQL, and brings its schema up to date.
// Everything that differs between the two is here: other packages write SQL that both run.
//
// # Connections
//
// SQLite has one connection, in WAL mode with synchronous=FULL, so a commit survives a power cut. Long reads,
// such as a scrape of the metrics, use DB.Reports: a read-only pool that holds up no move. On both databases a
// connection keeps its statements prepared, so no caller needs to. A [Batcher] commits together the moves that
// are waiting for SQLite's connection. No move is shown before that commit, and if the commit fails, they all do.
//
// # Taking turns
//
// SQLite's one writer makes transactions take turns. On PostgreSQL, advisory locks give the same turns.
//
//   - A single statement waits only for the rows that it writes. It suits a change that is saved on a revision,
//     such as a move in a session or an edit of a garden.
//   - [InServer] waits for the transactions of its own server, and for any InTx. It suits pets, tournaments,
//     a new garden, and a move that is saved with a score.
//   - [Batcher.ExecInServer] waits as InServer does, but not for its own kind. It suits a crowd's live answers.
//   - [InTx] waits for every other transaction. It suits moderation, privacy, accounts, a tick and chores.
//     When in doubt, use InTx.
//   - [RunAlone] runs work in only one process, as the pets' clock and alerts need.
//   - [ServeShard] waits for any process that serves the same shard, or that has another count of shards.
//     The whole of "recess serve" runs inside it.
//
// RunAlone and ServeShard hold an advisory lock, or a lock on a file beside the database whose name ends in
// "-lock", so a process that dies frees its lock. After a lost connection, two processes can both be in RunAlone
// for a few seconds, so the work must do no harm twice.
//
// # The schema
//
// The files in migrations are applied at start. Add a file, and never edit one that has been released.
// A database that a newer version has written is refused with [ErrTooNew], and is left untouched.
package store
