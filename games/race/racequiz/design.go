package racequiz

import "recess/internal/quiz/design"

// Design describes the race for the topic design. Its answers are model-labelled.
func Design() design.System {
	return design.System{
		Name: "race",
		About: "A racing game is played on a grid. Each turn the player presses an arrow, which changes the car's " +
			"velocity. The car then moves, and crashes if it meets a wall. " +
			"Whoever reaches the finish in the fewest turns wins.",
		Inputs: []design.Item{
			{
				Text: "Reading which arrow the player presses",
				Why:  "The program cannot work that out: the player supplies it.",
			},
			{
				Text: "Taking the player's choice of track from a menu",
				Why:  "The player's choice comes into the program from outside.",
			},
			{
				Text: "Getting the driver's name from the keyboard",
				Why:  "Typed text comes into the program from outside.",
			},
		},
		Processes: []design.Item{
			{Text: "Adding the velocity to the position", Why: "That is a sum that turns old data into new."},
			{
				Text: "Testing whether the path meets a wall",
				Why:  "That is a decision made from data that it already has.",
			},
			{Text: "Sorting the cars by their counts of turns", Why: "Sorting is work on data that it already has."},
		},
		Outputs: []design.Item{
			{Text: "Drawing the cars on the screen after a turn", Why: "The picture is made for the player to see."},
			{Text: "Announcing who won", Why: "It tells the player a result."},
			{Text: "Showing the count of turns at the finish", Why: "That hands a finished result to the player."},
		},
		Needed: []design.Item{
			{Text: "The car's velocity", Why: "Without it, nobody can tell where the car lands."},
			{Text: "Which squares are walls", Why: "Without them, no crash can be found."},
			{Text: "The square on which the car stands", Why: "Each move starts from there."},
			{Text: "How many turns have been taken", Why: "That count decides who wins."},
			{Text: "Where the finish is", Why: "Without it, the race could never end."},
		},
		Needless: []design.Item{
			{Text: "The car's weight", Why: "An arrow changes any car's velocity alike."},
			{Text: "What the walls are made of", Why: "A car crashes into any wall alike."},
			{Text: "How many seconds each turn took", Why: "The winner is decided by turns, and not by time."},
			{Text: "The driver's age", Why: "Every driver moves by the same rules."},
			{Text: "How much fuel the car has left", Why: "No rule of this game uses fuel."},
		},
		Procedures: []design.Procedure{
			{Name: "readPress", Job: "finds out what the player wants", Steps: []design.Item{
				{Text: "Wait until a button is pushed", Why: "Nothing else deals with the buttons."},
				{Text: "Ignore a key that is not an arrow", Why: "Bad input is best refused where it comes in."},
			}},
			{Name: "moveCar", Job: "works out the car's new velocity and position", Steps: []design.Item{
				{Text: "Add the arrow to the velocity", Why: "That is the first half of a move."},
				{Text: "Add the velocity to the position", Why: "That is the second half of a move."},
			}},
			{Name: "checkCrash", Job: "says whether a path meets a wall", Steps: []design.Item{
				{Text: "Test each square on the path for a wall", Why: "A wall anywhere on the path is a crash."},
				{Text: "Find the first wall that the car meets", Why: "The first wall is where the crash happens."},
			}},
			{Name: "drawTrack", Job: "shows the race on the screen", Steps: []design.Item{
				{Text: "Paint the walls grey", Why: "Colours matter only to the picture."},
				{Text: "Put a dot on the screen for each car", Why: "That shows the state, and does not change it."},
			}},
			{Name: "findWinner", Job: "decides the order of the finishers", Steps: []design.Item{
				{Text: "Compare the finishers' counts of turns", Why: "The fewest turns come first."},
				{Text: "Settle a tie between two finishers", Why: "A tie is part of deciding the order."},
			}},
		},
	}
}
