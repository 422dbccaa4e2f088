package bot

import "github.com/bwmarrin/discordgo"

// ActionLaunch is the action of a game's start button. Its route is marked AsCommand.
const ActionLaunch = "launch"

// Intro presents a game to someone who has not met it, on the first screen of /help and of the playground.
// A command with an Intro needs a control for ActionLaunch.
type Intro struct {
	Emoji string
	// Title is the label of the start button.
	Title string
	// Summary says what one does, in a sentence that fits one line of a phone.
	Summary string
	// Example is a whole command line that starts the game.
	Example string
}

// AsCommand marks a control that stands in for a slash command, as a start button does, or the form that such a
// button opens. The handler sees no pressed message, so it never mistakes that message for the game's own.
// The reply is private in a channel where the member could not have typed the command.
func (r Route) AsCommand() Route {
	r.asCommand = true
	return r
}

// treatAsCommand forgets that the request came from a control.
func (r *Request) treatAsCommand() {
	r.startedFrom = r.PublicMessageID()
	r.isControl, r.messageID, r.pressedPublic = false, "", false
	r.mayNotWrite = r.GuildID != "" && !r.mayTypeCommands()
}

// StartedFrom returns the id of the public message whose AsCommand control was pressed, or else "".
func (r *Request) StartedFrom() string { return r.startedFrom }

func (r *Request) mayTypeCommands() bool {
	var send int64 = discordgo.PermissionSendMessages
	if r.ThreadParentID() != "" {
		send = discordgo.PermissionSendMessagesInThreads
	}
	return Grants(r.Permissions, send) && Grants(r.Permissions, discordgo.PermissionUseSlashCommands)
}

// MayWrite reports false if the user pressed a start button in a channel that they can only read.
func (r *Request) MayWrite() bool { return !r.mayNotWrite }
