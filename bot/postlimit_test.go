package bot_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

func demoWithRate(route bot.Route, userRate float64) bottest.Options {
	options := demo(route)
	options.UserRate = userRate
	return options
}

func TestPastTenMessagesAMinuteAStudentsRepliesArePrivate(t *testing.T) {
	hello := bot.Message{Content: "hello"}
	news := bot.Message{Content: "done", Notice: "hello", Pings: []string{"22"}}
	refusal := bot.Message{Content: "no", Notice: "hello", Private: true}
	for name, route := range map[string]bot.Route{
		"public":                  bot.Public(replyAfter(0, hello, nil)),
		"slow":                    bot.Public(replyAfter(2*time.Second, hello, nil)),
		"shared":                  bot.Public(replyAfter(0, hello, nil)).Shared(),
		"public, with a notice":   bot.Public(replyAfter(0, news, nil)),
		"private, with a notice":  bot.Private(replyAfter(0, news, nil)),
		"a refusal with a notice": bot.Public(replyAfter(0, refusal, nil)),
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				room := bottest.New(t, demoWithRate(route, 5))
				student := room.Student(1)
				var burst sync.WaitGroup
				for range 25 {
					burst.Go(func() { student.Type("/demo go") })
				}
				burst.Wait()
				if seen := room.Student(2).Sees(); len(seen) != 10 {
					t.Errorf("a classmate sees %q", texts(seen))
				}
				last := student.Type("/demo go").IsPrivate().Shows("hello", "10 public messages")
				if len(last.Pings) > 0 {
					t.Errorf("it pings %q", last.Pings)
				}
				student.InOtherChannel().Type("/demo go").IsPublic()
				room.Student(2).Type("/demo go").IsPublic()
				time.Sleep(time.Minute)
				student.Type("/demo go").IsPublic()
			})
		})
	}
}

func TestOnlyNewPublicMessagesCountTowardsTheLimit(t *testing.T) {
	room := bottest.New(t, demoWithRate(bot.Redraw(replyAfter(0, board("again"), nil)), 1000))
	student := room.Student(1)
	view := student.Type("/demo board")
	for range 9 {
		student.Type("/bracket 6").IsPrivate()
		student.Type("/guess private:true")
		student.Type("/demo board").IsPublic()
	}
	student.Type("/demo board").IsPrivate()
	student.Press(view, "Go").IsPublic().Shows("again")
}

func TestTheLimitOnMessagesSparesTAsAndHostsWhoWantNone(t *testing.T) {
	for _, member := range []bottest.Member{
		bottest.New(t, bottest.Options{UserRate: 5}).TA(),
		bottest.New(t, bottest.Options{UserRate: 5}).Student(1).InDM(),
		bottest.New(t, bottest.Options{}).Student(1),
	} {
		for range 15 {
			member.Type("/bracket 4")
		}
		if slices.ContainsFunc(member.Sees(), func(v bottest.View) bool { return v.Private }) {
			t.Errorf("member %s got a private reply", member.ID())
		}
	}
}
