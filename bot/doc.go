// Package bot connects commands to Discord. It routes each interaction to a handler, and sends the reply that
// the handler returns. It knows no game.
//
// A game's author needs four types: a [Command] lists its [Route] values, each route has a [Handler], and a
// handler turns a [Request] into a [Message].
//
// # The path of one press
//
//	gateway event → Bot.Handle → route → queue → guard → handler: load, apply the rules, save
//	      Discord ← Session    ← sender ← a view of the saved state
//
// A handler returns its reply, and sends nothing, so a quick move costs one request. If the handler is still
// busy after 1 of Discord's 3 seconds, or its files come to over 128 KiB, the sender defers the reply: it tells
// Discord to wait, and fills the reply in later. The sender tries a call up to four times after a 429, a 5xx or
// a network error. It repeats a follow-up only after a 429, because any other failure may have posted it.
// A handler that must report on a call of its own, such as a download, makes the call through a [Messenger].
//
// # Routes
//
// A route says where its reply goes before the handler runs, because a deferral is public or private for good.
//
//   - [Public] posts a new message, which the private option makes private.
//   - [Private] posts a new message that only the user sees.
//   - [Redraw] replaces the pressed message.
//   - [Crowd] answers privately, and keeps a message that a whole class presses up to date.
//   - [Form] opens a modal, which cannot be deferred.
//
// # Errors and text
//
// A refusal says what happened and what to do next, and is shown privately. A handler returns either an error
// that Options.Refusals words, or a [UserError] with the words in it.
// Any other error, or a panic, is logged and shown
// as an apology. What users type stays text: [Escape] quotes it for markdown, and a message notifies only the
// users in its Pings.
//
// # The guard
//
// The [Guard] is asked before each command, button, modal and autocomplete, unless the command is Unguarded, so
// a new game cannot forget it. A rule that is made just after a move has passed the guard does not undo the move.
// Quiet mode is known only once the guard has answered, so an earlier deferral goes by the guard's last answer
// for that server. If that guess is wrong, the placeholder is public and the reply is still private.
//
// # Under load
//
// Handlers run in order of arrival, four for each core at a time and at least 64, so that the first boards of
// a burst go out at once. A handler that takes over a second gives up its slot, since it is probably waiting.
// Modals and autocomplete do not queue. A [Route.Heavy] handler takes none of those slots: it waits for the same
// member's other heavy work, and then for one of as many slots as there are cores. A request that has waited for
// 15 seconds, or that finds 4,096 others in flight, is told that the bot is busy.
//
// A handler that has to wait in a queue of its own calls [Request.AllowLongWait], and then holds no slot.
//
// No press waits for another press's call to Discord. A press is saved first. Its redraw then goes to the editor,
// which sends one edit of each message at a time, and lets the presses that come meanwhile share the next edit.
// An edit uses the token of one of its own presses, so it works on a message of any age. If that fails while
// other presses depend on the edit, the message is edited through its channel instead.
//
// # Late and repeated events, and stopping
//
// A press that its player has seen fail is not applied. An interaction that arrives over 2 seconds old, after a
// stall or a reconnect, is deferred before its handler runs, and is dropped if Discord refuses the deferral. So a
// clock that is a few seconds fast costs a second request for each press, and loses none. The last 8,192
// interaction ids are remembered, so that a repeated event is dropped.
//
// [Bot.Shutdown] loses nothing in silence: 3 seconds before its deadline, each press that has not been applied
// yet is told so.
package bot
