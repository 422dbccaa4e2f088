package tournamentcmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// maxRequestsLength leaves room in an embed's field for the line that counts the requests which do not fit.
const maxRequestsLength = 950

func requestCount(n int) string { return words.Count(n, "claim", "claims") }

// requestPage is as many place requests as one message shows.
type requestPage []tournaments.PlaceRequest

func paginateRequests(t tournaments.Tournament, all requestPage, maxLines, maxLength int) []requestPage {
	lengthOf := func(r tournaments.PlaceRequest) int { return spec.Length(requestText(t, r)) + len("\n") }
	return ui.Paginate(all, maxLines, maxLength, lengthOf)
}

func requestText(t tournaments.Tournament, request tournaments.PlaceRequest) string {
	return ui.Mention(request.UserID) + " asks for " + entrantText(t, request.Seed)
}

func (p requestPage) text(t tournaments.Tournament) string {
	lines := make([]string, len(p))
	for i, request := range p {
		lines[i] = requestText(t, request)
	}
	return strings.Join(lines, "\n")
}

// withRequests adds the waiting place requests to a lobby or a board, with the buttons that answer them.
func withRequests(message bot.Message, t tournaments.Tournament, pageNumber int) bot.Message {
	waiting := t.WaitingRequests()
	if len(waiting) == 0 {
		return message
	}
	shown := paginateRequests(t, waiting, entrantsPerPage, maxRequestsLength)[0]
	text := shown.text(t)
	if more := len(waiting) - len(shown); more > 0 {
		text += "\nand " + words.Commas(more) + " more, which **Review claims** lists"
	}
	embed := message.Embeds[0]
	embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{
		Name:  requestCount(len(waiting)) + " waiting for an organiser",
		Value: text,
	})
	message.Rows = append(message.Rows, bot.Row{
		ui.Success("Accept all", controlID(actionAcceptAll, t.ID, pageNumber, waiting[len(waiting)-1].Number)),
		ui.Button("Review claims", controlID(actionReview, t.ID, 0)),
	})
	return message
}

// acceptAll answers the Accept all button.
func (c command) acceptAll(ctx context.Context, r request) (bot.Message, error) {
	lastSeen := r.control.lastRequestSeen()
	outcome, review, err := c.store.AcceptAll(ctx, r.actor, r.control.tournamentID, lastSeen)
	if err != nil {
		return bot.Message{}, err
	}
	text := acceptedText(review)
	waiting := outcome.WaitingRequests()
	if unseen := len(waiting) - review.Contested; unseen > 0 {
		text += "\nStill waiting: " + requestCount(unseen) + " that came after the message that you pressed."
	}
	reply := bot.Note(text)
	if len(waiting) > 0 {
		reply.Rows = []bot.Row{{ui.Button("Review claims", controlID(actionReviewPage, outcome.ID, 0))}}
	}
	return c.announce(ctx, r, outcome, reply, ""), nil
}

const settledText = "Nothing was changed, because those claims have been answered or withdrawn."

// acceptedText says what became of the requests that an organiser wanted to accept.
func acceptedText(review tournaments.Review) string {
	if review == (tournaments.Review{}) {
		return settledText
	}
	text := "Accepted " + requestCount(review.Accepted) + "."
	if review.Refused > 0 {
		text += "\nRefused " + requestCount(review.Refused) + ", because the class list links that name to " +
			"another member."
	}
	if review.Contested > 0 {
		text += "\nStill waiting: " + requestCount(review.Contested) + " to a place that several members ask for. " +
			"Accept one of them by itself."
	}
	return text
}

// showRequests shows an organiser a page of the waiting requests.
func showRequests(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	if !r.actor.Organises(t.Heading) {
		return bot.Message{}, tournaments.ErrNotOrganiser
	}
	return requestList(t, r.control.page()), nil
}

// requestList is the private list in which an organiser accepts or refuses single requests.
func requestList(t tournaments.Tournament, wantedPage int) bot.Message {
	waiting := t.WaitingRequests()
	if len(waiting) == 0 {
		return ui.Embed(bot.Card(escapeName(t.Name), "No claims are waiting."))
	}
	// Two members who ask for one place are listed together.
	slices.SortStableFunc(waiting, func(a, b tournaments.PlaceRequest) int { return a.Seed - b.Seed })
	pages := paginateRequests(t, waiting, spec.MaxSelectOptions, maxPageLength)
	pageNumber := ui.NearestPage(wantedPage, len(pages))
	shown := pages[pageNumber]

	idOf := func(target int) string { return controlID(actionReviewPage, t.ID, target) }
	pageButtons, pageText := ui.PageButtons(pageNumber, len(pages), idOf)
	const advice = "Each of these members has the display name of a listed place. Anyone can pick any display name, " +
		"so check who they are."
	embed := bot.Card(escapeName(t.Name), advice, shown.text(t))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", requestCount(len(waiting)), pageText)}
	message := ui.Embed(embed,
		shown.menu(t, "Accept claims", controlID(actionAccept, t.ID, pageNumber)),
		shown.menu(t, "Refuse claims", controlID(actionRefuse, t.ID, pageNumber)))
	if len(pageButtons) > 0 {
		message.Rows = append(message.Rows, pageButtons)
	}
	return message
}

// menu makes a select in which any of the page's requests can be picked.
func (p requestPage) menu(t tournaments.Tournament, placeholder, id string) bot.Row {
	options := make([]discordgo.SelectMenuOption, len(p))
	for i, request := range p {
		label := fmt.Sprintf("@%s as #%d %s", request.Username, request.Seed, t.Entrant(request.Seed).Name)
		options[i] = discordgo.SelectMenuOption{
			Label: bot.Shorten(label, spec.MaxChoiceLength),
			Value: strconv.Itoa(request.Number),
		}
	}
	return bot.Row{discordgo.SelectMenu{
		MenuType:    discordgo.StringSelectMenu,
		CustomID:    id,
		Placeholder: placeholder,
		Options:     options,
		MaxValues:   len(options),
	}}
}

// acceptPicked answers the Accept claims menu.
func (c command) acceptPicked(ctx context.Context, r request) (bot.Message, error) {
	outcome, review, err := c.store.AcceptRequests(ctx, r.actor, r.control.tournamentID, pickedNumbers(r))
	if err != nil {
		return bot.Message{}, err
	}
	reply := requestList(outcome.Tournament, r.control.page())
	reply.Content = acceptedText(review)
	return c.announce(ctx, r, outcome, reply, ""), nil
}

// refusePicked answers the Refuse claims menu.
func (c command) refusePicked(ctx context.Context, r request) (bot.Message, error) {
	outcome, review, err := c.store.RefuseRequests(ctx, r.actor, r.control.tournamentID, pickedNumbers(r))
	if err != nil {
		return bot.Message{}, err
	}
	reply := requestList(outcome.Tournament, r.control.page())
	reply.Content = refusedText(outcome.Tournament, review.Refused)
	return c.announce(ctx, r, outcome, reply, ""), nil
}

func refusedText(t tournaments.Tournament, refused int) string {
	if refused == 0 {
		return settledText
	}
	text := "Refused " + requestCount(refused) + "."
	if t.CheckTakesEntries() == nil {
		text += " A refused member who presses **Join** again becomes a new entrant."
	}
	return text
}

// pickedNumbers returns the Numbers of the requests that were picked in a menu.
func pickedNumbers(r request) []int {
	numbers := make([]int, len(r.Values))
	for i, value := range r.Values {
		numbers[i], _ = strconv.Atoi(value) // a value that is no number gives 0, which no request has
	}
	return numbers
}
