package bot

import (
	"context"
	"runtime"
)

// newCores makes the places for heavy work. More of it than there are cores would slow every
// other press, and with fewer than two places, one member could hold up everyone's.
func newCores() places { return make(places, max(2, runtime.GOMAXPROCS(0))) }

// HeavyTurn waits until a member's other heavy work is done and a core is free, as a Heavy route does.
// The website shares those turns. It fails only if ctx ends first. Otherwise, call done after the work.
func (b *Bot) HeavyTurn(ctx context.Context, userID string) (done func(), err error) {
	passOn, err := b.members.take(ctx, userID)
	if err != nil {
		return nil, err
	}
	if err := b.cores.take(ctx); err != nil {
		passOn()
		return nil, err
	}
	return func() {
		b.cores.free()
		passOn()
	}, nil
}

// lendCore lets other heavy work use the core of a Heavy route, while its handler waits for Discord.
func (r *Request) lendCore() (takeBack func()) {
	if r.cores == nil {
		return func() {}
	}
	r.cores.free()
	return func() { r.cores <- struct{}{} }
}
