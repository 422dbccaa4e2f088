// Package discordtest is Discord's gateway and REST API on loopback, for tests of the real client and program.
//
// There is one Server, with two ways to answer. A Scripted server models nothing: the test reads the requests
// that arrive, and writes the frames to send. A Sandbox server carries the events and calls of a bot/sandbox,
// whose rules stay its own, so that its members can play against the real program. A test can break the way
// between them with a Fault, or through the Gateway.
//
// Tests fail closed. A client is given Server.Dial, and a process is given Server.Env. Either way, an attempt
// to reach another host is refused and fails the test.
package discordtest
