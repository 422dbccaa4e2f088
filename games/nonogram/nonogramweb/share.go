package nonogramweb

import (
	"context"

	"recess/games/nonogram/nonograms"
	"recess/web"
)

// Discord is what the nonogram's pages need from the other door.
type Discord interface {
	// Channels lists where a member may share a puzzle. It fails if there is nowhere.
	Channels(ctx context.Context, guildID, userID string) ([]Channel, error)
	// Share posts a drawing in its ChannelID, which must be one of those.
	Share(ctx context.Context, drawing nonograms.Shared) (Receipt, error)
	// Name returns the name that a member shows in a server, or "" if that is not known.
	Name(ctx context.Context, guildID, userID string) string
}

// Channel is a text channel of a server.
type Channel struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Receipt says what became of a drawing that was shared.
type Receipt struct {
	// Channel names where the drawing was posted. It is empty if WasSharedBefore, since nothing new was posted.
	Channel         string
	WasSharedBefore bool
}

func (h handlers) sendChannels(v *web.Visit) error {
	channels, err := h.discord.Channels(v.Context(), v.GuildID, v.UserID)
	if err != nil {
		return err
	}
	return web.SendJSON(v, channels)
}

// shareDrawing answers with a sentence for the page to show.
func (h handlers) shareDrawing(v *web.Visit) error {
	picture, err := readDrawing(v.Field("picture"))
	if err != nil {
		return err
	}
	receipt, err := h.discord.Share(v.Context(), nonograms.Shared{
		GuildID: v.GuildID, UserID: v.UserID, ChannelID: v.Field("channel"), Title: v.Field("title"), Picture: picture,
	})
	if err != nil {
		return err
	}
	if receipt.WasSharedBefore {
		return web.SendJSON(v, "You have shared this picture already. Its solvers will see this title.")
	}
	return web.SendJSON(v, "🎉 Shared in #"+receipt.Channel+".")
}
