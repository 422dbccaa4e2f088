package turns

import (
	"fmt"

	"recess/bot"
	"recess/internal/words"
	"recess/session"
)

// GameChangedNote says why a press on Replace brought the question back.
const GameChangedNote = "Nothing was replaced, because your game has changed since I asked."

const staleText = "That press changed nothing, because the message was out of date."

// StaleNote goes above a game that is redrawn after a press on an old message.
const StaleNote = staleText + " This is your game as it stands."

// WithNote puts a line of small print at the top of a message.
func WithNote(message bot.Message, note string) bot.Message {
	message.Content = words.Join("\n", "-# "+note, message.Content)
	return message
}

func notOwnerError(ref session.Ref, startCommand string) error {
	return bot.UserError(fmt.Sprintf("This game is <@%s>'s. Start your own with %s.", ref.OwnerID, startCommand))
}

func replacedText(startCommand string) string {
	return session.ReplacedText + " Carry on there, or start afresh with " + startCommand + "."
}

func endedText(startCommand string) string {
	return session.EndedText + " Start a new one with " + startCommand + "."
}
