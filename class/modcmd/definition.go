package modcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot/ui"
)

func definition() *discordgo.ApplicationCommand {
	user := requiredOption(discordgo.ApplicationCommandOptionUser, "user", "Which member")
	role := requiredOption(discordgo.ApplicationCommandOptionRole, "role", "Your TAs' role")
	gameChannel := ui.Required(channelOption("Which channel. Its threads follow it",
		discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildForum,
		discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice))
	logChannel := channelOption("A channel that only staff can read. Leave it out to stop",
		discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews,
		discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread)

	return &discordgo.ApplicationCommand{
		Name:                     name,
		Description:              "Moderate the games in this server",
		DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
		DMPermission:             new(false),
		Options: []*ui.Option{
			ui.Subcommand("status", "Show the rules in force, recent play, and what the bot lacks here"),
			{
				Type:        discordgo.ApplicationCommandOptionSubCommandGroup,
				Name:        "channel",
				Description: "Say where games run",
				Options: []*ui.Option{
					ui.Subcommand("allow", "Allow games in a channel. They then run only in the allowed ones",
						gameChannel),
					ui.Subcommand("deny", "Never run games in a channel", gameChannel),
					ui.Subcommand("reset", "Let games run in every channel again"),
				},
			},
			ui.Subcommand("mute", "Keep a member from the games for a while",
				user,
				ui.Required(durationOption("How long, such as 10m, 2h or 3 days")),
				reasonOption("Why. The member will see this")),
			ui.Subcommand("unmute", "Let a muted member play again", user),
			ui.Subcommand("pause", "Stop all games, alerts and timers, for an exam or a holiday",
				durationOption("How long, such as 2h or 2 weeks. Leave it out to pause until /mod resume"),
				reasonOption("Why. Students will see this")),
			ui.Subcommand("resume", "End a pause"),
			ui.Subcommand("quiet", "Make every solo game private, as for a lecture",
				ui.Required(ui.BoolOption("enabled", "Whether quiet mode is on"))),
			ui.Subcommand("games", "List the games in play"),
			ui.Subcommand("end", "End a member's games", user),
			ui.Subcommand("clear-names", "Replace every name that a member typed with a neutral one", user),
			ui.Subcommand("log", "Show or download who did what, when and why"),
			ui.Subcommand("log-channel", "Copy each new entry of the log to a channel", logChannel),
			ui.Subcommand("welcome", "Post a card here for the class to pin, with a button for each game"),
			ui.Subcommand("role", "Let a role use /mod and the class list (needs Manage Server)", role),
			ui.Subcommand("reset-term", "Delete this server's game data (needs Manage Server, and asks first)"),
		},
	}
}

func requiredOption(kind discordgo.ApplicationCommandOptionType, name, description string) *ui.Option {
	return &ui.Option{Type: kind, Name: name, Description: description, Required: true}
}

func channelOption(description string, types ...discordgo.ChannelType) *ui.Option {
	return &ui.Option{
		Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: description,
		ChannelTypes: types,
	}
}

func durationOption(description string) *ui.Option {
	return &ui.Option{
		Type: discordgo.ApplicationCommandOptionString, Name: "duration", Description: description,
		Autocomplete: true, MaxLength: maxDurationText,
	}
}

func reasonOption(description string) *ui.Option {
	return &ui.Option{
		Type: discordgo.ApplicationCommandOptionString, Name: "reason", Description: description,
		MaxLength: maxReasonLength,
	}
}
