package homeworkweb

import (
	"time"

	"recess/class/homework"
	"recess/web"
)

type listPage struct {
	Server    string
	Groups    []group
	NeedsLink bool
}

type group struct {
	homework.Group
	Entries []homework.Entry
}

func (h handlers) showList(v *web.Visit) error {
	agenda, err := h.store.Agenda(v.Context(), v.GuildID, v.UserID)
	if err != nil {
		return err
	}
	page := listPage{Server: v.ServerName(), NeedsLink: agenda.NeedsLink}
	for _, e := range agenda.Entries(time.Now()) {
		if len(page.Groups) == 0 || page.Groups[len(page.Groups)-1].Group != e.Group() {
			page.Groups = append(page.Groups, group{Group: e.Group()})
		}
		last := &page.Groups[len(page.Groups)-1]
		last.Entries = append(last.Entries, e)
	}
	return v.Render("list", page)
}
