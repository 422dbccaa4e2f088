package turns

import (
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/session"
)

// ButtonID makes the id of a button that carries the session's revision, as a turn needs.
func ButtonID(command, action string, ref session.Ref) string {
	return bot.ControlID(command, action, ref.OwnerID+":"+ref.ID+":"+strconv.FormatInt(ref.Revision, 10))
}

// FreeID makes the id of a control that acts on the present state. The id carries no revision,
// so it stays the same from one redraw to the next. The move can read detail with Detail.
func FreeID(command, action string, ref session.Ref, detail string) string {
	return bot.ControlID(command, action, ref.OwnerID+":"+ref.ID+"::"+detail)
}

// Detail returns the text after the revision in the pressed control's id, such as the detail given to FreeID.
func Detail(req *bot.Request) string { return splitID(req).detail }

// idParts are the parts of a control's id that follow its command and action.
type idParts struct {
	owner, session, revision, detail string
	// isFree is true for an id that FreeID made.
	isFree bool
}

func splitID(req *bot.Request) idParts {
	var id idParts
	var rest string
	var hasDetail bool
	id.owner, rest, _ = strings.Cut(req.Argument, ":")
	id.session, rest, _ = strings.Cut(rest, ":")
	id.revision, id.detail, hasDetail = strings.Cut(rest, ":")
	id.isFree = hasDetail && id.revision == ""
	return id
}

// parseRef reads which session the pressed control belongs to.
func parseRef(req *bot.Request) (session.Ref, error) {
	id := splitID(req)
	if id.isFree {
		return session.Ref{OwnerID: id.owner, ID: id.session}, nil
	}
	revision, err := strconv.ParseInt(id.revision, 10, 64)
	if err != nil {
		return session.Ref{}, fmt.Errorf("read a button's id: %w", err)
	}
	return session.Ref{OwnerID: id.owner, ID: id.session, Revision: revision}, nil
}
