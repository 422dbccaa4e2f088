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
	if err != nil {
		t.Fatal(err)
	}
	if err := message.Check(); err != nil {
		t.Fatal(err)
	}
	if name := message.Files[0].Name; name != "log.csv.zip" {
		t.Fatalf("the file is named %q", name)
	}
	archive, err := zip.NewReader(bytes.NewReader(message.Files[0].Data), int64(len(message.Files[0].Data)))
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := fs.ReadFile(archive, "log.csv")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(unzipped, data) {
		t.Errorf("%d bytes came back", len(unzipped))
	}

	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	if _, err := bot.Download("Here", bot.File{Name: "log.csv", Data: data}); !errors.As(err, new(bot.UserError)) {
		t.Errorf("got %v", err)
	}
}
