// Package e2e has no code of its own. Its tests build the program and run it as a process
// on loopback, with faults in Discord and in the database, and its benchmarks put that under load.
package e2e
