package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"recess/internal/names"
	"recess/internal/words"
)

// The length of a password, in Unicode code points.
const (
	MinPassword = 12
	MaxPassword = 256
)

// checkPassword refuses a password that is too short, too long, or the same as the username.
// It counts characters in NFC, since NFKC spells some single characters out as a dozen.
func checkPassword(password, username string) error {
	switch length := utf8.RuneCountInString(norm.NFC.String(password)); {
	case length < MinPassword || length > MaxPassword:
		return InvalidError(fmt.Sprintf("A password needs %d to %d characters, and that one has %s.",
			MinPassword, MaxPassword, words.Commas(length)))
	case names.Key(password) == names.Key(username):
		return InvalidError("The password can't be the same as the username.")
	}
	return nil
}

// passwordHash is an argon2id key with the salt and the cost that made it,
// so that a later version can raise the cost and still read it.
type passwordHash struct {
	memoryKiB, passes uint32
	lanes             uint8
	salt, key         []byte
}

// newEmptyHash returns a hash with the cost from OWASP's Password Storage Cheat Sheet, a fresh
// salt and an all-zero key. No password matches the key, but finding that out takes as long as usual.
func newEmptyHash() passwordHash {
	h := passwordHash{memoryKiB: 19 << 10, passes: 2, lanes: 1, salt: make([]byte, 16), key: make([]byte, 32)}
	_, _ = rand.Read(h.salt) // rand.Read never fails
	return h
}

func hashPassword(password string) passwordHash {
	h := newEmptyHash()
	h.key = h.deriveKey(password)
	return h
}

// deriveKey hashes a password with h's salt and cost.
// It normalises the password first, because keyboards spell é or a full-width letter in different ways.
func (h passwordHash) deriveKey(password string) []byte {
	normalised := []byte(norm.NFKC.String(password))
	return argon2.IDKey(normalised, h.salt, h.passes, h.memoryKiB, h.lanes, uint32(len(h.key)))
}

func (h passwordHash) matches(password string) bool {
	return subtle.ConstantTimeCompare(h.deriveKey(password), h.key) == 1
}

// phcFormat is the PHC string format, which other argon2 libraries read too. It ends with the salt and the key.
const phcFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$%s"

func (h passwordHash) String() string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(phcFormat, h.memoryKiB, h.passes, h.lanes, encode(h.salt)+"$"+encode(h.key))
}

var errDamagedHash = errors.New("a stored password hash is damaged")

func parseHash(text string) (passwordHash, error) {
	var h passwordHash
	var saltAndKey string
	_, err := fmt.Sscanf(text, phcFormat, &h.memoryKiB, &h.passes, &h.lanes, &saltAndKey)
	if err != nil {
		return passwordHash{}, errDamagedHash
	}
	salt, key, _ := strings.Cut(saltAndKey, "$")
	if h.salt, err = base64.RawStdEncoding.DecodeString(salt); err != nil {
		return passwordHash{}, errDamagedHash
	}
	if h.key, err = base64.RawStdEncoding.DecodeString(key); err != nil {
		return passwordHash{}, errDamagedHash
	}
	if len(h.key) == 0 || h.passes == 0 || h.lanes == 0 {
		return passwordHash{}, errDamagedHash
	}
	return h, nil
}
