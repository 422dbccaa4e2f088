package class

import (
	"recess/bot"
	"recess/class/moderation"
	"recess/internal/names"
)

// ActorOf returns the member who makes a request, as the moderation log names them.
func ActorOf(req *bot.Request) moderation.Actor {
	user := moderation.Named{ID: req.UserID, Name: names.OneLine(req.Username)}
	return moderation.Actor{GuildID: req.GuildID, Named: user}
}

// ChosenUser returns the user in an option, as the moderation log names them.
func ChosenUser(req *bot.Request, option string) moderation.Named {
	user := moderation.Named{ID: req.Text(option)}
	if found := req.Resolved.Users[user.ID]; found != nil {
		user.Name = names.OneLine(found.Username)
	}
	return user
}
