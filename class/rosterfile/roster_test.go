package rosterfile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"recess/class/rosterfile"
	"recess/internal/names"
	"recess/internal/textfile"
)

const maxNames = 1024

// describe writes the names, then the columns, then the lines that were skipped.
func describe(r rosterfile.Roster, err error) string {
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, entry := range r.Entries {
		all = append(all, entry.Name)
	}
	return fmt.Sprint(strings.Join(all, "|"), " ", r.Columns, " ", r.Skipped)
}

// example is a file, and what describe should say of it. For a refused file, want is a part of the message.
type example struct{ file, want string }

func readableFiles() []example {
	return []example{
		{"Ada\nBob", "Ada|Bob [] []"},
		{"\n Ada  King \n\n\u00a0\nZoe\u0308", "Ada King|Zoë [] []"},
		{"Lovelace, Ada\n\"Turing, Alan\"\n", "Lovelace, Ada|Turing, Alan [] []"},
		{"Smith, John 2", "Smith, John 2 [] []"},
		{"Ada,,\n,,\nBob,,", "Ada|Bob [] []"},
		{"Ada;\nTuring, Alan;", "Ada|Turing, Alan [] []"},
		{"Ada\t\nTuring, Alan", "Ada|Turing, Alan [] []"},
		{"Ada\n;;\nBob", "Ada|Bob [] []"},
		{"sep=;\nAda\nBob", "Ada|Bob [] []"},
		{"```csv\nName\nAda\n```", "Ada [Name] []"},
		{"__init__\n@everyone\n=1+1\n<b>\n李雷", "__init__|@everyone|=1+1|<b>|李雷 [] []"},

		{"Dwayne \"The Rock\" J\n\"Ace\" Ventura\nBob", "Dwayne \"The Rock\" J|\"Ace\" Ventura|Bob [] []"},
		{"\"Turing, Alan\" \nBob", "Turing, Alan|Bob [] []"},
		{"Name,ID\n\"Turing, Alan\" ,1\nBob,2", "Turing, Alan|Bob [Name] []"},
		{"Spring cup\n\nPLAYERS\nLovelace, Ada\nBob", "Lovelace, Ada|Bob [PLAYERS] [1]"},
		{"Name\nAda\nPlayer\nTeam", "Ada|Player|Team [Name] []"},
		{"id;NAME\n1;Lovelace, Ada\n2;Bob", "Lovelace, Ada|Bob [NAME] []"},
		{"id\tnote\tteam\n1\t\tRed, Blue; Green\n\t\tBob", "Red, Blue; Green|Bob [team] []"},
		{"ID, Name\n1, \"Turing, Alan\"", "Turing, Alan [Name] []"},
		{"Players\nTeam,Red\n\nEmail,Name\na@b,Ada", "Ada [Name] [1 2]"},
		{"Name,Role\nAda,Student\nBob,Student", "Ada|Bob [Name] []"},
		{"Name,Role,,\nAda,x,,late\nName,Role\nBob", "Ada|Bob [Name] [3]"},
		{"Name,Note\nAda,\"two\nlines\"\n,x\nTotal,2", "Ada [Name] [4 5]"},
		{"last_name,First Name\nKing,Ada\nMadonna,", "Ada King|Madonna [First Name last_name] []"},
		{"Name;Surname\nAda;King", "Ada King [Name Surname] []"},
		{"First,Last,Full name\nAda,King,Ada A King", "Ada A King [Full name] []"},
		{"Seed;Player\n10;Ada\n;Bob\n2,0;Cy\n#1;Di\n;Ed", "Di|Cy|Ada|Bob|Ed [Player] []"},

		{"Display Name,Role\nAda,Student\nAlan,Teacher", "Ada|Alan [Display Name] []"},
		{"Name (Last, First)\nLovelace, Ada", "Lovelace, Ada [Name (Last, First)] []"},
		{"\"Last, First\"\n\"Lovelace, Ada\"", "Lovelace, Ada [Last, First] []"},
		{"Last, First\nLovelace, Ada", "Ada Lovelace [First Last] []"},
		{"Student list\nName\nAda", "Ada [Name] [1]"},
		{"Name:,Cup\nDate:,Monday\n\nPlayer,Rating\nAda,1500", "Ada [Player] [1 2]"},
		{"Last Name,Preferred First Name\nKing,Ada", "Ada King [Preferred First Name Last Name] []"},
		{"First,Last,Preferred name\nAda,King,", "Ada King [First Last] []"},
		{"Name,Score\nAda,1\nAverage,1\nTotal students: 1,", "Ada [Name] [3 4]"},
		{"Name,Seed (1 = best)\nAda,2\nAlan, 1", "Alan|Ada [Name] []"},

		{
			"Student,ID,Quiz\n,,Manual Posting\n    Points Possible,,10\n\"King, Ada\",1,9\n\"Student, Test\",2,",
			"King, Ada [Student] [2 3 5]",
		},
	}
}

func refusedFiles() []example {
	return []example{
		{"", "it has no names"},
		{"Name,Seed\n,\n", "it has no names"},
		{"PK\x03\x04rest", "Save it as CSV"},
		{"\xd0\xcf\x11\xe0rest", "Save it as CSV"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"},
		{"%PDF-1.7", "not a text file"},
		{"A\x00d\x00a\x00", "UTF-16 with no byte order mark. Save it as CSV UTF-8"},
		{"Ada\nBob\n\nADA ", "line 4: “ADA” is on line 1 too"},
		{"Title\nName,Team\nAda,Red", "line 2: the columns “Name” and “Team” could each"},
		{"Name,name\nAda,Bob", "line 1: the columns"},
		{"Name,Seed,Seed\nAda,1,2", "line 1: there is more than one Seed"},
		{"Name,Seed\nAda,1\nBob,1", "line 3: seed 1 is on line 2 too"},
		{"Name,Seed\nAda,top", "line 2: the seed “top”"},
		{"Name,Seed\nAda,0", "line 2: the seed “0”"},
		{"Name,Seed\nAda,1.5", "line 2: the seed “1.5”"},
		{"Name;Seed\nAda;1,000", "line 2: the seed “1,000”"},
		{"Name,ID\nAda,1\nTuring, Alan,2", "line 3: it has 3 cells, and the header has 2"},
		{"Ada,1\nBob,2", "line 1: it has 2 cells, and no heading"},
		{"Ada\nBob, bob@example.edu", "line 2: it has 2 cells"},
		{"Ada, 1", "line 1: it has 2 cells"},
		{"Ada, s1234", "line 1: it has 2 cells"},
		{"Ada\nAlan\nTeam\nGrace", "line 3: “Team” could be a header or an entrant"},
		{"Nom,Role\nAda,Student\nAlan,Teacher", "line 2: “Ada,Student” could be a header"},
		{"A\nName,ID\nAda,1\n\nB\nName,ID\nAlan,2", "line 5: “B” could be a title"},
		{"Name,Email,Notes\nLovelace, Ada,a@b", "line 2: the name may go on after “Lovelace”"},
		{"Sortable name,Team\nAda,Red", "line 1: the columns"},
		{"Name,ID\n" + strings.Repeat(",1\n", 2000), "line 1026: over 1,024 rows have no name"},
		{"Ada, Bob, Cy", "line 1: it has 3 cells"},
		{"Nom;Courriel\nAda;a", "line 1: it has 2 cells"},
		{"Name,Note\nAda,\"oops\nBob,x\nCy,y", "line 2: a quotation mark opens here"},
		{"Ada\n\"Bob\nCy\"\nDi", "line 2: “Bob Cy” runs over more than one line"},
		{"A\nB\nC\nD\nPlayer\nE", "line 5: “Player” could be a header or an entrant"},
		{"\ufeffAda\nZo\xeb", "line 2: “Zo�” has a character that was lost"},
		{"Ada\nB\u202eob", "line 2: “B ob” won't do"},
		{strings.Repeat("x", 81), "at most 80 characters"},
		{strings.Repeat("\n", 1<<20) + "Ada\n", "over the limit of 1 MiB"},
	}
}

func TestFilesAreReadAsTheyWereMeant(t *testing.T) {
	for _, e := range readableFiles() {
		if got := describe(rosterfile.Read([]byte(e.file), maxNames)); got != e.want {
			t.Errorf("%q:\n got %s\nwant %s", e.file, got, e.want)
		}
	}
}

func TestARefusalNamesTheLineAndTheCause(t *testing.T) {
	for _, e := range refusedFiles() {
		r, err := rosterfile.Read([]byte(e.file), maxNames)
		if len(r.Entries) > 0 || !strings.Contains(fmt.Sprint(err), e.want) {
			t.Errorf("%.60q:\n got %s\nwant %s", e.file, describe(r, err), e.want)
		}
	}
}

func TestEncodingsLineEndsAndSeparatorsMakeNoDifference(t *testing.T) {
	const file = "Étudiants|\n\nSeed|Name\n2|\"Müller, Zoë\"\n|\n1|O’Brien\n"
	for _, savedAs := range []encoding.Encoding{
		unicode.UTF8,
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		charmap.Windows1252,
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, separator := range []string{",", ";", "\t"} {
				text := strings.NewReplacer("\n", lineEnd, "|", separator).Replace(file)
				data, err := savedAs.NewEncoder().Bytes([]byte(text))
				if err != nil {
					t.Fatal(err)
				}
				if got := describe(rosterfile.Read(data, maxNames)); got != "O’Brien|Müller, Zoë [Name] [1]" {
					t.Errorf("%v with %q and %q: %s", savedAs, lineEnd, separator, got)
				}
			}
		}
	}
}

func TestTypedNamesStandAsTheyAre(t *testing.T) {
	for text, want := range map[string]string{
		"Name\r\n\r\n\"a, b; c\"": `Name|"a, b; c" [] []`,
		"A\nB\nC":                 "line 3: that makes more than 2 names, which is the limit",
	} {
		if got := describe(rosterfile.ReadTyped(text, 2)); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

// FuzzRead checks that any file is refused by line, or else gives distinct, clean names.
// Those names must read the same when they are written to a tidy file.
func FuzzRead(f *testing.F) {
	for _, e := range append(readableFiles(), refusedFiles()...) {
		f.Add([]byte(e.file[:min(len(e.file), 200)]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := rosterfile.Read(data, maxNames)
		if err != nil {
			refusal, ok := errors.AsType[*textfile.Error](err)
			if !ok || refusal.Line > len(data) || len(refusal.Reason) > 1500 {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		var tidyFile strings.Builder
		tidyFile.WriteString("Name\n")
		seen := map[string]bool{}
		for _, entry := range r.Entries {
			clean, err := names.CleanFull(entry.Name)
			if err != nil {
				t.Fatalf("entered %q: %v", entry.Name, err)
			}
			if clean != entry.Name || seen[names.Key(clean)] {
				t.Fatalf("entered %q", entry.Name)
			}
			seen[names.Key(clean)] = true
			tidyFile.WriteString(`"` + strings.ReplaceAll(entry.Name, `"`, `""`) + "\"\n")
		}
		got := describe(rosterfile.Read([]byte(tidyFile.String()), maxNames))
		want := describe(rosterfile.Roster{Entries: r.Entries, Columns: []string{"Name"}}, nil)
		if got != want {
			t.Fatalf("%q:\n got %s\nwant %s", tidyFile.String(), got, want)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	var gradebook strings.Builder
	gradebook.WriteString("Student" + strings.Repeat(",Quiz", 180) + "\n")
	for i := range maxNames {
		fmt.Fprintf(&gradebook, "\"Student, Number %d\"%s\n", i, strings.Repeat(",9.50", 180))
	}
	for name, file := range map[string]string{
		"gradebook":    gradebook.String(),
		"empty-rows":   strings.Repeat(",\n", rosterfile.MaxBytes/2),
		"one-wide-row": strings.Repeat("a,", rosterfile.MaxBytes/2),
		"stray-quotes": "Name,ID\n" + strings.Repeat(",a\"\n", rosterfile.MaxBytes/4-2),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = rosterfile.Read([]byte(file), maxNames)
			}
		})
	}
}
