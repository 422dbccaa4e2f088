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

	"recess/bot/sandbox"
	"recess/bot/sandbox/wire"
	"recess/internal/store/storetest"
)

func TestAPassingFaultOfDiscordsLosesAndDoublesNoReply(t *testing.T) {
	t.Parallel()
	faults := passingFaults()
	faults["applied, then slow"] = appliedBut(slowly)
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, players := newPlayers(t, len(everyGame()), storetest.URL(t), wire.Options{})
			bot := c.start()
			for range 2 { // a command, and then mostly a press
				for _, p := range players {
					c.Intercept(p.Channel.ID, once(fault))
				}
				c.playOn(players)
			}
			c.playOn(players)
			bot.stop() // so that no retry is still to come

			for _, p := range players {
				answers := p.commands
				if p.game.name == tournament().name {
					answers = p.made // Join and Leave are answered in private too
				}
				if got := len(p.Messages()); got != answers || len(p.seen("Sorry")) > 0 {
					t.Errorf("%v: want %d messages and no apology, got %d", p, answers, got)
				}
			}
		})
	}
}

func TestPlayGoesOnAfterAReplyIsLostForGood(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]wire.Fault{
		"429": status(http.StatusTooManyRequests), "500": status(http.StatusInternalServerError), "502": status(http.StatusBadGateway),
		"hang-up": hangUp, "silence": silence,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, players := newPlayers(t, len(everyGame()), storetest.URL(t), wire.Options{})
			c.start()
			c.playOn(players)
			c.loseAMoveEach(players, func(p *player, giveUp func()) { c.Intercept(p.Channel.ID, forOneAction(fault, giveUp)) })
			c.playOn(players)
		})
	}
}

// loseAMoveEach has everyone make a move whose reply is lost, and waits until those are saved.
func (c *class) loseAMoveEach(players []*player, arrange func(p *player, giveUp func())) {
	c.t.Helper()
	db := c.look()
	defer db.Close()
	c.everyone(players, func(p *player, ctx context.Context) (err error) {
		waiting, giveUp := context.WithCancel(ctx)
		defer giveUp()
		arrange(p, giveUp)
		if err := p.move(waiting); !errors.Is(err, sandbox.ErrNoAnswer) {
			return errors.Join(errors.New("want no answer"), err)
		}
		saved := eventually(func() bool {
			p.inDoubt = true
			err = p.audit(ctx, db)
			return err != nil || p.behind || p.game.saved == nil
		})
		if !saved {
			return errors.New("the move was never saved")
		}
		return err
	})
}

func TestAGameOutlivesItsMessageAndItsChannel(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, 2*len(everyGame()), storetest.URL(t), wire.Options{})
	players = slices.DeleteFunc(players, func(p *player) bool { return p.game.name != petCare().name && p.game.name != smallNonogram().name })
	bot := c.start()
	c.playOn(players)

	// Each is deleted while a press on it is on its way.
	c.loseAMoveEach(players, func(p *player, giveUp func()) {
		pressed, firstServer := p.view, p.Channel.GuildID == c.Servers[0].ID
		c.Intercept(pressed.ChannelID, forOneAction(func(w http.ResponseWriter, _ *http.Request, apply func(http.ResponseWriter)) {
			if c.DeleteMessage(pressed.ChannelID, pressed.ID); firstServer {
				c.DeleteChannel(pressed.ChannelID)
			}
			apply(w)
			giveUp()
		}, func() {}))
	})
	for _, p := range players {
		bot.says(fmt.Sprint("could not answer.*", discordgo.ErrCodeUnknownMessage))
		p.Channel = c.Channels[slices.Index(c.Channels, p.Channel)+2] // that of a player who was left out
	}
	c.playOn(players)
}

func TestANoticeIsNotDoubledWhenItsAnswerIsLost(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(1, 1), storetest.URL(t), wire.Options{})
	bot, organiser := c.start(), c.student(0)
	must(t, organiser.run(t.Context(), "/tournament create Cup"))
	must(t, organiser.press(t.Context(), "Add names"))
	must(t, organiser.see(organiser.Submit(t.Context(), *organiser.last.Modal, organiser.view.ID, "Ada\nAlan")))
	c.Intercept(organiser.Channel.ID, func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		if strings.HasPrefix(r.Pattern, "POST /webhooks/") {
			appliedBut(status(http.StatusBadGateway))(w, r, apply)
		} else {
			apply(w)
		}
	})
	must(t, organiser.press(t.Context(), "Start"))
	bot.stop()
	if notices := organiser.seen("has started"); len(notices) != 1 {
		t.Errorf("want one notice, got %+v", notices)
	}
}
