package bot

import "github.com/bwmarrin/discordgo"

// Permission is a Discord permission, with the name that Discord's settings show for it.
type Permission struct {
	Bit  int64
	Name string
}

// NeededPermissions lists the fewest permissions that let the bot post cards and pictures in channels and threads.
func NeededPermissions() []Permission {
	return []Permission{
		{discordgo.PermissionViewChannel, "View Channel"},
		{discordgo.PermissionSendMessages, "Send Messages"},
		{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
		{discordgo.PermissionEmbedLinks, "Embed Links"},
		{discordgo.PermissionAttachFiles, "Attach Files"},
	}
}

// NeededBits returns NeededPermissions as one bit set.
func NeededBits() (bits int64) {
	for _, permission := range NeededPermissions() {
		bits |= permission.Bit
	}
	return bits
}

// Grants reports whether a set of permissions includes bit. Administrator includes every permission.
func Grants(permissions, bit int64) bool {
	return permissions&(bit|discordgo.PermissionAdministrator) != 0
}
