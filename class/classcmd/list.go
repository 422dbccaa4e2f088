package classcmd

import (
	"context"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/roster"
	"recess/internal/words"
)

const (
	studentsPerPage = 30
	// pageRoom leaves room in the embed for the claims.
	pageRoom = 3000
)

// selection is the class list, and the part of it that a TA asked for.
type selection struct {
	all, students roster.List
	// section is empty for the whole class.
	section string
}

// SectionCode stands for a section in a control's id, where its name might not fit. It is 0 for the whole class.
func SectionCode(section string) string { return fmt.Sprint(crc32.ChecksumIEEE([]byte(section))) }

// SectionWithCode returns the section that has a SectionCode, or "" for the whole class.
func SectionWithCode(list roster.List, code string) (string, error) {
	for _, section := range append(list.Sections(), "") {
		if SectionCode(section) == code {
			return section, nil
		}
	}
	return "", bot.UserError("That section has no students now.")
}

// selectStudents loads the list, and picks the section in the command's option or in the pressed control's id.
func (c command) selectStudents(ctx context.Context, req *bot.Request) (s selection, err error) {
	s.all, err = c.loadList(ctx, req)
	if err != nil {
		return selection{}, err
	}
	code, _, _ := strings.Cut(req.Argument, ":")
	switch typed := req.Text(sectionOption); {
	case typed != "":
		s.section, err = s.all.FindSection(typed)
	case req.IsControl():
		s.section, err = SectionWithCode(s.all, code)
	}
	if err != nil {
		return selection{}, err
	}
	s.students, err = s.all.InSection(s.section)
	return s, err
}

// loadList fails with roster.ErrNoList if the list is empty.
func (c command) loadList(ctx context.Context, req *bot.Request) (roster.List, error) {
	list, err := c.store.List(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	if len(list) == 0 {
		return nil, roster.ErrNoList
	}
	return list, nil
}

func (c command) showList(ctx context.Context, req *bot.Request) (bot.Message, error) {
	s, err := c.selectStudents(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	claims, err := c.store.Claims(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	unlinked, linkBy := s.students.Unlinked(), s.all.LinkBy()
	title := words.Commas(len(s.students)-len(unlinked)) + " of " + words.Commas(len(s.students)) + " linked"
	if s.section != "" {
		title += " in " + bot.Escape(ui.ShortenName(s.section))
	}

	pages := ui.Paginate(s.unlinkedLines(unlinked, linkBy), studentsPerPage, pageRoom, spec.Length)
	_, wantedText, _ := strings.Cut(req.Argument, ":")
	wanted, _ := strconv.Atoi(wantedText) // a command or a menu names no page, which gives the first
	page := ui.NearestPage(wanted, len(pages))
	card := bot.Card(title, "Nobody is missing.")
	if len(pages) > 0 {
		howTo := "Students link with " + req.Mention("class join") + " and their " + nounFor(linkBy) +
			", or you can use " + req.Mention("class link") + "."
		card = bot.Card(title, howTo, "**Not linked yet**\n"+strings.Join(pages[page], "\n"))
	}
	code := SectionCode(s.section)
	buttons, footer := ui.PageButtons(page, len(pages), func(page int) string {
		return bot.ControlID(name, actionList, code+":"+strconv.Itoa(page))
	})
	if footer != "" {
		card.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	buttons = append(buttons, ui.Primary("Download", bot.ControlID(name, actionDownload, code)))
	return ui.Embed(card, append(addClaims(card, s, claims), buttons)...), nil
}

func (s selection) unlinkedLines(unlinked roster.List, linkBy roster.Kind) (lines []string) {
	const maxSectionLength = 40
	for _, student := range unlinked {
		line := studentName(student)
		if s.section == "" {
			line = words.Join(" · ", line, bot.Escape(bot.Shorten(student.Section, maxSectionLength)))
		}
		if student.Value(linkBy) == "" {
			line += " · has no " + nounFor(linkBy)
		}
		lines = append(lines, line)
	}
	return lines
}

// studentName formats a student's name for a TA, with what tells them from a namesake.
func studentName(student roster.Student) string {
	const maxIDLength = 40
	if student.Namesake == 0 {
		return ui.Name(student.Name)
	}
	identifier := bot.Shorten(bestIdentifier(student.Person), maxIDLength)
	return words.Join(" · ", ui.Name(student.PublicName()), bot.Escape(identifier))
}
