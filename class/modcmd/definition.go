package modcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot/ui"
)

func definition() *discordgo.ApplicationCommand {
	user := &ui.Option{Type: discordgo.ApplicationCommandOptionUser, Name: "user", Description: "Which member", Required: true}
	duration := func(description string, required bool) *ui.Option {
		return &ui.Option{
			Type: discordgo.ApplicationCommandOptionString, Name: "duration", Description: description,
			Required: required, Autocomplete: true, MaxLength: longestDuration,
		}
	}
	reason := func(description string) *ui.Option {
		return &ui.Option{Type: discordgo.ApplicationCommandOptionString, Name: "reason", Description: description, MaxLength: longestReason}
	}
	gameChannel := &ui.Option{
		Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: "Which channel. Its threads follow it", Required: true,
		ChannelTypes: []discordgo.ChannelType{
			discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildForum,
			discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice,
		},
	}
	logChannel := &ui.Option{
		Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: "A channel that only staff can read. Leave it out to stop",
		ChannelTypes: []discordgo.ChannelType{
			discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
		},
	}

	return &discordgo.ApplicationCommand{
		Name:                     name,
		Description:              "Moderate the games in this server",
		DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
		DMPermission:             new(false),
		Options: []*ui.Option{
			ui.Subcommand("status", "Show the rules in force, recent play, and what the bot lacks here"),
			{
				Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: "channel", Description: "Say where games run",
				Options: []*ui.Option{
					ui.Subcommand("allow", "Allow games in a channel. They then run only in the allowed ones", gameChannel),
					ui.Subcommand("deny", "Never run games in a channel", gameChannel),
					ui.Subcommand("reset", "Let games run in every channel again"),
				},
			},
			ui.Subcommand("mute", "Keep a member from the games for a while",
				user, duration("How long, such as 10m, 2h or 3 days", true), reason("Why. The member will see this")),
			ui.Subcommand("unmute", "Let a muted member play again", user),
			ui.Subcommand("pause", "Stop all games, alerts and timers, for an exam or a holiday",
				duration("How long, such as 2h or 2 weeks. Leave it out to pause until /mod resume", false), reason("Why. Students will see this")),
			ui.Subcommand("resume", "End a pause"),
			ui.Subcommand("quiet", "Make every solo game private, as for a lecture",
				ui.Required(ui.BoolOption("enabled", "Whether quiet mode is on"))),
			ui.Subcommand("games", "List the games in play"),
			ui.Subcommand("end", "End a member's games", user),
			ui.Subcommand("clear-names", "Replace every name that a member typed with a neutral one", user),
			ui.Subcommand("log", "Show or download who did what, when and why"),
			ui.Subcommand("log-channel", "Copy each new entry of the log to a channel", logChannel),
			ui.Subcommand("role", "Let a role use /mod (needs Manage Server)",
				&ui.Option{Type: discordgo.ApplicationCommandOptionRole, Name: "role", Description: "Your TAs' role", Required: true}),
			ui.Subcommand("reset-term", "Delete this server's game data (needs Manage Server, and asks first)"),
		},
	}
}
