// Package ui has the parts from which a command builds its definition and its messages.
//
//   - Options define what a slash command takes: [Subcommand], [TextOption], [ChoiceOption], [SeedOption] and others.
//   - Buttons come in four colours: [Button], [Primary], [Success] and [Danger].
//   - [Embed] and [EmbedWithPicture] make messages, and [PNG] and [TextFile] make attachments.
//   - [Paginate] splits a long list into pages.
//
// What a user types must stay text, and never become markdown or a mention.
// Put it in a message only through [Name], [Bold], [Quote] or [bot.Escape].
package ui
