package bot

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"recess/bot/spec"
	"recess/internal/words"
)

// postsPerMinute is how many new public messages one student can cause in a channel. The rest are private.
const postsPerMinute = 10

type poster struct{ userID, channelID string }

// postCounts has the times of each user's latest public messages in each channel.
type postCounts struct {
	mu    sync.Mutex
	times *simplelru.LRU[poster, []time.Time]
}

func newPostCounts() (*postCounts, error) {
	times, err := simplelru.NewLRU[poster, []time.Time](remembered, nil)
	return &postCounts{times: times}, err
}

// add counts a message, unless the poster has had postsPerMinute in the last minute.
func (c *postCounts) add(by poster) (counted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	times, _ := c.times.Get(by)
	times = slices.DeleteFunc(times, func(t time.Time) bool { return time.Since(t) >= time.Minute })
	if counted = len(times) < postsPerMinute; counted {
		times = append(times, time.Now())
	}
	c.times.Add(by, times)
	return counted
}

// takeBack is for a message that was counted, and then turned out to be private.
func (c *postCounts) takeBack(by poster) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if times, _ := c.times.Get(by); len(times) > 0 {
		c.times.Add(by, times[:len(times)-1])
	}
}

// countPost counts a public message ahead of time, since a member's other commands may be running too.
func (b *Bot) countPost(req *Request) {
	if b.posts != nil && req.GuildID != "" {
		req.postCounted = b.posts.add(poster{req.UserID, req.ChannelID})
		req.flooding = !req.postCounted
	}
}

// excuseTA lifts the limit on posts for a TA. Someone who cannot be checked counts as a student.
func (b *Bot) excuseTA(ctx context.Context, req *Request) {
	if req.flooding && b.isTA != nil {
		isTA, _ := b.isTA(ctx, req)
		req.flooding = !isTA
	}
}

// limitPosts settles the count once the reply is known, and makes private whatever is past the limit.
func (b *Bot) limitPosts(ctx context.Context, req *Request, message Message) Message {
	newPublicReply := req.delivery == publicMessage && !message.Private
	switch posts := newPublicReply || message.Notice != ""; {
	case !posts:
		if req.postCounted {
			b.posts.takeBack(poster{req.UserID, req.ChannelID})
		}
		return message
	case req.delivery != publicMessage:
		b.countPost(req)
		b.excuseTA(ctx, req)
	}
	if !req.flooding {
		return message
	}
	why := fmt.Sprintf("-# Only you see this, because you've had %d public messages here in the last minute.", postsPerMinute)
	if newPublicReply {
		message.Content = Shorten(words.Join("\n", why, message.Notice, message.Content), spec.MaxContent)
		message.Private, message.Notice = true, ""
	} else {
		message.Notice, message.privateNotice = Shorten(words.Join("\n", why, message.Notice), spec.MaxContent), true
	}
	message.Pings = nil
	return message
}
