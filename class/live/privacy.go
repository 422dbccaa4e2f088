package live

import "recess/internal/privacy"

// Tables tells /privacy and /mod reset-term about live rounds.
func Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "live_answers",
			About: "Your answers in live rounds, until a day after each round ends. " +
				"A choice counts the buttons from 0, and a vote counts the round's chances to answer.",
			Query: `
				SELECT r.guild_id, r.game, a.* FROM live_answers a JOIN live_rounds r ON r.id = a.round_id
				WHERE a.user_id = $1`,
			Times: []string{"answered_at"},
		}},
		Delete: privacy.DeleteWithSQL(`DELETE FROM live_answers WHERE user_id = $1`),
		HasGameQuery: `
			SELECT 1 FROM live_answers a JOIN live_rounds r ON r.id = a.round_id
			WHERE a.user_id = $2 AND r.guild_id = $1`,
		GameData: []string{"live_rounds"},
	}
}
