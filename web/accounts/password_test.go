package accounts

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/crypto/argon2"
)

func TestAHashCarriesOWASPsParametersAndASaltOfItsOwn(t *testing.T) {
	first, second := hashPassword("correct horse").String(), hashPassword("correct horse").String()
	if !strings.HasPrefix(first, "$argon2id$v=19$m=19456,t=2,p=1$") || first == second {
		t.Errorf("got %s and %s", first, second)
	}
}

func TestAHashIsCheckedWithTheParametersThatItWasStoredWith(t *testing.T) {
	salt := []byte("sixteen bytes...")
	key := argon2.IDKey([]byte("secret"), salt, 3, 64, 2, 24)
	stored := passwordHash{memoryKiB: 64, passes: 3, lanes: 2, salt: salt, key: key}
	read := must(parseHash(stored.String()))(t)
	if !read.matches("secret") || read.matches("Secret") || read.matches("secret ") {
		t.Errorf("%s should match its own password and no other", stored)
	}
}

func TestADamagedHashIsAnErrorAndNeverAMatch(t *testing.T) {
	for _, text := range []string{
		"",
		"secret",
		"$argon2id$v=19$m=64,t=1,p=1$c2FsdA$",
		"$argon2id$v=19$m=64,t=0,p=1$c2FsdA$a2V5",
		"$argon2i$v=19$m=64,t=1,p=1$c2FsdA$a2V5",
	} {
		if _, err := parseHash(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestHowLongAPasswordMayBe(t *testing.T) {
	for password, isAllowed := range map[string]bool{
		strings.Repeat("a", 11):        false,
		strings.Repeat("a", 12):        true,
		strings.Repeat("a", 256):       true,
		strings.Repeat("a", 257):       false,
		strings.Repeat("🐯", 11):        false,
		strings.Repeat("🐯", 256):       true,
		strings.Repeat(" ", 12):        true,
		"tab\tnul\x00line\n":           true,
		strings.Repeat("e\u0301", 11):  false,
		strings.Repeat("e\u0301", 256): true,
		"\ufdfa":                       false, // 18 characters in NFKC
		"Ada Lovelace":                 false,
		" ADA LOVELACE ":               false,
		"Ada Lovelace 2":               true,
	} {
		if err := checkPassword(password, "ada lovelace"); (err == nil) != isAllowed {
			t.Errorf("%.20q: %v", password, err)
		}
	}
}

func TestAWeakPasswordIsRefusedWithItsReason(t *testing.T) {
	for reason, passwords := range map[string][]string{
		"a common password": {"password1234", "123456789012", "P@ssw0rd2026", "ｐａｓｓｗｏｒｄ１２３４", "iloveyou1234"},
		"repeats itself": {
			strings.Repeat(" ", 12), strings.Repeat("ab", 128), strings.Repeat("🐯", 12),
			"парольпароль", strings.Repeat("\n", 12),
		},
		"a run":         {"abcdefghijkl", "абвгдежзийкл"},
		"the keyboard":  {"wertyuiop[]\\"},
		"your username": {"Zoë Quixwell 1", "ZOËQUIXWELL2026", "quixwell1234", "Recess123456", "discord12345"},
	} {
		for _, password := range passwords {
			err := checkStrength(password, "Zoë Quixwell")
			if !strings.Contains(fmt.Sprint(err), reason) {
				t.Errorf("%.20q: got %v, want %q", password, err, reason)
			}
		}
	}
	for _, password := range []string{
		"purple tiger lamp", "kT9#vq2LxW0p", "我的密码是一只蓝色的大象啊", "синий слон ест чай", "quixwell eats nine lamps",
	} {
		if err := checkStrength(password, "Zoë Quixwell"); err != nil {
			t.Errorf("%q: %v", password, err)
		}
	}
}

func BenchmarkStrength(b *testing.B) {
	// Each of these symbols can stand for a letter, and zxcvbn tries every reading.
	slowest := strings.Repeat("4@8({[<3691!|70$5+%2", 12)
	for name, password := range map[string]string{"usual": password, "slowest": slowest} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_ = checkStrength(password, "ada")
			}
		})
	}
}
