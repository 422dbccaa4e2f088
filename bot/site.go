package bot

// Site is the origin of the website, such as "https://recess.example.edu". It is empty if the website is off.
type Site string

// Link returns a markdown link to a page of the website, or "" if the website is off.
// It is not a button, because a message may have no room for another button.
func (s Site) Link(label, path string) string {
	if s == "" {
		return ""
	}
	return "[" + label + "](" + string(s) + path + ")"
}

// Site returns the website's origin, for a message that is not a reply.
func (b *Bot) Site() Site { return b.site }
