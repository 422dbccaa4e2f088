package runner

import (
	"slices"
	"sync"
)

// queue hands out a few slots, in order of arrival, and never two to one student. It has two lanes, which take turns:
// a test must not wait behind a whole class's submissions, and tests must not hold those up for ever.
type queue struct {
	mu      sync.Mutex
	slots   int
	running map[string]bool // by student
	waiting []*ticket
	// nextLane is the lane whose turn it is.
	nextLane lane
}

type lane bool

const foreground, background lane = false, true

// ticket is one run's place in the queue.
type ticket struct {
	student string
	lane    lane
	// called is closed when the run has its slot.
	called chan struct{}
}

func newQueue(slots int) *queue { return &queue{slots: slots, running: map[string]bool{}} }

// join returns a ticket, which the caller must pass to leave. It is nil if the student has mostWaiting in the lane.
func (q *queue) join(student string, l lane, mostWaiting int) *ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	if own, _ := q.split(student); countIn(l, own) >= mostWaiting {
		return nil
	}
	t := &ticket{student: student, lane: l, called: make(chan struct{})}
	q.waiting = append(q.waiting, t)
	q.callNext()
	return t
}

// leave gives up a slot, or a place in the queue.
func (q *queue) leave(t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.Index(q.waiting, t); i >= 0 {
		q.waiting = slices.Delete(q.waiting, i, i+1)
		return
	}
	delete(q.running, t.student)
	own, others := q.split(t.student)
	q.waiting = slices.Concat(others, own) // the student has had their turn
	q.callNext()
}

// place counts from 1 for the run that is next in its lane. It is 0 for a run that has its slot.
func (q *queue) place(t *ticket) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return countIn(t.lane, q.waiting[:slices.Index(q.waiting, t)+1])
}

func countIn(l lane, tickets []*ticket) (count int) {
	for _, t := range tickets {
		if t.lane == l {
			count++
		}
	}
	return count
}

// split parts the waiting tickets into a student's own and the others.
func (q *queue) split(student string) (own, others []*ticket) {
	for _, t := range q.waiting {
		if t.student == student {
			own = append(own, t)
		} else {
			others = append(others, t)
		}
	}
	return own, others
}

func (q *queue) callNext() {
	for len(q.running) < q.slots {
		i := q.firstFreeIn(q.nextLane)
		if i < 0 {
			i = q.firstFreeIn(!q.nextLane)
		}
		if i < 0 {
			return
		}
		q.nextLane = !q.waiting[i].lane
		q.running[q.waiting[i].student] = true
		close(q.waiting[i].called)
		q.waiting = slices.Delete(q.waiting, i, i+1)
	}
}

// firstFreeIn returns the index of a lane's first ticket whose student has no slot, or else -1.
func (q *queue) firstFreeIn(l lane) int {
	return slices.IndexFunc(q.waiting, func(t *ticket) bool { return t.lane == l && !q.running[t.student] })
}
