package bot

import "github.com/bwmarrin/discordgo"

// Permission is one of Discord's, with the name that its settings show.
type Permission struct {
	Bit  int64
	Name string
}

// NeededPermissions are the least that let the bot post its cards and pictures in channels and threads.
func NeededPermissions() []Permission {
	return []Permission{
		{discordgo.PermissionViewChannel, "View Channel"},
		{discordgo.PermissionSendMessages, "Send Messages"},
		{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
		{discordgo.PermissionEmbedLinks, "Embed Links"},
		{discordgo.PermissionAttachFiles, "Attach Files"},
	}
}

// NeededBits is NeededPermissions as one number.
func NeededBits() (bits int64) {
	for _, permission := range NeededPermissions() {
		bits |= permission.Bit
	}
	return bits
}

// Grants reports whether a set of permissions includes one. Administrator includes them all.
func Grants(permissions, bit int64) bool {
	return permissions&(bit|discordgo.PermissionAdministrator) != 0
}
