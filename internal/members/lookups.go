package members

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"recess/internal/names"
)

// Discord is the part of bot.Session that a Directory needs.
type Discord interface {
	GuildName(ctx context.Context, guildID string) (string, error)
	IsMember(ctx context.Context, guildID, userID string) (bool, error)
}

const (
	remembered = 4096
	answerLife = 10 * time.Minute
	// A failure is remembered too, or every page would wait for a Discord that is down.
	failureLife = 30 * time.Second
	patience    = 2 * time.Second
	// The website may take a fifth of the bot's 50 requests a second.
	asksASecond = 10
)

// lookups asks Discord sparingly, and remembers its answers.
type lookups struct {
	discord Discord
	budget  *rate.Limiter
	asking  singleflight.Group
	answers *lru.Cache[string, answer]
}

// answer is to either question.
type answer struct {
	name          string
	member, known bool
	until         time.Time
}

func newLookups(discord Discord) (*lookups, error) {
	answers, err := lru.New[string, answer](remembered)
	return &lookups{discord: discord, budget: rate.NewLimiter(asksASecond, asksASecond), answers: answers}, err
}

// Name returns a server's name, or "" if Discord has never said.
func (l *lookups) Name(ctx context.Context, guildID string) string {
	return l.get(ctx, guildID, func(ctx context.Context) (answer, error) {
		name, err := l.discord.GuildName(ctx, guildID)
		return answer{name: names.Line(name), known: true}, err
	}).name
}

func (l *lookups) member(ctx context.Context, guildID, userID string) (member, known bool) {
	a := l.get(ctx, guildID+" "+userID, func(ctx context.Context) (answer, error) {
		member, err := l.discord.IsMember(ctx, guildID, userID)
		return answer{member: member, known: true}, err
	})
	return a.member, a.known
}

// get keeps to the last answer if it cannot have a new one, so that an outage lets nobody back in.
func (l *lookups) get(ctx context.Context, key string, ask func(context.Context) (answer, error)) answer {
	fresh, _, _ := l.asking.Do(key, func() (any, error) {
		last, _ := l.answers.Get(key)
		if time.Now().Before(last.until) || !l.budget.Allow() {
			return last, nil
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience) // others may be waiting for it
		defer cancel()
		a, err := ask(ctx)
		life := answerLife
		if err != nil {
			a, life = last, failureLife
		}
		a.until = time.Now().Add(life)
		l.answers.Add(key, a)
		return a, nil
	})
	return fresh.(answer)
}
