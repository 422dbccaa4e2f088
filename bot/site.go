package bot

// Site is the origin of the website, such as "https://recess.example.edu". It is empty if the website is off.
type Site string

// Link leads to one of its pages, or is empty if it is off. It is markdown for an
// embed and not a button, because a message may have no room for another of those.
func (s Site) Link(label, path string) string {
	if s == "" {
		return ""
	}
	return "[" + label + "](" + string(s) + path + ")"
}

// Site is Request.Site for a message that answers no request.
func (b *Bot) Site() Site { return b.site }
