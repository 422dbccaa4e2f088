package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/discord/discordtest"
	"recess/bot/sandbox"
	"recess/internal/store/storetest"
)

func TestATemporaryFaultOfDiscordsLosesAndDoublesNoReply(t *testing.T) {
	t.Parallel()
	faults := temporaryFaults()
	faults["applied, then slow"] = applyThen(answerLate)
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, players := newPlayers(t, len(allGames()), storetest.URL(t))
			bot := c.start()
			for range 2 { // a command, and then mostly a press
				for _, p := range players {
					c.Intercept(p.Channel.ID, onFirstCall(fault))
				}
				c.playRound(players)
			}
			c.playRound(players)
			bot.stop() // so that no retry is still to come

			for _, p := range players {
				answers := p.commands
				if p.game.name == tournament().name {
					answers = p.savedMoves // Join and Leave are answered in private too
				}
				got := len(slices.DeleteFunc(p.Messages(), isToolbar))
				if got != answers || len(p.messagesWith("Sorry")) > 0 {
					t.Errorf("%v: want %d messages and no apology, got %d", p, answers, got)
				}
			}
		})
	}
}

func TestPlayGoesOnAfterAReplyIsLostForGood(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"429":     failWith(http.StatusTooManyRequests),
		"500":     failWith(http.StatusInternalServerError),
		"502":     failWith(http.StatusBadGateway),
		"hang-up": hangUp,
		"silence": neverAnswer,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, players := newPlayers(t, len(allGames()), storetest.URL(t))
			c.start()
			c.playRound(players)
			c.loseOneReplyEach(players, func(p *player, giveUp func()) {
				c.Intercept(p.Channel.ID, forOneAction(fault, giveUp))
			})
			c.playRound(players)
		})
	}
}

// loseOneReplyEach has everyone make a move whose reply is lost, and waits until the moves are saved.
func (c *class) loseOneReplyEach(players []*player, arrange func(p *player, giveUp func())) {
	c.t.Helper()
	db := c.openDatabase()
	defer db.Close()
	c.forAllPlayers(players, func(p *player, ctx context.Context) (err error) {
		waiting, giveUp := context.WithCancel(ctx)
		defer giveUp()
		arrange(p, giveUp)
		if err := p.move(waiting); !errors.Is(err, sandbox.ErrNoAnswer) {
			return errors.Join(errors.New("want no answer"), err)
		}
		saved := eventually(func() bool {
			p.inDoubt = true
			err = p.audit(ctx, db)
			if err != nil {
				return true
			}
			return p.viewIsStale || p.game.countSaved == nil
		})
		if !saved {
			return errors.New("the move was never saved")
		}
		return err
	})
}

func TestAGameOutlivesItsMessageAndItsChannel(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, 2*len(allGames()), storetest.URL(t))
	players = slices.DeleteFunc(players, func(p *player) bool {
		return p.game.name != petCare().name && p.game.name != smallNonogram().name
	})
	bot := c.start()
	c.playRound(players)

	// Each message is deleted while a press on it is on its way. In the first server, so is its channel.
	c.loseOneReplyEach(players, func(p *player, giveUp func()) {
		pressed := p.view
		inFirstServer := p.Channel.GuildID == c.Servers[0].ID
		deleteFirst := func(w http.ResponseWriter, _ *http.Request, apply func(http.ResponseWriter)) {
			c.DeleteMessage(pressed.ChannelID, pressed.ID)
			if inFirstServer {
				c.DeleteChannel(pressed.ChannelID)
			}
			apply(w)
			giveUp()
		}
		c.Intercept(pressed.ChannelID, forOneAction(deleteFirst, func() {}))
	})
	for _, p := range players {
		bot.awaitLog(fmt.Sprint("could not answer.*", discordgo.ErrCodeUnknownMessage))
		p.Channel = c.Channels[slices.Index(c.Channels, p.Channel)+2] // the channel of a player who was left out
	}
	c.playRound(players)
}

func TestANoticeIsNotDoubledWhenItsAnswerIsLost(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(1, 1), storetest.URL(t))
	bot, organiser := c.start(), c.student(0)
	must(t, organiser.run(t.Context(), "/tournament create Cup"))
	must(t, organiser.press(t.Context(), "Add names"))
	must(t, organiser.noteOutcome(organiser.Submit(t.Context(), *organiser.last.Modal, organiser.view.ID, "Ada\nAlan")))
	c.Intercept(organiser.Channel.ID, func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		if strings.HasPrefix(r.Pattern, "POST /webhooks/") {
			applyThen(failWith(http.StatusBadGateway))(w, r, apply)
		} else {
			apply(w)
		}
	})
	must(t, organiser.press(t.Context(), "Start"))
	bot.stop()
	if notices := organiser.messagesWith("has started"); len(notices) != 1 {
		t.Errorf("want one notice, got %+v", notices)
	}
}
