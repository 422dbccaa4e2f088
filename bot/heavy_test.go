package bot_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/internal/sleep"
)

func TestOneMembersHeavyWorkRunsInTurnAndHoldsUpNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const takes = 400 * time.Millisecond
		room := bottest.New(t, demo(bot.Private(replyAfter(takes, bot.Note("solved"), nil)).Heavy()))
		began := time.Now()
		var backlog sync.WaitGroup
		for range 30 {
			backlog.Go(func() { room.Student(1).Type("/demo go").Shows("solved") })
		}
		synctest.Wait()
		room.Student(2).Type("/guess")
		room.Student(1).Type("/guess")
		room.Student(2).Type("/demo go")
		if waited := time.Since(began); waited != takes {
			t.Errorf("two light commands and another's heavy one took %v", waited)
		}
		backlog.Wait()
		if time.Since(began) != 30*takes {
			t.Errorf("the backlog took %v", time.Since(began))
		}
	})
}

func TestAClassOfHeavyWorkDoesNotDelayLightWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, demo(bot.Private(replyAfter(50*time.Millisecond, bot.Note("solved"), nil)).Heavy()))
		began := time.Now()
		var class sync.WaitGroup
		defer class.Wait()
		for n := range 150 {
			class.Go(func() { room.Student(n + 1).Type("/demo go").Shows("solved") })
		}
		synctest.Wait()
		room.TA().Type("/guess")
		if time.Since(began) != 0 {
			t.Errorf("/guess took %v", time.Since(began))
		}
	})
}

func TestADownloadTakesNoCore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const downloadTime = 200 * time.Millisecond
		messenger := bot.NewMessenger(slowDownloads{takes: downloadTime}, nil)
		options := demo(bot.Private(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
			_, err := messenger.Download(ctx, req, "file", 1<<10)
			return bot.Note("read"), err
		}).Heavy())
		options.Commands[0].Definition.Options[1].Options = []*discordgo.ApplicationCommandOption{
			{Type: discordgo.ApplicationCommandOptionAttachment, Name: "file", Description: "File", Required: true},
		}
		room, began := bottest.New(t, options), time.Now()
		var class sync.WaitGroup
		for n := range 150 {
			file := bot.File{Name: "a.txt", Data: []byte("a")}
			class.Go(func() { room.Student(n+1).Type("/demo go", file).Shows("read") })
		}
		class.Wait()
		if time.Since(began) != downloadTime {
			t.Errorf("the class took %v", time.Since(began))
		}
	})
}

type slowDownloads struct {
	bot.Session
	takes time.Duration
}

func (s slowDownloads) Download(context.Context, string, int) ([]byte, error) {
	time.Sleep(s.takes)
	return nil, nil
}

func TestALongWaitHoldsNoSlotAndOutlastsTheUsualLimit(t *testing.T) {
	const wait = 10 * time.Minute
	waitLong := bot.Private(func(_ context.Context, req *bot.Request) (bot.Message, error) {
		ctx, done := req.AllowLongWait()
		defer done()
		return bot.Note("my turn"), sleep.For(ctx, wait)
	})
	for _, route := range []bot.Route{waitLong, waitLong.Heavy()} {
		synctest.Test(t, func(t *testing.T) {
			room := bottest.New(t, demo(route))
			began := time.Now()
			var class sync.WaitGroup
			for n := range 150 {
				class.Go(func() { room.Student(n%100 + 1).Type("/demo go").Shows("my turn") })
			}
			synctest.Wait()
			ada := room.Student(1)
			ada.Type("/guess")
			ada.Type("/race")
			ada.Press(ada.Type("/privacy delete"), "Delete").Lacks("Sorry")
			if time.Since(began) != 0 {
				t.Errorf("other commands waited %v", time.Since(began))
			}
			class.Wait()
			if time.Since(began) != wait {
				t.Errorf("the class took %v", time.Since(began))
			}
		})
	}
}

func TestADeletionWaitsForALongWaitThatWillSave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const wait = 10 * time.Second
		room := bottest.New(t, demo(bot.Private(func(_ context.Context, req *bot.Request) (bot.Message, error) {
			ctx, done := req.AllowLongWaitBeforeSaving()
			defer done()
			return bot.Note("saved"), sleep.For(ctx, wait)
		})))
		ada, began := room.Student(1), time.Now()
		var waiting sync.WaitGroup
		defer waiting.Wait()
		waiting.Go(func() { ada.Type("/demo go").Shows("saved") })
		synctest.Wait()
		ada.Press(ada.Type("/privacy delete"), "Delete").Lacks("Sorry")
		if time.Since(began) < wait {
			t.Errorf("the deletion was done after %v", time.Since(began))
		}
	})
}
