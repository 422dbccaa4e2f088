package modcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot/define"
)

func definition() *discordgo.ApplicationCommand {
	user := &define.Option{Type: discordgo.ApplicationCommandOptionUser, Name: "user", Description: "Which member", Required: true}
	duration := func(description string, required bool) *define.Option {
		return &define.Option{
			Type: discordgo.ApplicationCommandOptionString, Name: "duration", Description: description,
			Required: required, Autocomplete: true, MaxLength: longestDuration,
		}
	}
	reason := func(description string) *define.Option {
		return &define.Option{Type: discordgo.ApplicationCommandOptionString, Name: "reason", Description: description, MaxLength: longestReason}
	}
	gameChannel := &define.Option{
		Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: "Which channel. Its threads follow it", Required: true,
		ChannelTypes: []discordgo.ChannelType{
			discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildForum,
			discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice,
		},
	}
	logChannel := &define.Option{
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
		Options: []*define.Option{
			define.Subcommand("status", "Show the rules in force, recent play, and what the bot lacks here"),
			{
				Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: "channel", Description: "Say where games run",
				Options: []*define.Option{
					define.Subcommand("allow", "Allow games in a channel. They then run only in the allowed ones", gameChannel),
					define.Subcommand("deny", "Never run games in a channel", gameChannel),
					define.Subcommand("reset", "Let games run in every channel again"),
				},
			},
			define.Subcommand("mute", "Keep a member from the games for a while",
				user, duration("How long, such as 10m, 2h or 3 days", true), reason("Why. The member will see this")),
			define.Subcommand("unmute", "Let a muted member play again", user),
			define.Subcommand("pause", "Stop all games, alerts and timers, for an exam or a holiday",
				duration("How long, such as 2h or 2 weeks. Leave it out to pause until /mod resume", false), reason("Why. Students will see this")),
			define.Subcommand("resume", "End a pause"),
			define.Subcommand("quiet", "Make every solo game private, as for a lecture",
				define.Required(define.Switch("enabled", "Whether quiet mode is on"))),
			define.Subcommand("games", "List the games in play"),
			define.Subcommand("end", "End a member's games", user),
			define.Subcommand("clear-names", "Replace every name that a member typed with a neutral one", user),
			define.Subcommand("log", "Show or download who did what, when and why"),
			define.Subcommand("log-channel", "Copy each new entry of the log to a channel", logChannel),
			define.Subcommand("role", "Let a role use /mod (needs Manage Server)",
				&define.Option{Type: discordgo.ApplicationCommandOptionRole, Name: "role", Description: "Your TAs' role", Required: true}),
			define.Subcommand("reset-term", "Delete this server's game data (needs Manage Server, and asks first)"),
		},
	}
}
