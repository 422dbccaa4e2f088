package bot_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"testing"

	"recess/bot"
	"recess/bot/spec"
)

func TestADownloadPastDiscordsLimitIsZippedOrRefused(t *testing.T) {
	data := make([]byte, spec.MaxFileBytes+1)
	message, err := bot.Download("Here", bot.File{Name: "log.csv", Data: data})
	if err != nil || message.Check() != nil || message.Files[0].Name != "log.csv.zip" {
		t.Fatalf("got %v, %v", err, message.Check())
	}
	archive, err := zip.NewReader(bytes.NewReader(message.Files[0].Data), int64(len(message.Files[0].Data)))
	if err != nil {
		t.Fatal(err)
	}
	if unzipped, err := fs.ReadFile(archive, "log.csv"); err != nil || !bytes.Equal(unzipped, data) {
		t.Errorf("%d bytes came back, %v", len(unzipped), err)
	}

	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	if _, err := bot.Download("Here", bot.File{Name: "log.csv", Data: data}); !errors.As(err, new(bot.UserError)) {
		t.Errorf("got %v", err)
	}
}
