package rosterfile_test

import (
	"strings"
	"testing"

	"recess/class/rosterfile"
)

func typedLists() []example {
	const three = "Ada King|Li Bo|José Cruz"
	const withEmails = "Ada King/ak@uni.example|Li Bo/lb@uni.example"
	return []example{
		{"\n Ada  King \n\n\u00a0\nZoe\u0308 Bo", "Ada King|Zoë Bo"},
		{lines("King, Ada", `"Bo, Li"`, "van der Berg, Jan Willem"), "Ada King|Li Bo|Jan Willem van der Berg"},
		{lines("Martin King, Jr.", "Li Bo"), "Martin King, Jr.|Li Bo"},
		{lines("Ada King,,", ",,", "Li Bo,,"), "Ada King|Li Bo"},
		{lines("```", "Ada King", "Li Bo", "```"), "Ada King|Li Bo"},
		{lines("A. King", "L. Bo"), "A. King|L. Bo"},

		{lines("1. Ada King", "2) Li Bo", "(3) José Cruz"), three},
		{lines("1.Ada King", "2.Li Bo", "10 José Cruz"), three},
		{lines("- Ada King", "* Li Bo", "•José Cruz"), three},
		{lines("- [ ] Ada King", "- [x] Li Bo", "a) José Cruz"), three},
		{lines("1.\tAda King", "2.\tLi Bo", "3.\tJosé Cruz"), three},
		{lines("\uf0b7\tAda King", "o\tLi Bo", "•\tJosé Cruz"), three},
		{lines("ii. Ada King", "✅ Li Bo", "@José Cruz"), three},
		{lines("1、王小明", "2、李雷"), "王小明|李雷"},
		{lines("1. King, Ada", "2. Bo, Li", "3. Cruz, José"), three},
		{lines("# Lab A", "- Ada King", "- Li Bo", "", "Evening", "- José Cruz"), three + " -1 -5 DOUBTS"},

		{lines("Attendees", "Ada King", "Li Bo", "José Cruz"), three},
		{lines("Class list", "Name", "Ada King"), "Ada King -1"},
		{lines("Osallistujat", "Ada King", "Li Bo", "José Cruz"), three + " -1 DOUBTS"},
		{lines("CS 101 Spring", "Ada King", "Li Bo", "José Cruz"), three + " -1 DOUBTS"},
		{lines("Tuesday Lab Group", "Ada King", "Li Bo", "José Cruz"), three + " -1 DOUBTS"},
		{lines("Lab A:", "Ada King", "Section 2", "Li Bo", "José Cruz", "Total: 3"), three + " -1 -3 -6"},

		{lines("Ada King <ak@uni.example>", `"Bo, Li" <lb@uni.example>,`), withEmails},
		{lines("Ada King (ak@uni.example)", "lb@uni.example - Li Bo"), withEmails},
		{lines("Ada King 412001 A", "Li Bo (ID: 412002)", "s412003: José Cruz"),
			"Ada King/412001|Li Bo/412002|José Cruz/s412003"},
		{lines("Ada King", "Li Bo, lb@uni.example", "José Cruz"), "Ada King|Li Bo/lb@uni.example|José Cruz"},
		{lines("José Cruz", "Ada King, ak@uni.example", "Li Bo, lb@uni.example"), "José Cruz|" + withEmails},
		{lines("Ada King - CS21BTECH11001", "Li Bo <lb@uni>"), "Ada King/CS21BTECH11001|Li Bo/lb@uni"},
		{lines("Ada King (aking21)", "Li Bo (Lab1)"), "Ada King/aking21|Li Bo (Lab1)"},
		{lines("Ada King (20 431 426)", "Li Bo"), "Ada King/20431426|Li Bo"},
		{lines("Ada King (4120)", "Li Bo"), "Ada King/4120|Li Bo"},
		{lines("Ada King [4120]", "Li Bo 20 431 426"), "Ada King/4120|Li Bo/20431426"},
		{lines("Ada King (2027)", "Li Bo"), "Ada King (2027)|Li Bo DOUBTS"},
		{lines("Ada King", "lb@uni.example"), "Ada King -2 DOUBTS"},

		{"Ada King, Li Bo, José Cruz", three},
		{"Ada King; Bo, Li; José Cruz;", three},
		{"Present: Ada King, Li Bo and José Cruz", three + " -1"},
		{"Ada King <ak@uni.example>, \"Bo, Li\" <lb@uni.example>", withEmails},
		{"Ada King, Li Bo, and José Cruz.", three},
		{"1. Ada King 2. Li Bo 3. José Cruz", three},
		{"Ada King, Li Bo,\nJosé Cruz", three},
		{"王小明、李雷", "王小明|李雷"},
		{"King, Ada", "Ada King"},
		{"Ada King, Li Bo", "Ada King|Li Bo DOUBTS"},
		{lines("Ada King", "ada king"), "Ada King|ada king DOUBTS"},
	}
}

func TestATypedListHasNoMarkEmailOrIDInAName(t *testing.T) {
	checkExamples(t, forClass(), typedLists())
}

func TestTheUserSaysWhetherTheFirstRowIsAHeading(t *testing.T) {
	file := lines("Cher", "Ada King", "Li Bo", "José Cruz")
	for firstRow, want := range map[rosterfile.FirstRow]string{
		rosterfile.FirstRowIsPerson:  "Cher|Ada King|Li Bo|José Cruz",
		rosterfile.FirstRowIsHeading: "Ada King|Li Bo|José Cruz -1",
	} {
		if got := describe(read(file, forClass(), rosterfile.Choices{FirstRow: firstRow})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func contestLists() []example {
	return []example{
		{lines("Lovelace, Ada", `"Turing, Alan"`), "Lovelace, Ada|Turing, Alan"},
		{lines("Ada;", "Turing, Alan;"), "Ada|Turing, Alan"},
		{lines("Ada\t", "Turing, Alan"), "Ada|Turing, Alan"},
		{lines("sep=;", "Ada", "Bob"), "Ada|Bob"},
		{"Smith, John 2", "Smith, John 2"},
		{lines("<b>", "__init__", "@everyone", "=1+1", "李雷", "<@123456789012345678>"),
			"<b>|__init__|@everyone|=1+1|李雷|<@123456789012345678>"},
		{lines("Ada", "# big", "- dash", "1. FC Köln", "42", "R2D2", "gamer20045"),
			"Ada|# big|- dash|1. FC Köln|42|R2D2|gamer20045"},
		{lines("BMW Racing", "Team 1", "Group A", "Total Eclipse"), "BMW Racing|Team 1|Group A|Total Eclipse"},
		{lines("Section A", "Ada", "Bob", "Section B", "Cy"), "Ada|Bob|Cy -1 -4 DOUBTS"},
		{lines("Ada", "Total Recall 2", "Mission: Maximum", "Median"), "Ada|Total Recall 2|Mission: Maximum|Median"},
		{lines("Class of 2026-27", "Ada (CS101)", "Bob (CS101)"), "Class of 2026-27|Ada (CS101)|Bob (CS101)"},
		{lines("Name,Role", "Ada,Builder", "Bob,Guest"), "Ada|Bob"},
		{lines("Name,Role", "Ada,Student", "Bob,TA"), "Ada -3"},
		{lines("Team 10000", "Squad (4120)"), "Team 10000|Squad (4120) DOUBTS"},
		{lines("Ada King 53106", "Li 20431426"), "Ada King/53106|Li/20431426"},
		{"1 Direction", "1 Direction"},
		{"Salt, Pepper & Co", "Salt|Pepper|Co DOUBTS"},
		{lines("Ada", "Reserves:", "Bob"), "Ada|Bob -2 DOUBTS"},
		{lines("100 Thieves", "21 Pilots"), "100 Thieves|21 Pilots"},
		{lines(`Dwayne "The Rock" J`, `"Ace" Ventura`, "Bob"), `Dwayne "The Rock" J|"Ace" Ventura|Bob`},
		{lines("Spring cup", "", "PLAYERS", "Lovelace, Ada", "Bob"), "Lovelace, Ada|Bob -1"},
		{lines("Name", "Ada", "Player", "Team"), "Ada|Player|Team"},
		{lines("Name (Last, First)", "Lovelace, Ada"), "Lovelace, Ada"},
		{lines("Name,ID", `"Turing, Alan" ,1`, "Bob,2"), "Turing, Alan|Bob"},
		{lines("id\tnote\tteam", "1\t\tRed, Blue; Green", "\t\tBob"), "Red, Blue; Green/1|Bob DOUBTS"},
		{lines("Players", "Team,Red", "", "Email,Name", "a@b,Ada"), "Ada/a@b -1 -2"},
		{lines("Name:,Cup", "Date:,Monday", "", "Player,Rating", "Ada,1500"), "Ada -1 -2"},
		{lines("Name,Role,,", "Ada,x,,late", "Name,Role", "Bob"), "Ada|Bob -3"},
		{lines("Name,Note", `Ada,"two`, `lines"`, ",x", "Total,2"), "Ada -4 -5"},
		{lines("last_name,First Name", "King,Ada", "Madonna,"), "Ada King|Madonna"},
		{lines("Seed;Player", "10;Ada", ";Bob", "2,0;Cy", "#1;Di", ";Ed"), "Di|Cy|Ada|Bob|Ed"},
		{lines("Name,Seed (1 = best)", "Ada,2", "Alan, 1"), "Alan|Ada"},
		{lines("Nom,Prénom,Team", "King,Ada,Red"), "Ada King"},
		{lines("Name,Team", "Ada,Red"), "ASKS name"},
		{lines("Name,Team", "Ada,Red", "Bob,Red", "Cy,Red"), "Ada|Bob|Cy"},
		{canvasGradebook, "Ada King/0412001/ak@uni.example/CS 1-A|" +
			"José de la Cruz/0412002/jc@uni.example/CS 1-B -2 -3 -6"},
		{lines("Ada", "B\u202eob", strings.Repeat("x", 81), "Cy"), "Ada|Cy -2 -3 DOUBTS"},
		{"\ufeffAda\nZo\xeb", "Ada -2 DOUBTS"},
		{lines("Name,Note", `"Ada,x`, `Bob",y`, "Cy,z"), "Cy -2 DOUBTS"},
	}
}

func TestAContestsEntrantsStayAsTheyAreWritten(t *testing.T) {
	checkExamples(t, forContest(), contestLists())
}

func TestTypedTextIsNeverTakenForADocument(t *testing.T) {
	source := rosterfile.Source{Data: []byte("<html>\n{\\rtf1"), IsTyped: true}
	if got := describe(rosterfile.Read(source, forContest(), rosterfile.Choices{})); got != `<html>|{\rtf1` {
		t.Error(got)
	}
}
