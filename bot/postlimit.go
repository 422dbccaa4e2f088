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
	times, err := simplelru.NewLRU[poster, []time.Time](maxRemembered, nil)
	return &postCounts{times: times}, err
}

// add counts a message, unless the poster has had postsPerMinute in the last minute.
func (c *postCounts) add(by poster) (counted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	times, _ := c.times.Get(by)
	times = slices.DeleteFunc(times, func(t time.Time) bool { return time.Since(t) >= time.Minute })
	counted = len(times) < postsPerMinute
	if counted {
		times = append(times, time.Now())
	}
	c.times.Add(by, times)
	return counted
}

// undoAdd removes the count of a message that turned out to be private.
func (c *postCounts) undoAdd(by poster) {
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
		req.overPostLimit = !req.postCounted
	}
}

// exemptTAFromPostLimit lifts the limit for a TA. A user who cannot be checked counts as a student.
func (b *Bot) exemptTAFromPostLimit(ctx context.Context, req *Request) {
	if req.overPostLimit && b.isTA != nil {
		isTA, _ := b.isTA(ctx, req)
		req.overPostLimit = !isTA
	}
}

// limitPosts corrects the count once the reply is known, and makes the reply private if it is over the limit.
func (b *Bot) limitPosts(ctx context.Context, req *Request, message Message) Message {
	newPublicReply := req.delivery == publicMessage && !message.Private
	if !newPublicReply && message.Notice == "" {
		if req.postCounted {
			b.posts.undoAdd(poster{req.UserID, req.ChannelID})
		}
		return message
	}
	if req.delivery != publicMessage { // only a public route is counted ahead of time
		b.countPost(req)
		b.exemptTAFromPostLimit(ctx, req)
	}
	if !req.overPostLimit {
		return message
	}
	explanation := fmt.Sprintf(
		"-# Only you see this, because you've had %d public messages here in the last minute.", postsPerMinute)
	if newPublicReply {
		message.Content = Shorten(words.Join("\n", explanation, message.Notice, message.Content), spec.MaxContent)
		message.Private, message.Notice = true, ""
	} else {
		message.Notice = Shorten(words.Join("\n", explanation, message.Notice), spec.MaxContent)
		message.privateNotice = true
	}
	message.Pings = nil
	return message
}
