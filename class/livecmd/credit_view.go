package livecmd

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/classcmd"
	"recess/class/homework"
	"recess/internal/words"
)

// creditView asks a TA how a quiz is to count. It names no student, because not every TA may see student records.
func creditView(cr credit) bot.Message {
	card := bot.Card("Add to gradebook",
		fmt.Sprintf("This adds the column %s, for the %s who answered. %s",
			ui.Name(cr.Title), words.Count(len(cr.resultsInSection()), "student", "students"), absenceText(cr)),
		unlinkedText(cr),
		"**For taking part** gives all the points to anyone who answered a question.\n"+
			"**For right answers** gives an equal share for each right answer.")
	rows := []bot.Row{{pointsMenu(cr)}}
	if len(cr.list.Sections()) > 1 {
		rows = append(rows, bot.Row{sectionMenu(cr)})
	}
	return ui.Embed(card, append(rows, bot.Row{
		ui.Primary("For taking part", cr.controlID(actionCreditPart)),
		ui.Primary("For right answers", cr.controlID(actionCreditRight)),
	})...)
}

func absenceText(cr credit) string {
	switch {
	case len(cr.list) == 0:
		return ""
	case cr.section == "":
		return "Everyone else on the class list gets 0."
	}
	return "Everyone else in " + ui.Name(cr.section) + " gets 0, and other sections get no grade."
}

func unlinkedText(cr credit) string {
	unlinked := len(cr.Results) - len(cr.present)
	if len(cr.list) == 0 || unlinked == 0 {
		return ""
	}
	return "⚠️ " + words.Count(unlinked, "member who answered is", "members who answered are") +
		" not linked to the class list. Their results are kept, and take the place of their 0 once they link."
}

func pointsMenu(cr credit) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: cr.controlID(actionCreditPoints), Placeholder: "Points"}
	for _, points := range []int{1, 2, 3, 5, 10, 20, 50, 100} {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label:   "Worth " + (homework.Points(points) * homework.Point).Text(),
			Value:   strconv.Itoa(points),
			Default: points == cr.points,
		})
	}
	return menu
}

// sectionMenu offers the whole class, and the sections of those who answered.
func sectionMenu(cr credit) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: cr.controlID(actionCreditSection), Placeholder: "Section"}
	sections := slices.Insert(cr.present.Sections(), 0, "")
	for _, section := range sections[:min(len(sections), spec.MaxChoices)] {
		label := "For the whole class"
		if section != "" {
			label = bot.Shorten("Only for "+section, spec.MaxChoiceLength)
		}
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: label, Value: classcmd.SectionCode(section), Default: section == cr.section,
		})
	}
	return menu
}
