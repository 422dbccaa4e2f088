package bot_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

const slow = 10 * time.Second

func texts(views []bottest.View) []string {
	var all []string
	for _, view := range views {
		all = append(all, view.Text())
	}
	return all
}

func TestAReplyReachesTheSamePeopleWhetherQuickOrSlow(t *testing.T) {
	for name, c := range map[string]struct {
		route      func(bot.Handler) bot.Route
		private    bool
		own, other []string
	}{
		"public":              {bot.Public, false, []string{"the board", "reply"}, []string{"the board", "reply"}},
		"private":             {bot.Private, false, []string{"the board", "reply"}, []string{"the board"}},
		"redraw":              {bot.Redraw, false, []string{"reply"}, []string{"reply"}},
		"refusal when public": {bot.Public, true, []string{"the board", "reply"}, []string{"the board"}},
		"refusal of a redraw": {bot.Redraw, true, []string{"the board", "reply"}, []string{"the board"}},
	} {
		for _, delay := range []time.Duration{0, 2 * time.Second, slow} {
			t.Run(fmt.Sprint(name, " after ", delay), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					reply := bot.Message{Content: "reply", Private: c.private}
					room := bottest.New(t, demo(c.route(replyAfter(delay, reply, nil))))
					student := room.Student(1)
					student.Press(student.Type("/demo board"), "Go")
					own, other := texts(student.Sees()), texts(room.Student(2).Sees())
					if !slices.Equal(own, c.own) || !slices.Equal(other, c.other) {
						t.Errorf("the user sees %q, a classmate %q; want %q and %q", own, other, c.own, c.other)
					}
					if delay == 0 {
						wantCalls(t, room, bottest.Respond, bottest.Respond)
					}
				})
			})
		}
	}
}

func TestARefusalIsNotSentIfThePublicPlaceholderCannotBeFilled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, demo(bot.Public(replyAfter(slow, bot.Note("secret"), nil))))
		room.Fail(bottest.EditResponse, bottest.Fault{Err: &bot.APIError{Status: 403}})
		room.Student(1).Type("/demo go")
		wantCalls(t, room, bottest.Respond, bottest.EditResponse)
		wantProblem(t, room, "could not answer")
	})
}

func TestRedrawsOfOneMessageGoOutInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		presses := 0 // needs no lock of its own
		room := bottest.New(t, demo(bot.Redraw(func(context.Context, *bot.Request) (bot.Message, error) {
			presses++
			return board(fmt.Sprint("press ", presses)), nil
		})))
		student := room.Student(1)
		view := student.Type("/demo board")
		room.Fail(bottest.Respond, bottest.Fault{Delay: 2500 * time.Millisecond})
		var all sync.WaitGroup
		for range 3 {
			all.Go(func() { student.Press(view, "Go") })
			synctest.Wait()
		}
		all.Wait()
		view.Now().Shows("press 3")
	})
}

func TestAStrangersSlowNoteDoesNotHoldUpTheOwner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		view, began := room.Student(1).Type("/guess"), time.Now()
		room.Fail(bottest.Respond, bottest.Fault{Delay: time.Second})
		var stranger sync.WaitGroup
		defer stranger.Wait()
		stranger.Go(func() { room.Student(2).Press(view, "Yes") })
		synctest.Wait()
		room.Student(1).Press(view, "Yes").Shows("Question 2 of")
		if waited := time.Since(began); waited != 0 {
			t.Errorf("the owner waited %v", waited)
		}
	})
}

func TestTemporaryFailuresAreRetriedWithinTheDeadline(t *testing.T) {
	const ms = time.Millisecond
	failure := func(status int, wait time.Duration) bottest.Fault {
		return bottest.Fault{Err: &bot.APIError{Status: status, RetryAfter: wait}}
	}
	lostAnswer := bottest.Fault{Err: &bot.APIError{Status: 502}, Arrives: true}
	for name, c := range map[string]struct {
		faults          []bottest.Fault
		calls, messages int
		took            time.Duration
		problem         string
	}{
		"500, then no answer": {[]bottest.Fault{failure(500, 0), failure(0, 0)}, 3, 1, 300 * ms, ""},
		"a short 429":         {[]bottest.Fault{failure(429, time.Second)}, 2, 1, time.Second, ""},
		"arrived after all":   {[]bottest.Fault{lostAnswer}, 2, 1, 100 * ms, "already acknowledged"},
		"a long 429":          {[]bottest.Fault{failure(429, slow)}, 1, 0, 0, "could not answer"},
		"404":                 {[]bottest.Fault{failure(404, 0)}, 1, 0, 0, "could not answer"},
		"500 for ever":        {slices.Repeat([]bottest.Fault{failure(500, 0)}, 9), 4, 0, 700 * ms, "could not answer"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				room, began := bottest.New(t, bottest.Options{}), time.Now()
				room.Fail(bottest.Respond, c.faults...)
				room.Student(1).Type("/guess")
				calls, messages, took := len(room.TakeCalls()), len(room.Student(1).Sees()), time.Since(began)
				if calls != c.calls || messages != c.messages || took != c.took {
					t.Errorf("%d calls and %d messages in %v; want %d and %d in %v",
						calls, messages, took, c.calls, c.messages, c.took)
				}
				if c.problem != "" {
					wantProblem(t, room, c.problem)
				}
			})
		})
	}
}

func TestAFollowUpThatMayHaveArrivedIsNotRepeated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, demo(bot.Redraw(replyAfter(slow, bot.Note("a note"), nil))))
		student := room.Student(1)
		room.Fail(bottest.FollowUp,
			bottest.Fault{Err: &bot.APIError{Status: 429}},
			bottest.Fault{Err: &bot.APIError{Status: 502}, Arrives: true})
		student.Press(student.Type("/demo board"), "Go")
		if got := texts(student.Sees()); !slices.Equal(got, []string{"the board", "a note"}) {
			t.Errorf("the user sees %q", got)
		}
		wantProblem(t, room, "could not answer")
	})
}

func TestAReplyOverDiscordsLimitsBecomesAnApology(t *testing.T) {
	tooLong := bot.Message{Content: strings.Repeat("x", 2001)}
	for _, route := range []bot.Route{
		bot.Public(replyAfter(0, tooLong, nil)),
		bot.Public(replyAfter(slow, tooLong, nil)),
		bot.Private(replyAfter(slow, tooLong, nil)),
		bot.Form(func(context.Context, *bot.Request) (bot.Modal, error) { return bot.Modal{}, nil }),
	} {
		synctest.Test(t, func(t *testing.T) {
			room := bottest.New(t, demo(route))
			room.Student(1).Type("/demo go").IsPrivate().Shows("Sorry")
			if seen := room.Student(2).Sees(); len(seen) != 0 {
				t.Errorf("a classmate sees %q", texts(seen))
			}
			wantProblem(t, room, "could not answer")
		})
	}
}

func TestNoUploadMissesTheDeadline(t *testing.T) {
	for name, c := range map[string]struct {
		ready   time.Duration
		bytes   int
		private bool
	}{
		"small and late":    {1900 * time.Millisecond, 1 << 10, false},
		"large and early":   {0, 1 << 20, false},
		"large and private": {0, 1 << 20, true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				file := bot.File{Name: "a.txt", Data: make([]byte, c.bytes)}
				upload := bot.Message{Content: "a file", Files: []bot.File{file}, Private: c.private}
				room := bottest.New(t, demo(bot.Public(replyAfter(c.ready, upload, nil))))
				room.Fail(bottest.EditResponse, bottest.Fault{Delay: 4 * time.Second})
				if view := room.Student(1).Type("/demo go").Shows("a file"); view.Private != c.private {
					t.Errorf("private: %t", view.Private)
				}
				wantCalls(t, room, bottest.Respond, bottest.EditResponse)
			})
		})
	}
}
