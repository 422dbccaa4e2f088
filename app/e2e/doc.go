// Package e2e has no code of its own. Its tests build the program and run it as a process against
// a discordtest server on loopback, with faults in Discord and in the database. They cover every
// fault in the hosting guide but for a power cut. Its benchmarks put the same process under load.
//
// Set RECESS_PROGRAM to test a binary that is already built, and TEST_DATABASE_URL to test on PostgreSQL.
package e2e
