package classcmd

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class"
	"recess/class/modcmd"
	"recess/class/roster"
	"recess/internal/words"
)

// maxClaimsShown is how many claims fit beside a page of the list. Settling those brings up the next.
const maxClaimsShown = 10

// claimValue stands for a claim in a menu.
func claimValue(claim roster.Claim) string { return fmt.Sprint(claim.Member.ID, ":", claim.Number) }

// addClaims adds the claims to the selected students' places to the list's card. It returns the menus that settle them.
func addClaims(card *discordgo.MessageEmbed, s selection, claims []roster.Claim) []bot.Row {
	claims = slices.DeleteFunc(claims, func(claim roster.Claim) bool {
		_, isSelected := s.students.WithNumber(claim.Number)
		return !isSelected
	})
	if len(claims) == 0 {
		return nil
	}
	const fieldRoom = 1024
	lines := make([]string, min(len(claims), maxClaimsShown))
	for i := range lines {
		lines[i] = claimLine(s.all, claims[i])
	}
	lines = ui.Paginate(lines, maxClaimsShown, fieldRoom, func(line string) int { return spec.Length(line) + 1 })[0]
	title := words.Count(len(claims), "claim", "claims") + " to settle"
	card.Fields = append(card.Fields, &discordgo.MessageEmbedField{Name: title, Value: strings.Join(lines, "\n")})

	menu := func(action, placeholder, labelFormat string) bot.Row {
		m := discordgo.SelectMenu{
			MenuType:    discordgo.StringSelectMenu,
			CustomID:    bot.ControlID(name, action, SectionCode(s.section)),
			Placeholder: placeholder,
		}
		for _, claim := range claims[:len(lines)] {
			student, _ := s.all.WithNumber(claim.Number)
			label := fmt.Sprintf(labelFormat, claim.Member.Name, student.PublicName())
			label = bot.Shorten(label, spec.MaxChoiceLength)
			m.Options = append(m.Options, discordgo.SelectMenuOption{Label: label, Value: claimValue(claim)})
		}
		return bot.Row{m}
	}
	return []bot.Row{
		menu(actionGrant, "Grant a claim", "%s is %s"),
		menu(actionDismiss, "Dismiss a claim", "%s is not %s"),
	}
}

// claimLine says who claims which place, and what stood in their way.
func claimLine(list roster.List, claim roster.Claim) string {
	student, _ := list.WithNumber(claim.Number)
	line := ui.Mention(claim.Member.ID) + " claims to be " + studentName(student)
	if student.IsLinked() {
		line += ", who is linked to " + ui.Mention(student.UserID)
	}
	if i := slices.IndexFunc(list, func(s roster.Student) bool { return s.UserID == claim.Member.ID }); i >= 0 {
		line += ", but is linked as " + ui.Name(list[i].PublicName())
	}
	return line + "."
}

// settleFunc grants or dismisses a claim, and says what it did.
type settleFunc func(context.Context, *bot.Request, roster.Claim) (bot.Message, error)

// settleClaim makes the handler of a menu of claims, which settles the picked claim and redraws the list.
func (c command) settleClaim(settle settleFunc) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		claims, err := c.store.Claims(ctx, req.GuildID)
		if err != nil {
			return bot.Message{}, err
		}
		outcome := bot.Message{Content: claimSettled}
		isPicked := func(claim roster.Claim) bool { return slices.Contains(req.Values, claimValue(claim)) }
		if i := slices.IndexFunc(claims, isPicked); i >= 0 {
			outcome, err = settle(ctx, req, claims[i])
			if err != nil {
				return bot.Message{}, err
			}
		}
		message, err := c.showList(ctx, req)
		message.Content = outcome.Content
		return message, err
	}
}

func (c command) grant(ctx context.Context, req *bot.Request, claim roster.Claim) (bot.Message, error) {
	return c.linkMember(ctx, req, claim.Member, claim.Number)
}

func (c command) dismiss(ctx context.Context, req *bot.Request, claim roster.Claim) (bot.Message, error) {
	done, err := c.store.Dismiss(ctx, class.ActorOf(req), claim.Member.ID, claim.Number)
	if err != nil {
		return bot.Message{}, err
	}
	text := "Dismissed the claim of " + ui.Mention(claim.Member.ID) + ". No link has changed."
	return modcmd.Report(ctx, c.discord, req, done, text), nil
}
