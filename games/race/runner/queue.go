package runner

import (
	"slices"
	"sync"
)

// queue hands out a few slots, in order of arrival, and never two to one student.
type queue struct {
	mu      sync.Mutex
	slots   int
	running map[string]bool // by student
	waiting []*ticket
}

// ticket is one run's place in the queue.
type ticket struct {
	student string
	// called is closed when the run has its slot.
	called chan struct{}
}

func newQueue(slots int) *queue { return &queue{slots: slots, running: map[string]bool{}} }

// join returns a ticket, which the caller must pass to leave. It returns nil if the student has mostWaiting already.
func (q *queue) join(student string, mostWaiting int) *ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	if own, _ := q.split(student); len(own) >= mostWaiting {
		return nil
	}
	t := &ticket{student: student, called: make(chan struct{})}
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

// place counts from 1 for the run that is next. It is 0 for a run that has its slot.
func (q *queue) place(t *ticket) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.Index(q.waiting, t) + 1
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
		i := slices.IndexFunc(q.waiting, func(t *ticket) bool { return !q.running[t.student] })
		if i < 0 {
			return
		}
		q.running[q.waiting[i].student] = true
		close(q.waiting[i].called)
		q.waiting = slices.Delete(q.waiting, i, i+1)
	}
}
