package bot

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"time"

	"recess/bot/spec"
)

// Download makes a private message with a file. A file over Discord's size limit is zipped.
// If it is still too large, Download fails with a UserError.
func Download(content string, file File) (Message, error) {
	if len(file.Data) > spec.MaxFileBytes {
		zipped, err := Zip(file.Name+".zip", file)
		if err != nil {
			return Message{}, err
		}
		file = zipped
	}
	if len(file.Data) > spec.MaxFileBytes {
		return Message{}, UserError(fmt.Sprintf(
			"That file is over Discord's limit of %d MiB, even zipped. Please ask whoever hosts the bot for it.",
			spec.MaxFileBytes>>20))
	}
	return Message{Content: content, Files: []File{file}, Private: true}, nil
}

// Zip makes an archive of some files. A slash in a file's name puts it in a folder.
func Zip(name string, files ...File) (File, error) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return File{}, err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return File{}, err
		}
	}
	if err := archive.Close(); err != nil {
		return File{}, err
	}
	return File{Name: name, ContentType: "application/zip", Data: zipped.Bytes()}, nil
}

// ShowFirst delivers a reply at once, for the handler of a Private route that must not go on unless the user has it.
// The reply that the handler returns then takes its place, so it must repeat any file that is to stay.
// On a Public route, everyone may see it.
func (r *Request) ShowFirst(ctx context.Context, message Message) error {
	message.Private = true
	r.out.deferNow(ctx)
	return r.out.edit(ctx, message)
}
