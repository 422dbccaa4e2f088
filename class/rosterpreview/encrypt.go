package rosterpreview

import (
	"bytes"
	"compress/flate"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
)

// hashOf names an upload's row, without giving its key away.
func hashOf(key string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte("row "+key))) }

func cipherFor(key string) (cipher.AEAD, error) {
	secret := sha256.Sum256([]byte("cipher " + key))
	block, err := aes.NewCipher(secret[:])
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// encrypt also compresses, so that a large gradebook is a short write, which holds up nobody's move.
func encrypt(key string, upload Upload) ([]byte, error) {
	var compressed bytes.Buffer
	compressor, err := flate.NewWriter(&compressed, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	if err := gob.NewEncoder(compressor).Encode(upload); err != nil {
		return nil, err
	}
	if err := compressor.Close(); err != nil {
		return nil, err
	}
	aead, err := cipherFor(key)
	if err != nil {
		return nil, err
	}
	return aead.Seal(nil, nil, compressed.Bytes(), nil), nil
}

func decrypt(key string, encrypted []byte) (upload Upload, err error) {
	aead, err := cipherFor(key)
	if err != nil {
		return Upload{}, err
	}
	compressed, err := aead.Open(nil, nil, encrypted, nil)
	if err != nil {
		return Upload{}, err
	}
	err = gob.NewDecoder(flate.NewReader(bytes.NewReader(compressed))).Decode(&upload)
	return upload, err
}
