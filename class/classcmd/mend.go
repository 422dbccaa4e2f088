package classcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/modcmd"
	"recess/class/moderation"
	"recess/class/roster"
)

const resultsLeave = "Any homework results stay with the account that earned them, and no longer count for the place."

func (c command) link(ctx context.Context, req *bot.Request) (bot.Message, error) {
	if user := req.Resolved.Users[req.Text(memberOption)]; user != nil && user.Bot {
		return bot.Message{}, bot.UserError("Nothing changed, because that member is a bot.")
	}
	student, err := c.findStudent(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	return c.linkMember(ctx, req, class.ChosenUser(req, memberOption), student.Number)
}

func (c command) linkMember(
	ctx context.Context, req *bot.Request, member moderation.Named, number int,
) (bot.Message, error) {
	linked, err := c.store.Link(ctx, class.ActorOf(req), member, number)
	if err != nil {
		return bot.Message{}, err
	}
	text := "Linked " + ui.Mention(member.ID) + " to " + studentName(linked.Student) + "."
	if linked.Student.IsLinked() {
		text += " " + ui.Mention(linked.Student.UserID) + " had that place, and is no longer linked. " + resultsLeave
	}
	if linked.Left.IsLinked() {
		text += " The place of " + ui.Name(linked.Left.PublicName()) + " is free again."
	}
	return modcmd.Report(ctx, c.discord, req, linked.Logged, text), nil
}

func (c command) unlink(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := class.ChosenUser(req, memberOption)
	done, err := c.store.Unlink(ctx, class.ActorOf(req), member)
	if errors.Is(err, roster.ErrNotLinked) {
		return bot.Message{}, bot.UserError("Nothing changed, because " + ui.Mention(member.ID) + " is not linked.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	text := "Unlinked " + ui.Mention(member.ID) + " from " + ui.Name(done.Subject.Name) + ", who stays on the list. " +
		resultsLeave
	return modcmd.Report(ctx, c.discord, req, done, text), nil
}

func (c command) remove(ctx context.Context, req *bot.Request) (bot.Message, error) {
	student, err := c.findStudent(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	done, err := c.store.Remove(ctx, class.ActorOf(req), student.Number)
	if err != nil {
		return bot.Message{}, err
	}
	text := "Removed " + studentName(student) + " from the class list."
	if done.Target.ID != "" {
		text += " " + ui.Mention(done.Target.ID) + " is no longer linked, and keeps their games."
	}
	text += " Importing a list with them on it adds them again."
	if done.Target.ID == "" {
		text += " It does not bring back any extension or excuse of theirs."
	}
	return modcmd.Report(ctx, c.discord, req, done, text), nil
}
