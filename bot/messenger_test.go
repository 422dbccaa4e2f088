package bot

import (
	"context"
	"errors"
	"log/slog"
	"testing"

	"github.com/bwmarrin/discordgo"
)

// fileHost is a Session that serves one file of size bytes.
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
		messenger := NewMessenger(fileHost{size: size}, slog.New(slog.DiscardHandler))
		return messenger.Download(t.Context(), req, option, limit)
	}
	data, err := download(limit, "file")
	if err != nil {
		t.Fatalf("at the limit: %v", err)
	}
	if len(data) != limit {
		t.Errorf("at the limit: got %d bytes", len(data))
	}
	if _, err := download(limit+1, "file"); !errors.Is(err, UserError("That file is over the limit of 2 KiB.")) {
		t.Errorf("past the limit: got %v", err)
	}
	if _, err := download(1, "another"); !errors.As(err, new(UserError)) {
		t.Errorf("with no file: got %v", err)
	}
}
