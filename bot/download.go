package bot

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"time"

	"recess/bot/spec"
)

// Download is a private message with a file, which is zipped if it is too large for Discord as it stands.
func Download(content string, file File) (Message, error) {
	if len(file.Data) > spec.MaxFileBytes {
		var zipped bytes.Buffer
		archive := zip.NewWriter(&zipped)
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return Message{}, err
		}
		_, err = entry.Write(file.Data)
		if err := errors.Join(err, archive.Close()); err != nil {
			return Message{}, err
		}
		file = File{Name: file.Name + ".zip", ContentType: "application/zip", Data: zipped.Bytes()}
	}
	if len(file.Data) > spec.MaxFileBytes {
		return Message{}, UserError(fmt.Sprintf("That file is over Discord's limit of %d MiB, even zipped. Please ask whoever hosts the bot for it.", spec.MaxFileBytes>>20))
	}
	return Message{Content: content, Files: []File{file}, Private: true}, nil
}
