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

// checkPassword counts in NFC, since NFKC spells some single characters out as a dozen.
func checkPassword(password, username string) error {
	switch length := utf8.RuneCountInString(norm.NFC.String(password)); {
	case length < MinPassword || length > MaxPassword:
		return InvalidError(fmt.Sprintf("A password needs %d to %d characters, and that one has %s.", MinPassword, MaxPassword, words.Commas(length)))
	case names.Key(password) == names.Key(username):
		return InvalidError("The password can't be the same as the username.")
	}
	return nil
}

// passwordHash is an argon2id key with all that went into it, so that a later version can raise the cost and still read it.
type passwordHash struct {
	memoryKiB, passes uint32
	lanes             uint8
	salt, key         []byte
}

// blankHash has the parameters of OWASP's Password Storage Cheat Sheet, and a
// fresh salt. No password matches it, but finding that out takes as long as usual.
func blankHash() passwordHash {
	h := passwordHash{memoryKiB: 19 << 10, passes: 2, lanes: 1, salt: make([]byte, 16), key: make([]byte, 32)}
	_, _ = rand.Read(h.salt) // it never fails
	return h
}

func hashOf(password string) passwordHash {
	h := blankHash()
	h.key = h.derive(password)
	return h
}

// derive normalises, because keyboards spell é or a full-width letter in different ways.
func (h passwordHash) derive(password string) []byte {
	return argon2.IDKey([]byte(norm.NFKC.String(password)), h.salt, h.passes, h.memoryKiB, h.lanes, uint32(len(h.key)))
}

func (h passwordHash) matches(password string) bool {
	return subtle.ConstantTimeCompare(h.derive(password), h.key) == 1
}

// phcFormat is the PHC string format, which other argon2 libraries read too. It ends with the salt and the key.
const phcFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$%s"

func (h passwordHash) String() string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(phcFormat, h.memoryKiB, h.passes, h.lanes, encode(h.salt)+"$"+encode(h.key))
}

func parseHash(text string) (h passwordHash, err error) {
	var rest string
	_, err = fmt.Sscanf(text, phcFormat, &h.memoryKiB, &h.passes, &h.lanes, &rest)
	salt, key, _ := strings.Cut(rest, "$")
	var badSalt, badKey error
	h.salt, badSalt = base64.RawStdEncoding.DecodeString(salt)
	h.key, badKey = base64.RawStdEncoding.DecodeString(key)
	if errors.Join(err, badSalt, badKey) != nil || len(h.key) == 0 || h.passes == 0 || h.lanes == 0 {
		return passwordHash{}, errors.New("a stored password hash is damaged")
	}
	return h, nil
}
