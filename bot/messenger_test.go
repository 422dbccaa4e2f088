package bot

import (
	"context"
	"errors"
	"log/slog"
	"testing"

	"github.com/bwmarrin/discordgo"
)

// fileHost has one file, of this many bytes.
type fileHost struct {
	Session
	size int
}

func (h fileHost) Download(_ context.Context, _ string, most int) ([]byte, error) {
	return make([]byte, min(h.size, most)), nil
}

func TestDownloadRefusesAFileThatIsLargerThanItsStatedSize(t *testing.T) {
	const limit = 2 << 10
	req := &Request{options: []*discordgo.ApplicationCommandInteractionDataOption{{Name: "file", Value: "1"}}}
	req.Resolved.Attachments = map[string]*discordgo.MessageAttachment{"1": {Size: 10}}
	download := func(size int, option string) ([]byte, error) {
		return NewMessenger(fileHost{size: size}, slog.New(slog.DiscardHandler)).Download(t.Context(), req, option, limit)
	}
	if data, err := download(limit, "file"); len(data) != limit || err != nil {
		t.Errorf("at the limit: got %d bytes, %v", len(data), err)
	}
	if _, err := download(limit+1, "file"); !errors.Is(err, UserError("That file is over the limit of 2 KiB.")) {
		t.Errorf("past the limit: got %v", err)
	}
	if _, err := download(1, "another"); !errors.As(err, new(UserError)) {
		t.Errorf("with no file: got %v", err)
	}
}
