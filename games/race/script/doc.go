// Package script drives a lap with a student's program, which is written in Starlark. docs/drivers.md is its manual.
//
// [Clean] turns a file into a program's text, and [Drive] runs that text on a course. values.go has what the
// program sees, and hints.go turns Starlark's errors into plain words.
//
// Drive limits a program's steps, calls and prints, all of which come out the same on every machine. It cannot
// limit memory or time, so the bot never calls it: package runner does, in a child process.
//
// # Secrets
//
// A [Fault] keeps its Cause, which is a fixed sentence, apart from its Detail, which can hold any value of the
// program's. A program could spell out a secret track there, so such a lap shows neither its Detail nor its prints.
package script
