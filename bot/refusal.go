package bot

import (
	"errors"
	"fmt"
	"time"

	"recess/internal/names"
	"recess/internal/refusal"
)

// AsUserError returns the UserError for an error that is the user's to fix, and any other error as it is.
// The bot does this to whatever a handler returns, so few handlers need to.
func (r *Request) AsUserError(err error) error {
	if err == nil {
		return nil
	}
	if errors.As(err, new(UserError)) {
		return err
	}
	if refused := r.refusals.For(err, r.Style()); refused != nil {
		return UserError(refused.Text)
	}
	if badName, ok := errors.AsType[names.Error](err); ok {
		return UserError(badName)
	}
	return err
}

// Style formats the parts of a refusal in Discord's markdown.
func (r *Request) Style() refusal.Style { return markdownStyle{req: r} }

type markdownStyle struct {
	req *Request
}

func (s markdownStyle) Command(path string) string { return s.req.Mention(path) }
func (markdownStyle) Name(name string) string      { return FormatName(name) }
func (markdownStyle) Typed(text string) string     { return Escape(text) }
func (markdownStyle) Button(label string) string   { return "**" + label + "**" }
func (markdownStyle) Code(text string) string      { return "`" + text + "`" }

// Time shows in each reader's own time zone, along with how long it is from now.
func (markdownStyle) Time(t time.Time) string {
	return fmt.Sprintf("<t:%[1]d:f> (<t:%[1]d:R>)", t.Unix())
}
