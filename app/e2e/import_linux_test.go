package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/class/roster"
	"recess/internal/textfile"
)

// BenchmarkImport has a TA import the longest class list, save it, and import it again. The times run from the
// command to its reply, with the download. The memory is how far the first preview raises the process's peak.
func BenchmarkImport(b *testing.B) {
	for _, file := range []bot.File{
		{Name: "20-grades.csv", Data: csvOf(b, gradebookRows(20))},
		{Name: "20-grades.xlsx", Data: workbookOf(b, gradebookRows(20))},
		{Name: "220-grades.csv", Data: csvOf(b, gradebookRows(220))}, // nearly the largest file that is taken
	} {
		b.Run(file.Name, func(b *testing.B) {
			l := newLecture(b, 1)
			ta := l.student(0)
			ta.User.Permissions = sandbox.TA
			preview := func() error { return ta.noteOutcome(ta.Run(b.Context(), "/class import", file)) }
			measure := func(metric, wanted string, act func() error) {
				start := time.Now()
				must(b, act())
				b.ReportMetric(time.Since(start).Seconds()*1e3, metric)
				if !strings.Contains(ta.view.Text(), wanted) {
					b.Fatalf("want %q in:\n%s", wanted, ta.view.Text())
				}
			}
			idle := l.peakMiB()
			measure("preview-ms", "5,000 students", preview)
			b.ReportMetric(l.peakMiB()-idle, "added-MiB")
			measure("save-ms", "Saved", func() error { return ta.press(b.Context(), "Save") })
			measure("again-ms", "No changes", preview)
			b.ReportMetric(0, "ns/op") // that would count the start of the process
		})
	}
}

// gradebookRows is a gradebook in Canvas's layout.
func gradebookRows(grades int) [][]string {
	rows := [][]string{{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}}
	for n := range roster.MaxStudents {
		rows = append(rows, []string{
			fmt.Sprintf("Núñez%c%c, Zoë%c", 'a'+n%26, 'a'+n/26%26, 'a'+n/676), fmt.Sprint(70_000 + n),
			fmt.Sprint(20_410_000 + n), fmt.Sprint("s", n, "@uni.example"), fmt.Sprint("Lab ", n%12),
		})
	}
	for grade := range grades {
		rows[0] = append(rows[0], fmt.Sprint("Quiz ", grade))
		for n := 1; n < len(rows); n++ {
			rows[n] = append(rows[n], fmt.Sprint(float64(n*grade%41)/4))
		}
	}
	return rows
}

func csvOf(b *testing.B, rows [][]string) []byte {
	data, err := textfile.CSV(rows)
	must(b, err)
	return data
}

func workbookOf(b *testing.B, rows [][]string) []byte {
	book := excelize.NewFile()
	for i, row := range rows {
		must(b, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	data, err := book.WriteToBuffer()
	must(b, err)
	return data.Bytes()
}
