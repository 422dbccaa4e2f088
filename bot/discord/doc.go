// Package discord is the connection to Discord. Its Client is the real bot.Session, and a wrapper around
// discordgo v0.28.1, which makes the REST calls and speaks the gateway's protocol. The wrapper decides when
// to connect, how long to wait, and what a failure means. It relies on details of that version of the
// library, and the tests check each of them.
//
// # REST calls
//
// Each call gets a new, unopened discordgo.Session, and all of them share one pool of connections. A lasting
// Session would keep a rate-limit bucket for every interaction for ever, make all edits wait for one lock,
// and sleep on a spent limit whatever the context says.
//
// Every request passes through apiTransport, which sends it to Options.APIURL, since discordgo's endpoints
// are globals that name the real host. The transport also turns a refusal into a *bot.APIError before
// discordgo can retry it. So a call is one attempt and never doubles a post: package bot does the retrying.
// discordgo's errors quote the URL, which can hold an interaction's token, so they are redacted.
//
// Discord limits calls by a bucket, which it names in X-RateLimit-Bucket, together with the channel or the
// server. Only the spent limits are remembered, and a call on one fails at once with a 429. The calls that
// carry the bot's token also wait their turn to stay under 50 a second, shared evenly among the shards.
// Answers to interactions are outside both limits, and never wait.
//
// Messages and commands are sent in this package's own structs. discordgo's lack a nonce, alt text and
// contexts, and they leave out some empty lists and send null for others.
//
// # The gateway
//
// discordgo's own reconnecting is off, because it ignores close codes and can retry with no pause.
// Listen exits on the codes 4004 and 4010 to 4014, and names the setting to fix. After any other drop it
// reopens the same Session, which resumes and replays the missed events. That takes a second, because
// discordgo sleeps while it closes, and it ignores resume_gateway_url. If the resume fails, a new Session
// identifies half a second later. Sessions that fail to open are retried after waits of 0.5 s to 2 min.
//
// Discord resets a bot's token at 1,000 Identify calls a day. Three things prevent that:
//   - discordgo answers Invalid Session with another Identify at once, for ever. forbidIdentify stops it,
//     so that a Session identifies twice at most.
//   - A process may start 30 Sessions in a row, and then one in 4 minutes: under 800 calls a day.
//   - While Discord reports fewer than 20 calls left, none is made. This covers shards and restarts.
//
// discordgo dials through a connection, which owns the socket but reads no frame. A minute of silence ends
// a connection, where discordgo would wait for four. An ended connection refuses writes, or discordgo would
// send the close code 1000 and forfeit the resume. discordgo tells only its log why an open connection
// ended, so its global Logger is replaced; see loghook.go. Nothing from that log is printed.
//
// Open runs under a timer, since it has no timeout of its own, and nothing waits for Close at shutdown.
// Each interaction is handled on its own goroutine, which recovers from a panic. An interaction that
// discordgo cannot decode is dropped with a warning. The state cache is off.
//
// # Limits
//
// When Discord asks an open connection to reconnect, Online stays true for the second that discordgo sleeps.
// If Discord asks for a reconnect before Ready, Open deadlocks. That Session is abandoned with its socket
// closed, and its one goroutine stays blocked. A few frames that Discord does not send make discordgo panic
// on a goroutine of its own, which ends the process: a Hello with no heartbeat interval, a bare null, and
// a server's event with no server in it.
package discord
