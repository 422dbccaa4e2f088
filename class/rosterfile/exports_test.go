package rosterfile_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"recess/class/roster"
	"recess/class/rosterfile"
)

const canvasGradebook = `Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Essay (411),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,,20.00,(read only)
"King, Ada",7001,0412001,ak@uni.example,int-1,CS 1-A,17.25,86.25
"de la Cruz, José",7002,0412002,jc@uni.example,int-2,CS 1-B,11.50,57.50
"Student, Test",7999,,5d41402abc4b2a76b9719d911017c592,,CS 1-A and CS 1-B,,
`

func courseSiteExports() []example {
	const ada, jose = "Ada King/0412001/ak@uni.example", "José Cruz/0412002/jc@uni.example"
	return []example{
		{canvasGradebook, ada + "/CS 1-A|José de la Cruz/0412002/jc@uni.example/CS 1-B -2 -3 -6"},
		{ // Canvas, for a TA who may not see SIS IDs
			lines("LastName,FirstName,ID,SIS Login ID,Section",
				"Points Possible,,,,", "King,Ada,7001,ak@uni.example,A"),
			"Ada King/ak@uni.example/A -2",
		},
		{
			lines(`"First name",Surname,"ID number",Institution,"Email address","Last downloaded from this course"`,
				"Ada,King,0412001,,ak@uni.example,1767000000", "José,Cruz,0412002,,jc@uni.example,1767000000"),
			ada + "|" + jose,
		},
		{lines("Student Name,Student ID,Student SIS ID,Email", "Ada King,7001,0412001,ak@uni.example"), ada},
		{lines("Étudiant;ID;ID d’utilisateur SIS;ID de connexion SIS", "King, Ada;7001;0412001;ak@uni.example"), ada},
		{lines("Vorname,Nachname,Gruppen", "Ada,King,Keine Gruppen", "Gruppendurchschnitt,,"), "Ada King -3"},
		{lines("ID,Heure de début,Nom,Nom2,Prénom", "1,9:00,,King,Ada"), "Ada King"},
		{ // Moodle with no ID numbers
			lines("First name,Last name,ID number,Email address,Groups", "Ada,King,,ak@uni.example,Lab 1"),
			"Ada King/ak@uni.example/Lab 1",
		},
		{
			lines("Prénom;Nom de famille;Numéro d’identification;Adresse de courriel",
				"Ada;King;0412001;ak@uni.example"),
			ada,
		},
		{lines("Vorname;Nachname;ID-Nummer;E-Mail-Adresse", "Ada;King;0412001;ak@uni.example"), ada},
		{lines("Nombre,Apellido(s),Número de ID,Dirección de correo", "José,Cruz,0412002,jc@uni.example"), jose},
		{lines("Apellido paterno,Apellido materno,Nombres,Matrícula", "Cruz,Ruiz,José,412002"),
			"José Cruz Ruiz/412002"},
		{
			lines("Last Name\tFirst Name\tUsername\tStudent ID\tAvailability",
				"King\tAda\tak1\t0412001\tYes", "Tutor_PreviewUser\tTom\ttt_previewuser\t\tYes"),
			"Ada King/0412001 -3",
		},
		{
			lines("OrgDefinedId,Last Name,First Name,Email,End-of-Line Indicator",
				"#0412001,King,Ada,ak@uni.example,#", "#0412009,King,Ada,ak2@uni.example,#"),
			ada + "|Ada King/0412009/ak2@uni.example",
		},
		{
			lines("Last Name,First Name,Email Address,Essay", "Date,,,1 May", "Points,,,20", "Class average,,,14",
				"King,Ada,ak@uni.example,17", "Points,Dee,dp@uni.example,12"),
			"Ada King/ak@uni.example|Dee Points/dp@uni.example -2 -3 -4",
		},
		{
			lines("Name,SID,Email,Role", "Tom Tutor,,tt@uni.example,TA", "Ada King,0412001,ak@uni.example,Student",
				"Pat Prof,9,pp@uni.example,Non-editing teacher", "José Cruz,0412002,jc@uni.example,"),
			ada + "|" + jose + " -2 -4",
		},
		{
			lines("identifier,github_username,github_id,name", "Ada King,countess,88001122,the enchantress"),
			"Ada King",
		},
		{ // GitHub Classroom, with emails for identifiers
			lines("identifier,github_username,github_id,name", "ak@uni.example,countess,88001122,the enchantress"),
			"ASKS name",
		},
		{ // Microsoft Forms, whose ID counts the responses
			lines("ID,Start time,Completion time,Email,Name,What is your student number?",
				"1,1/5/26 9:00,1/5/26 9:01,ak@uni.example,Ada King,0412001",
				"2,1/5/26 9:02,1/5/26 9:03,ak@uni.example,Ada King,0412001"),
			ada + " -3",
		},
		{
			lines("ID,Start time,Completion time,Email,Name,Please enter your full name:",
				"1,1/5/26 9:00,1/5/26 9:01,anonymous,,Ada King", "2,1/5/26 9:02,1/5/26 9:03,anonymous,,José Cruz"),
			"Ada King|José Cruz",
		},
		{
			lines("Office of the Registrar", "Course:,CS 1", "Section,All", "",
				"No.,Student #,Student Name,Major,Status,Section",
				`1,0412001,"King, Ada, Jr.",Maths,Enrolled,Lecture 1`,
				`2,0412001,"King, Ada, Jr.",Maths,Enrolled,Lab 2`, `3,0412002,"Cruz, José",Art,Dropped,Lecture 1`,
				`4,0412003,"Bo, Li",Art,Enrolled,Lecture 1`, ",,Total students: 2", "Printed 5 January 2026"),
			"Ada King, Jr./0412001/Lecture 1 and Lab 2|Li Bo/0412003/Lecture 1 -1 -2 -3 -7 -8 -10 -11",
		},
	}
}

func TestACourseSitesExportIsReadAsItIs(t *testing.T) {
	checkExamples(t, forClass(), courseSiteExports())
}

func TestOnlyTheIdentifiersAreKeptAndEachWithItsHeading(t *testing.T) {
	reading, err := read(canvasGradebook, forClass(), rosterfile.Choices{})
	if err != nil {
		t.Fatal(err)
	}
	want := roster.Person{Name: "Ada King", Section: "CS 1-A", Identifiers: []roster.Identifier{
		{Kind: roster.StudentID, Heading: "SIS User ID", Value: "0412001"},
		{Kind: roster.Login, Heading: "SIS Login ID", Value: "ak@uni.example"},
		{Kind: roster.GradebookID, Heading: "ID", Value: "7001"},
		{Kind: roster.GradebookID, Heading: "Integration ID", Value: "int-1"},
	}}
	if diff := cmp.Diff(want, reading.Entries[0].Person); diff != "" {
		t.Error(diff)
	}
	wantSkipped := []rosterfile.Skip{
		{Line: 2, Reason: "no name"},
		{Line: 3, Text: "Points Possible", Reason: "a gradebook's own row"},
		{Line: 6, Text: "Test Student", Reason: "a test student"},
	}
	if diff := cmp.Diff(wantSkipped, reading.Skipped); diff != "" {
		t.Error(diff)
	}
}

func tablesOfAnyLayout() []example {
	const both = "Ada King/412001/ak@uni.example|Li Bo/412002/lb@uni.example"
	return []example{
		{lines("Nom,Prénom,Équipe", "King,Ada,Rouge"), "Ada King"},
		{lines("Name;Vorname", "King;Ada"), "Ada King"},
		{lines("Name;Surname", "Ada;King"), "Ada King"},
		{lines("Name,First name", "Ada King,Ada"), "Ada King"},
		{lines("First,Last,Full name", "Ada,King,Ada A King"), "Ada A King"},
		{lines("Last Name,Preferred First Name", "King,Ada"), "Ada King"},
		{lines("Student,Name", "412001,Ada King"), "Ada King/412001 DOUBTS"},
		{lines("Last, First", "King, Ada"), "Ada King"},
		{lines("First name,ID", "Ada,412001"), "Ada/412001 DOUBTS"},
		{lines("Student,ID,Quiz 1,Quiz 2,Final Score"), "it has no names"},
		{lines("ID,Name", "1,Ada King", "2,Li Bo"), "Ada King|Li Bo"},
		{lines("Name,Student ID", "Ada King (4120),4120"), "Ada King/4120"},
		{lines("Course,CS 1", "Name,Essay", "Ada King,17"), "Ada King -1"},
		{lines("Name,Team", "Ada King,Red"), "Ada King"},
		{lines("Name,Phone", "Ada King,5550100123"), "Ada King"},
		{lines("Name,Due", "Ada King,2026-01-05", "Li Bo,2026-01-06"), "Ada King|Li Bo"},
		{lines("Name,ID", `Ada King,="00412"`, "Li Bo,412002.0", "Cy Dee,N/A"),
			"Ada King/00412|Li Bo/412002|Cy Dee DOUBTS"},

		{lines("sep=^", "Name^ID^Email", "Ada King^412001^ak@uni.example", "Li Bo^412002^lb@uni.example"), both},
		{
			lines("| **Name** | ID | Email |", "|:--|--:|---|", "| **Ada King** | `412001` | <ak@uni.example> |",
				"| Li Bo | 412002 | [mail](mailto:lb@uni.example) |"),
			both,
		},
		{lines("| Name |", "| --- |", "| Ada King |", "| Li Bo |"), "Ada King|Li Bo"},
		{lines("Name | ID", "--- | ---", "Ada King | 412001"), "Ada King/412001"},
		{
			lines("Name        Student ID   Email            Section",
				"----------  ----------   -----            -------",
				"Ada King    412001       ak@uni.example   A", "Li Bo                    lb@uni.example   B"),
			"Ada King/412001/ak@uni.example/A|Li Bo/lb@uni.example/B",
		},
		{lines("Ada King    412001   ak@uni.example", "Li Bo       412002   lb@uni.example"), both + " DOUBTS"},

		// Headings that the reader does not know, or none.
		{
			lines("Numero;Opiskelija;Posti;Ryhmä",
				"412001;Ada King;ak@uni.example;H1", "412002;Li Bo;lb@uni.example;H1"),
			both + " DOUBTS",
		},
		{lines("Ada King,412001,ak@uni.example", "Li Bo,412002,lb@uni.example"), both + " DOUBTS"},
		{lines("Sukunimi;Etunimi;Numero", "King;Ada;412001", "Bo;Li;412002"), "ASKS name"},
		{lines("Surname,Voornaam", "King,Ada", "Bo,Li"), "ASKS name"},
		{lines("Name,Voornaam", "King,Ada", "Bo,Li"), "King|Bo DOUBTS"},
		{lines("Name,Numero,Tunnus", "Ada King,412001,880011", "Li Bo,412002,880012"), "Ada King|Li Bo ASKS ID"},
		{lines("Naam,Role", "Ada King,Student", "Tom Tutor,Teacher"), "Ada King -3 DOUBTS"},
		{lines("Email,ID", "ak@uni.example,412001"), "ASKS name"},

		{lines("Name,,Student ID", "First,Last,", "Ada,King,412001"), "Ada King/412001"},
		{lines("Topic,Start time,User email,Participants", "Lab,9:00,tt@uni.example,1",
			"", "Name,Minutes", "Ada King,50"),
			"Ada King -1 -2"},
		{lines("Name,ID,Email", "Ada King,412001,", "", "Name,Email", "Ada King,ak@uni.example"),
			"Ada King/412001 -4 -5 DOUBTS"},

		// Rows that need a second look.
		{lines("Name,ID", "King, Ada,412001", "Li Bo,412002"), "Ada King/412001|Li Bo/412002 DOUBTS"},
		{lines("Name,ID", "Ada King,412001,late", "Li Bo,412002"), "Li Bo/412002 -2 DOUBTS"},
		{lines("Name,ID", "Ada King,412001", "Li Bo,412001"), "Ada King/412001 -3 DOUBTS"},
		{lines("Name,ID", "Ada King,4.12001E+11", "Li Bo,412002"), "Li Bo/412002 -2 DOUBTS"},
		{lines("Name,Role", "Ada King,Student", "Li Bo,Auditor"), "Ada King|Li Bo DOUBTS"},
		{
			lines("Lab 1", "Name,ID", "Ada King,412001", "", "Evening", "Name,ID", "Li Bo,412002"),
			"Ada King/412001|Li Bo/412002 -1 -5 -6",
		},
	}
}

func TestATableIsReadOrTheReaderSaysThatItCannotTell(t *testing.T) {
	checkExamples(t, forClass(), tablesOfAnyLayout())
}

func TestChoicesOverruleTheReader(t *testing.T) {
	const file = "Sukunimi;Etunimi;Ryhmä;Email\nKing;Ada;H1;ak@uni.example\n"
	for choices, want := range map[rosterfile.Choices]string{
		{Name: 2, FamilyName: 1}:                          "Ada King/ak@uni.example",
		{Name: 1, Section: 3}:                             "King/ak@uni.example/H1",
		{Name: 2, ID: 3, Email: rosterfile.NoColumn}:      "Ada/H1",
		{Name: 99, FamilyName: -7, ID: 99, Sheet: 9}:      "ASKS name",
		{Name: 4, FirstRow: rosterfile.FirstRowIsHeading}: "-2 DOUBTS",
	} {
		parsed, err := rosterfile.ParseChoices(choices.String())
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(read(file, forClass(), parsed)); got != want {
			t.Errorf("%+v:\n got %s\nwant %s", choices, got, want)
		}
	}
}
