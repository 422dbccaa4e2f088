package rosterfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"recess/class/rosterfile"
	"recess/internal/names"
	"recess/internal/textfile"
)

func encode(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestUnicodeLineEndsAndSeparatorsMakeNoDifference(t *testing.T) {
	const file = "Étudiants¦\n\nID¦Name\n412001¦\"Müller, Zoë\"\n¦\n412002¦O’Brien\n"
	for _, savedAs := range []encoding.Encoding{
		unicode.UTF8,
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, separator := range []string{",", ";", "\t", "|"} {
				data := encode(t, savedAs, strings.NewReplacer("\n", lineEnd, "¦", separator).Replace(file))
				checkExamples(t, forClass(), []example{{data, "Zoë Müller/412001|O’Brien/412002 -1"}})
			}
		}
	}
}

func TestAFileThatIsNotUnicodeWaitsForItsEncodingToBePicked(t *testing.T) {
	for _, test := range []struct {
		label, name string
		savedAs     encoding.Encoding
	}{
		{"Western", "Søren Núñez", charmap.Windows1252},
		{"Central European", "Łucja Dvořák", charmap.Windows1250},
		{"Cyrillic", "Ольга Петрова", charmap.Windows1251},
		{"Chinese", "王小明", simplifiedchinese.GBK},
		{"Japanese", "山田 ポール", japanese.ShiftJIS}, // the second byte of ポ is a |
		{"Korean", "김민준", korean.EUCKR},
	} {
		// The one name that shows the encoding is far down the file.
		var text strings.Builder
		for i := range 200 {
			fmt.Fprintf(&text, "Ada King,%d\r\n", 412000+i)
		}
		file := encode(t, test.savedAs, "Name,ID\r\n"+text.String()+test.name+",413000\r\n")
		asking, err := read(file, forClass(), rosterfile.Choices{})
		if err != nil {
			t.Fatal(err)
		}
		i := slices.IndexFunc(asking.Encodings, func(s rosterfile.Sample) bool { return s.Label == test.label })
		if asking.Question != rosterfile.WhichEncoding || asking.Encodings[i].Name != test.name {
			t.Errorf("%s: question %d, with %+v", test.label, asking.Question, asking.Encodings)
		}
		got := describe(read(file, forClass(), rosterfile.Choices{SavedAs: asking.Encodings[i].Encoding}))
		if !strings.HasSuffix(got, "|"+test.name+"/413000") {
			t.Errorf("%s: got …%s", test.label, got[max(len(got)-60, 0):])
		}
	}
}

// zipOf makes an archive of names and contents in turn.
func zipOf(t *testing.T, entries ...string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for entry := range slices.Chunk(entries, 2) {
		file, err := archive.Create(entry[0])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := file.Write([]byte(entry[1])); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestARefusalNamesTheCause(t *testing.T) {
	const page = "<html><body><table><tr><td>Ada King</td></tr></table></body></html>"
	for _, e := range []example{
		{"", "it has no names"},
		{"Name,Seed\n,\n", "it has no names"},
		{`{\rtf1\ansi Ada King\par}`, "rich text (RTF). Save it as plain text"},
		{page, "a web page (HTML)"},
		{"\r\n<TABLE border=1>\r\n<TR><TD>Ad\xe9</TD></TR></TABLE>", "a web page (HTML)"},
		{encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), page), "a web page (HTML)"},
		{`<?xml version="1.0"?><Workbook><Worksheet><Table><Row/></Table></Worksheet></Workbook>`, "it is XML"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 600), "an old Excel file (.xls)"},
		{"%PDF-1.7\n1 0 obj\n", "it is a PDF"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "it is a picture"},
		{"\xff\xd8\xff\xe0\x00\x10JFIF\x00", "it is a picture"},
		{"A\x00d\x00a\x00", "UTF-16 with no byte order mark. Save it as CSV UTF-8"},
		{zipOf(t, "[Content_Types].xml", "<Types/>", "word/document.xml", "<w/>"), "a word processor's document"},
		{zipOf(t, "Index/Document.iwa", "x"), "a zip archive or a program's own format"},
		{zipOf(t, "xl/worksheets/sheet1.xml", strings.Repeat(" ", 50<<20+1)), "unpacks to over the limit of 50 MiB"},
		{"PK\x03\x04rest", "a damaged workbook"},
		{"Name,Note\nAda,\"oops\nBob,x\nCy,y", "line 2: a quotation mark opens here"},
		{"Name,Seed,Seed\nAda,1,2", "line 1: there is more than one Seed"},
		{"Name,Seed\nAda,1\nBob,1", "line 3: seed 1 is on line 2 too"},
		{"Name,Seed\nAda,top", "line 2: the seed “top”"},
		{"Name,Seed\nAda,0", "line 2: the seed “0”"},
		{"Name,Seed\nAda,1.5", "line 2: the seed “1.5”"},
		{"Name;Seed\nAda;1,000", "line 2: the seed “1,000”"},
		{strings.Repeat("Ada\n", 1025), "line 1025: that makes more than 1,024 names"},
		{strings.Repeat("Ada\n", 20_000), "over 15,000 rows"},
		{"Name,ID\n" + strings.Repeat(",1\n", 20_000), "over 15,000 rows"},
		{strings.Repeat("a,", 1<<20), "line 1: that line is over the limit"},
		{strings.Repeat("\n", rosterfile.MaxBytes) + "Ada", "over the limit of 5 MiB"},
	} {
		_, err := read(e.file, forContest(), rosterfile.Choices{})
		if !errors.As(err, new(*textfile.Error)) || !strings.Contains(err.Error(), e.want) {
			t.Errorf("%.60q:\n got %v\nwant %s", e.file, err, e.want)
		}
	}
}

// FuzzRead checks that any file is refused for a reason, or else gives clean names with no email in them.
func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(courseSiteExports(), tablesOfAnyLayout(), typedLists(), contestLists()) {
		f.Add([]byte(e.file), true, uint8(0))
		f.Add([]byte(e.file), false, uint8(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, isForContest bool, choice uint8) {
		purpose := rosterfile.Purpose{MaxNames: 1024, IsForContest: isForContest}
		choices := rosterfile.Choices{
			SavedAs: rosterfile.Encoding(choice % 7), Name: rosterfile.ColumnNumber(choice / 7),
		}
		reading, err := read(string(data), purpose, choices)
		if err != nil {
			if !errors.As(err, new(*textfile.Error)) {
				t.Fatalf("failed with %#v", err)
			}
			return
		}
		for _, entry := range reading.Entries {
			clean, err := names.CleanFull(entry.Name)
			if err != nil {
				t.Fatalf("read %q: %v", entry.Name, err)
			}
			if clean != entry.Name || strings.Contains(clean, "k@uni.example") {
				t.Fatalf("read %q", entry.Name)
			}
		}
	})
}
