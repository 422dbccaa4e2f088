package accountcmd

import "recess/internal/quiz/design"

// loginDesign describes the login for the topic design. Its answers are model-labelled.
func loginDesign() design.System {
	return design.System{
		Name: "login",
		About: "A website's login takes a username and a password. It hashes the password, and lets the user in " +
			"if that matches the account's stored hash. It refuses anyone with too many recent failures.",
		Inputs: []design.Item{
			{Text: "Reading the username from the form", Why: "Typed text comes into the program from outside."},
			{Text: "Getting the password from the user", Why: "Only the user knows it, so it has to be given."},
			{Text: "Receiving a click on the Log in button", Why: "The click comes into the program from the user."},
		},
		Processes: []design.Item{
			{Text: "Hashing the password", Why: "That is a calculation that turns one value into another."},
			{Text: "Comparing two hashes", Why: "That is a decision made from data that it already has."},
			{Text: "Searching the accounts for a username", Why: "A search is work on data that it already has."},
		},
		Outputs: []design.Item{
			{Text: "Saying that the password is wrong", Why: "It tells the user a result."},
			{Text: "Showing the welcome page", Why: "The page is made for the user to see."},
			{Text: "Telling the user to try again later", Why: "It tells the user a result."},
		},
		Needed: []design.Item{
			{Text: "The username", Why: "Without it, the account cannot be found."},
			{Text: "The account's stored hash", Why: "Without it, no password can be checked."},
			{Text: "How many failures are too many", Why: "That limit decides when to refuse."},
			{Text: "Which hash function was used", Why: "Another function would give another hash."},
			{Text: "When each try failed", Why: "Without that, it cannot tell which are recent."},
		},
		Needless: []design.Item{
			{Text: "The user's age", Why: "No rule of this login depends on age."},
			{Text: "A saved copy of the real password", Why: "Its hash is enough to check a try."},
			{Text: "What was typed in each failed try", Why: "Only the time of a failure matters later."},
			{Text: "The real password's length", Why: "Only the hashes are compared."},
			{Text: "When the account was made", Why: "No rule of this login depends on it."},
		},
		Procedures: []design.Procedure{
			{Name: "readForm", Job: "collects what the user typed", Steps: []design.Item{
				{Text: "Take the text from the two boxes", Why: "That is how the user's words come in."},
				{Text: "Trim stray spaces from the typed name", Why: "Input is best tidied where it comes in."},
			}},
			{Name: "findAccount", Job: "looks an account up by its username", Steps: []design.Item{
				{Text: "Search the table of users for 'ada'", Why: "That search is the look-up."},
				{Text: "Fetch the row that has this username", Why: "That row is the account."},
			}},
			{Name: "checkPassword", Job: "says whether a password is right", Steps: []design.Item{
				{Text: "Hash the typed password", Why: "Only a hash can be compared with the stored one."},
				{Text: "Compare the new hash with the stored one", Why: "That comparison gives the answer."},
			}},
			{Name: "limitTries", Job: "slows down someone who keeps guessing", Steps: []design.Item{
				{Text: "Add one to the count of failures", Why: "That count is how guessing is noticed."},
				{Text: "Refuse after too many recent failures", Why: "That refusal is what slows a guesser down."},
			}},
			{Name: "showResult", Job: "tells the user what happened", Steps: []design.Item{
				{Text: "Display the welcome page", Why: "That reports a decision that has been made already."},
				{Text: "Colour the error message red", Why: "Colours matter only to what the user sees."},
			}},
		},
	}
}
