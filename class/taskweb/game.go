package taskweb

import (
	"errors"

	"recess/class/homework"
	"recess/web"
)

// Game is one kind of homework on the website.
type Game[Goal, State any] struct {
	Rules homework.Rules[Goal, State]
}

// View answers a visit from the visitor's work.
type View[Goal, State any] func(*web.Visit, homework.Play[Goal, State]) error

func (g Game[Goal, State]) pattern() string { return AssignmentPattern + "/" + g.Rules.Name }

// Page is the route of the game's page. A visitor who has yet to start is sent to the assignment's own page.
func (g Game[Goal, State]) Page(show View[Goal, State]) web.Route {
	return web.Get(g.pattern(), func(v *web.Visit) error {
		play, err := g.Load(v)
		if errors.Is(err, homework.ErrNoWork) {
			return v.Redirect(AssignmentPath(v.GuildID, WorkID(v).AssignmentID))
		}
		if err != nil {
			return err
		}
		return show(v, play)
	})
}

// Get is a route under the page that changes nothing, such as the state for the page's script.
func (g Game[Goal, State]) Get(action string, show View[Goal, State]) web.Route {
	return web.Get(g.pattern()+"/"+action, func(v *web.Visit) error {
		play, err := g.Load(v)
		if err != nil {
			return err
		}
		return show(v, play)
	})
}

// Post is the route of a move under the page.
func (g Game[Goal, State]) Post(action string, handle web.Handler) web.Route {
	return web.Post(g.pattern()+"/"+action, handle)
}

// Button is the route of a form's button, which plays a turn and goes back to the page.
func (g Game[Goal, State]) Button(action string, move homework.Move[Goal, State]) web.Route {
	return g.Post(action, func(v *web.Visit) error { return g.TurnAndShowPage(v, move) })
}

// TurnAndShowPage answers a form with a Turn, and then the game's page.
func (g Game[Goal, State]) TurnAndShowPage(v *web.Visit, move homework.Move[Goal, State]) error {
	play, err := g.Turn(v, move)
	if err != nil {
		return err
	}
	return v.Redirect(PagePath(play.Work.Assignment))
}

// Fresh is the route of the button "fresh", which deals a new version if the Rules allow that.
func (g Game[Goal, State]) Fresh() web.Route {
	return g.Post("fresh", func(v *web.Visit) error {
		press, err := pressOf(v)
		if err != nil {
			return err
		}
		play, err := web.RunHeavy(v, func() (homework.Play[Goal, State], error) { // dealing can take a search
			return g.Rules.StartAfresh(v.Context(), press, web.NewSessionID())
		})
		if err := forgiveStale(v, err); err != nil {
			return err
		}
		return v.Redirect(PagePath(play.Work.Assignment))
	})
}

// Load returns the visitor's work on the assignment in the path.
func (g Game[Goal, State]) Load(v *web.Visit) (homework.Play[Goal, State], error) {
	return g.Rules.Load(v.Context(), WorkID(v))
}

// Turn commits a move if the work is as the page shows it, and returns the work as it then stands.
// If the work has changed, or the move fails with homework.ErrStale, the visit is marked stale and there is no error.
func (g Game[Goal, State]) Turn(v *web.Visit, move homework.Move[Goal, State]) (homework.Play[Goal, State], error) {
	press, err := pressOf(v)
	if err != nil {
		return homework.Play[Goal, State]{}, err
	}
	play, err := g.Rules.Move(v.Context(), press, move)
	return play, forgiveStale(v, err)
}

// Move is like Turn, but applies to the version that the page shows whatever moves have been made in it since.
func (g Game[Goal, State]) Move(v *web.Visit, move homework.Move[Goal, State]) (homework.Play[Goal, State], error) {
	press, err := pressOf(v)
	if err != nil {
		return homework.Play[Goal, State]{}, err
	}
	press.Revision = nil
	play, err := g.Rules.Move(v.Context(), press, move)
	return play, forgiveStale(v, err)
}

// pressOf reads the web.ShownGame in a posted form.
func pressOf(v *web.Visit) (homework.Press, error) {
	shown, err := v.ShownSession()
	return homework.Press{WorkID: WorkID(v), At: v.Arrived, Attempt: shown.ID, Revision: &shown.Revision}, err
}

func forgiveStale(v *web.Visit, err error) error {
	if errors.Is(err, homework.ErrStale) {
		v.MarkStale()
		return nil
	}
	return err
}
