package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/class/roster"
	"recess/internal/names"
	"recess/internal/proptest"
)

// person reads "Ada King;Section=A;SID=1;Email=a@b". The heading CID stands for Canvas's own "ID".
func person(text string) roster.Person {
	fields := strings.Split(text, ";")
	p := roster.Person{Name: fields[0]}
	for _, field := range fields[1:] {
		heading, value, _ := strings.Cut(field, "=")
		identifier := roster.Identifier{Kind: roster.StudentID, Heading: heading, Value: value}
		switch heading {
		case "Section":
			p.Section = value
			continue
		case "Email":
			identifier.Kind = roster.Email
		case "CID":
			identifier.Kind, identifier.Heading = roster.GradebookID, "ID"
		}
		p.Identifiers = append(p.Identifiers, identifier)
	}
	return p
}

// listOf makes a list of people separated by |. A star marks a student who is linked.
func listOf(text string) (list roster.List) {
	for i, one := range strings.Split(text, "|") {
		student := roster.Student{Person: person(strings.TrimPrefix(one, "*")), Number: i + 1}
		if strings.HasPrefix(one, "*") {
			student.UserID = fmt.Sprint("user", i+1)
		}
		list = append(list, student)
	}
	return list
}

func peopleOf(list roster.List) (people []roster.Person) {
	for _, student := range list {
		people = append(people, student.Person)
	}
	return people
}

func describe(changes roster.Changes) string {
	var all []string
	for _, person := range changes.New {
		all = append(all, "new "+person.Name)
	}
	for _, change := range changes.Changed {
		after := change.After
		all = append(all, fmt.Sprint(after.Number, " is ", after.Name, " ", after.Value(roster.StudentID)))
	}
	for _, student := range changes.Missing {
		all = append(all, fmt.Sprint("missing ", student.Number))
	}
	return strings.Join(all, ", ")
}

func TestAnImportFindsEachStudentAndNeverTheWrongOne(t *testing.T) {
	for _, test := range []struct{ why, list, file, want string }{
		{"a new name", "Ada King;SID=4121", "Bea Lovelace;SID=4121", "1 is Bea Lovelace 4121"},
		{"another section's row numbers", "*Ada King;ID=1", "Ben Ng;ID=1", "new Ben Ng, missing 1"},
		{"a row put in", "Ada King;ID=1|*Li Bo;ID=2", "Ada King;ID=1|Ben Ng;ID=2|Li Bo;ID=3",
			"new Ben Ng, 2 is Li Bo 3"},
		{"swapped IDs", "*Ada King;SID=4121|Li Bo;SID=4122", "Ada King;SID=4122|Li Bo;SID=4121",
			"1 is Ada King 4122, 2 is Li Bo 4121"},
		{"a word for no ID", "*Li Bo;SID=awaited", "Cy Dee;SID=awaited", "new Cy Dee, missing 1"},
		{"a namesake's email", "*Jun Park;Email=a@b", "Jun Park;Email=c@d", "new Jun Park, missing 1"},
		{"a namesake's ID under another heading", "*Jun Park;SID=1", "Jun Park;No=2", "new Jun Park, missing 1"},
		{"one new email in a class", "A;Email=a@b|B;Email=b@b|Li Bo;Email=c@b",
			"A;Email=a@b|B;Email=b@b|Li Bo;Email=d@b", "3 is Li Bo "},
		{"dropped zeros", "Ada King;SID=0012", "Ada King;SID=12", ""},
		{"IDs that differ by a zero", "Ada King;SID=012|Li Bo;SID=12", "Li Bo;SID=12|Ada King;SID=012", ""},
		{"a corrected ID", "Ada King;SID=1;Email=a@b", "Ada King;SID=2;Email=A@b", "1 is Ada King 2"},
		{"a namesake", "*Jun Park;SID=1", "Jun Park;SID=2", "new Jun Park, missing 1"},
		{"a reused email", "*Ada King;SID=1;Email=a@b", "Li Bo;SID=2;Email=a@b", "new Li Bo, missing 1"},
		{"the first IDs", "*Zoe King", "Zoë King;SID=1", "1 is Zoë King 1"},
		{"only names this time", "Ada King;SID=1;Section=A", "Ada King", ""},
		{"another system's numbers", "Ada King;SID=1|Li Bo;SID=2", "Ada King;No=2|Li Bo;No=1",
			"1 is Ada King 2, 2 is Li Bo 1"},
		{"Canvas's own number", "Ada King;SID=1;CID=2", "Li Bo;ID=2", "new Li Bo, missing 1"},
		{"namesakes in another order", "*Jun Park;SID=1|Jun Park;SID=2", "Jun Park;SID=2|Jun Park;SID=1", ""},
		{"namesakes by section", "Jun Park;Section=A|*Jun Park;Section=B", "Jun Park;Section=B;SID=7",
			"2 is Jun Park 7, missing 1"},
		{"namesakes alike", "Jun Park|*Jun Park", "Jun Park", "missing 1"},
		{"an ID that may not be the linked namesake's", "*Jun Park|Jun Park", "Jun Park;SID=1|Jun Park;SID=2",
			"new Jun Park, 2 is Jun Park 1, missing 1"},
	} {
		if got := describe(roster.Merge(listOf(test.list), peopleOf(listOf(test.file)))); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.why, got, test.want)
		}
	}
}

// drawPeople draws a file from few names and IDs, so that they often clash. No ID is in it twice.
func drawPeople(t *rapid.T, label string) (people []roster.Person) {
	for _, id := range rapid.SliceOfDistinct(rapid.IntRange(1, 8), rapid.ID).Draw(t, label) {
		text := rapid.SampledFrom([]string{"Ada King", "Jun Park", "Zoe Bo", "Zoë Bo"}).Draw(t, "name")
		if rapid.Bool().Draw(t, "has an ID") {
			text += fmt.Sprint(";SID=", 4120+id)
		}
		people = append(people, person(text))
	}
	return people
}

func TestAnImportKeepsEveryStudentWithTheirMemberAndTheirNameOrID(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		list := roster.Merge(nil, drawPeople(t, "first")).Result()
		for i := range list {
			list[i].UserID = rapid.SampledFrom([]string{"", fmt.Sprint("user", i)}).Draw(t, "member")
		}
		people := drawPeople(t, "second")
		changes := roster.Merge(list, people)
		merged := changes.Result()
		if len(merged) != len(people)+len(changes.Missing) {
			t.Fatalf("%d people and %d missing became %d", len(people), len(changes.Missing), len(merged))
		}
		for _, before := range list {
			after, _ := merged.WithNumber(before.Number)
			isSamePerson := names.Fold(after.Name) == names.Fold(before.Name) ||
				after.Value(roster.StudentID) == before.Value(roster.StudentID)
			if after.UserID != before.UserID || !isSamePerson {
				t.Fatalf("%+v became %+v", before, after)
			}
		}
		if again := roster.Merge(merged, people); len(again.New) > 0 {
			t.Fatalf("the same file again adds %+v", again.New)
		}
	})
}

func TestAStudentInSeveralSectionsIsInEach(t *testing.T) {
	list := listOf("A;Section=Art and Design 1|B;Section=Art and Design 1 and Art and Design 12|C;Section=Evening|D")
	if got := fmt.Sprintf("%q", list.Sections()); got != `["Art and Design 1" "Art and Design 12" "Evening"]` {
		t.Error(got)
	}
	for typed, wanted := range map[string]int{"": 4, "art and design 1": 2, "12": 1, "evening": 1} {
		if found, err := list.InSection(typed); len(found) != wanted {
			t.Errorf("%q has %d students, want %d: %v", typed, len(found), wanted, err)
		}
	}
}
