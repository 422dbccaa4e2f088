package gardenquiz

import "recess/internal/quiz/design"

// Design describes the planner for the topic design. Its answers are model-labelled.
func Design() design.System {
	return design.System{
		Name: "garden",
		About: "In a garden planner, the user places sheds and trees on a plot. The program works out their " +
			"shadows on a clear day, and warns of any tree that gets too little sun.",
		Inputs: []design.Item{
			{Text: "Getting the plot's size from the user", Why: "Only the user knows it, so it has to be given."},
			{Text: "Taking the user's choice of spot for a shed", Why: "That choice comes from outside."},
			{Text: "Reading the latitude from a form", Why: "The program is told where the garden is."},
		},
		Processes: []design.Item{
			{Text: "Working out the length of a shadow", Why: "That is a calculation from a height and an angle."},
			{Text: "Adding up a tree's hours of sun", Why: "That is a sum over data that it already has."},
			{Text: "Testing whether two items overlap", Why: "That is a decision made from data that it already has."},
		},
		Outputs: []design.Item{
			{Text: "Warning the user that a tree is too shaded", Why: "It tells the user a result."},
			{Text: "Showing a map of the sunny spots", Why: "The map is made for the user to see."},
			{Text: "Printing the plan of the finished garden", Why: "The plan is what the user takes away."},
		},
		Needed: []design.Item{
			{Text: "The shed's height", Why: "A taller shed casts a longer shadow."},
			{Text: "Where each tree stands", Why: "Its place decides which shadows reach it."},
			{Text: "How far the plot is from the equator", Why: "That decides how high the sun climbs."},
			{Text: "Which way is north", Why: "That decides which way the shadows point."},
			{Text: "How much sun each tree needs", Why: "Without that, no warning can be given."},
		},
		Needless: []design.Item{
			{Text: "The shed's price", Why: "Cheap and dear sheds cast the same shadow."},
			{Text: "What is kept in the shed", Why: "Nothing inside a shed changes its shadow."},
			{Text: "How much water each tree needs", Why: "The program warns only about sun."},
			{Text: "How often the sky over the plot is cloudy", Why: "The program looks only at a clear day."},
			{Text: "The kind of soil", Why: "Shadows fall the same on any soil."},
		},
		Procedures: []design.Procedure{
			{Name: "placeItem", Job: "adds an item to the plan, if it fits", Steps: []design.Item{
				{Text: "Refuse a shed that would overlap a tree", Why: "An item that overlaps another does not fit."},
				{Text: "Refuse a shed that would cross the plot's edge", Why: "An item outside the plot does not fit."},
			}},
			{Name: "findSun", Job: "says where the sun is in the sky", Steps: []design.Item{
				{
					Text: "Turn the hour into the sun's direction",
					Why:  "The sun's place depends on the time, not on any item.",
				},
				{Text: "Turn the date and latitude into the sun's height", Why: "The sun's place depends on no item."},
			}},
			{Name: "castShadow", Job: "works out the ground that one item shades", Steps: []design.Item{
				{
					Text: "Get a length from a shed's height and the sun's angle",
					Why:  "That length is how far the shade reaches.",
				},
				{Text: "List the squares of ground that a shed darkens", Why: "Those squares are the shed's shadow."},
			}},
			{Name: "checkSunNeeds", Job: "decides which trees get too little sun", Steps: []design.Item{
				{Text: "Compare an oak's hours of sun with its needs", Why: "That comparison is the decision."},
				{Text: "Add a shaded pine to the list of warnings", Why: "That list is the result of the check."},
			}},
			{Name: "drawPlan", Job: "shows the garden on the screen", Steps: []design.Item{
				{Text: "Turn metres into pixels", Why: "Pixels matter only to the picture."},
				{Text: "Paint each tree as a green circle", Why: "That shows the plan, and does not change it."},
			}},
		},
	}
}
