package script

import (
	"cmp"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"recess/games/race"
)

// world holds the states that a program has met in one lap. Each state's moves are worked out only once.
type world struct {
	course race.Course
	nodes  map[race.State]*node
	memory *starlark.Dict
	arrows [race.Arrows]starlark.Value
}

// node is a state in the graph that a program searches.
type node struct {
	race.State
	world *world
	// moves is nil until a program has asked for them.
	moves []starlark.Value
}

func newWorld(course race.Course) *world {
	w := &world{course: course, nodes: map[race.State]*node{}, memory: new(starlark.Dict)}
	for arrow := range race.Arrows {
		w.arrows[arrow] = starlark.Tuple{starlark.MakeInt(arrow.Push().X), starlark.MakeInt(arrow.Push().Y)}
	}
	return w
}

// state returns the value of a state that an arrow has led to. The car's own state has the arrow None.
func (w *world) state(s race.State, arrow starlark.Value) *state {
	if w.nodes[s] == nil {
		w.nodes[s] = &node{State: s, world: w}
	}
	return &state{node: w.nodes[s], arrow: arrow}
}

func (n *node) safeMoves() []starlark.Value {
	if n.moves != nil {
		return n.moves
	}
	course := n.world.course
	n.moves = make([]starlark.Value, 0, race.Arrows)
	for arrow := range race.Arrows {
		next, isSafe := course.Track.SafeMove(course.Vehicle, n.State, arrow)
		if !isSafe {
			continue
		}
		// Further laps, in either direction, are not counted. So a search that visits every state comes to an end.
		next.Laps = max(next.Laps, min(n.Laps, -1))
		if n.Finished() {
			next.Laps = n.Laps
		}
		n.moves = append(n.moves, n.world.state(next, n.world.arrows[arrow]))
	}
	return n.moves
}

// state is a node as a program sees it. Two states are equal whatever arrows led to them.
type state struct {
	*node
	arrow starlark.Value
}

func (s *state) Type() string         { return "state" }
func (s *state) Freeze()              {}
func (s *state) Truth() starlark.Bool { return true }

func (s *state) String() string {
	return fmt.Sprintf("state(x=%d, y=%d, vx=%d, vy=%d)", s.At.X, s.At.Y, s.Velocity.X, s.Velocity.Y)
}

func (s *state) Hash() (uint32, error) {
	hash := s.Laps
	for _, n := range [...]int{s.At.X, s.At.Y, s.Velocity.X, s.Velocity.Y} {
		hash = hash*37 + n
	}
	return uint32(hash), nil
}

// Cmp gives states an order, so that a program can sort pairs of a score and a state.
func (s *state) Cmp(other starlark.Value, _ int) (int, error) {
	t := other.(*state) // Starlark passes only a value of the same Type
	if s.node == t.node {
		return 0, nil
	}
	return cmp.Or(
		cmp.Compare(s.At.X, t.At.X), cmp.Compare(s.At.Y, t.At.Y),
		cmp.Compare(s.Velocity.X, t.Velocity.X), cmp.Compare(s.Velocity.Y, t.Velocity.Y),
		cmp.Compare(s.Laps, t.Laps)), nil
}

func (s *state) AttrNames() []string {
	return []string{"arrow", "finished", "memory", "moves", "vx", "vy", "x", "y"}
}

func (s *state) Attr(name string) (starlark.Value, error) {
	switch name {
	case "x":
		return starlark.MakeInt(s.At.X), nil
	case "y":
		return starlark.MakeInt(s.At.Y), nil
	case "vx":
		return starlark.MakeInt(s.Velocity.X), nil
	case "vy":
		return starlark.MakeInt(s.Velocity.Y), nil
	case "finished":
		return starlark.Bool(s.Finished()), nil
	case "arrow":
		return s.arrow, nil
	case "memory":
		return s.world.memory, nil
	case "moves": // a copy, which the program may change
		return starlark.NewList(slices.Clone(s.safeMoves())), nil
	}
	return nil, nil
}

// track is the track as a program sees it.
type track struct{ fields starlark.StringDict }

func newTrack(t *race.Track) *track {
	return &track{fields: starlark.StringDict{
		"width":       starlark.MakeInt(race.Width),
		"height":      starlark.MakeInt(race.Height),
		"surface":     surfaceMethod(t),
		"steps_to_go": stepsToGoMethod(t),
	}}
}

func (t *track) Type() string                             { return "track" }
func (t *track) String() string                           { return "track" }
func (t *track) Freeze()                                  {}
func (t *track) Truth() starlark.Bool                     { return true }
func (t *track) Hash() (uint32, error)                    { return 0, nil }
func (t *track) AttrNames() []string                      { return t.fields.Keys() }
func (t *track) Attr(name string) (starlark.Value, error) { return t.fields[name], nil }

func surfaceMethod(t *race.Track) *starlark.Builtin {
	names := map[race.Surface]starlark.String{
		race.Wall: "wall", race.Tarmac: "tarmac", race.Gravel: "gravel", race.Line: "line",
	}
	return starlark.NewBuiltin("surface", func(
		_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
	) (starlark.Value, error) {
		var at race.Point
		if err := starlark.UnpackArgs(b.Name(), args, named, "x", &at.X, "y", &at.Y); err != nil {
			return nil, err
		}
		return names[t.At(at)], nil
	})
}

func stepsToGoMethod(t *race.Track) *starlark.Builtin {
	return starlark.NewBuiltin("steps_to_go", func(
		_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
	) (starlark.Value, error) {
		var value starlark.Value
		if len(args) == 1 && len(named) == 0 {
			value = args[0] // a look-ahead spends most of its time here, and UnpackArgs allocates
		} else if err := starlark.UnpackArgs(b.Name(), args, named, "state", &value); err != nil {
			return nil, err
		}
		s, isState := value.(*state)
		if !isState {
			return nil, fmt.Errorf("steps_to_go: got %s, want a state", value.Type())
		}
		return starlark.MakeInt(max(t.Steps(s.State), 0)), nil
	})
}

// arrowOf reads what drive has returned. It reports false for anything but two whole numbers from -1 to 1.
func arrowOf(value starlark.Value) (race.Arrow, bool) {
	pair, isSequence := value.(starlark.Indexable)
	if !isSequence || pair.Len() != 2 {
		return 0, false
	}
	x, errX := starlark.AsInt32(pair.Index(0))
	y, errY := starlark.AsInt32(pair.Index(1))
	push := race.Point{X: x, Y: y}
	return race.ArrowFor(push), errX == nil && errY == nil && push.Speed() <= 1
}
