package tournamentcmd

import (
	"errors"
	"fmt"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/refusal"
	"recess/internal/words"
)

const deletedText = "That tournament has been cancelled or deleted."

// refusalFor words the errors of packages tournaments and bracket, for Discord and the website alike.
func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	named, _ := errors.AsType[tournaments.NamedError](err)
	tournament := style.Name(named.Name)
	show := style.Command("tournament show")
	cancel := style.Command("tournament cancel")

	if place, ok := errors.AsType[tournaments.JoinedError](err); ok {
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You're in %s already, as seed %d, under the name %s.", tournament, place.Seed, style.Name(place.Name)))
	}
	if kept, ok := errors.AsType[tournaments.TooManyKeptError](err); ok {
		toDelete := int(kept) - tournaments.MaxKept + 1
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You have %s tournaments here, counting finished ones, and the limit is %d. "+
				"Delete %s with %s and its %s option, then try again. %s saves the results first.",
			words.Commas(int(kept)), tournaments.MaxKept,
			words.Commas(toDelete), cancel, style.Code("name"), style.Command("tournament export")))
	}
	if full, ok := errors.AsType[tournaments.NoRoomError](err); ok {
		return refusal.Conflict.WithText(fmt.Sprintf(
			"Nobody was entered, because that list has %s, and %s has room for %s. %s",
			words.Count(full.Wanted, "new name", "new names"), tournament, words.Commas(full.Room),
			limitText(full.Format)))
	}
	if full, ok := errors.AsType[tournaments.FullError](err); ok {
		return refusal.Conflict.WithText(tournament + " is full, with " + entrantCount(full.Format.MaxEntrants()) + ".")
	}
	if text := optionRefusal(err, style); text != "" {
		return refusal.Invalid.WithText(text)
	}
	switch {
	case errors.Is(err, tournaments.ErrNoTournament):
		return refusal.NotFound.WithText(deletedText)
	case errors.Is(err, tournaments.ErrTooMany):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You already have %d open tournaments here, which is the limit. Finish one, or use %s.",
			tournaments.MaxOpen, cancel))
	case errors.Is(err, tournaments.ErrNameTaken):
		return refusal.Conflict.WithText(
			"A tournament of that name is open already. Pick another name, or see that one with " + show + ".")
	case errors.Is(err, tournaments.ErrNotOrganiser):
		return refusal.Forbidden.WithText(
			"Only the organisers of " + tournament + " can do that: its creator and the TAs.")
	case errors.Is(err, tournaments.ErrTooLate):
		return refusal.Conflict.WithText(
			tournament + " takes no more entrants, because its last round has been paired.")
	case errors.Is(err, tournaments.ErrWithdrew):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You have withdrawn from %s. An organiser can bring you back with %s and your name.",
			tournament, style.Command("tournament undo")))
	case errors.Is(err, tournaments.ErrNotLinked):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"Nothing was entered, because %s may have a place for you already. If you're on the class list, "+
				"%s gives you that place. If not, ask an organiser to enter your display name with %s, "+
				"and then press %s again.",
			tournament, style.Command("class join"), style.Button("Add names"), style.Button("Join")))
	case errors.Is(err, tournaments.ErrSeedsFixed):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"%s has started, so its seeds are fixed. %s has the standings, and %s withdraws an entrant.",
			tournament, show, style.Command("tournament forfeit")))
	case errors.Is(err, tournaments.ErrStarted):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"%s has started, so its entries and seeds are fixed. %s has the bracket, and %s withdraws an entrant.",
			tournament, show, style.Command("tournament forfeit")))
	case errors.Is(err, tournaments.ErrNotStarted):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"%s hasn't started yet. An organiser presses %s, which is under %s.",
			tournament, style.Button("Start"), show))
	case errors.Is(err, bracket.ErrEntrants):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"%s needs at least %d entrants for that. Players press %s, or an organiser presses %s.",
			tournament, bracket.MinEntrants, style.Button("Join"), style.Button("Add names")))
	case errors.Is(err, tournaments.ErrNotEntered):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"They aren't entered in %s any more. %s lists who is.", tournament, show))
	case errors.Is(err, tournaments.ErrNotInMatch):
		return refusal.Forbidden.WithText(fmt.Sprintf(
			"Only that match's two players and the organisers of %s can do that. "+
				"If your name was entered for you and you didn't press %s, tell an organiser.",
			tournament, style.Button("Join")))
	case errors.Is(err, tournaments.ErrOwnClaim):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You have reported that result in %s. It counts when your opponent or an organiser confirms it. "+
				"Your opponent can do that from %s.",
			tournament, style.Command("tournament next")))
	case errors.Is(err, tournaments.ErrStale):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"Nothing was done, because %s has changed meanwhile. Check %s, then try again.", tournament, show))
	}
	return nil
}

// optionRefusal words an error in the options of create or report. It returns "" for any other error.
func optionRefusal(err error, style refusal.Style) string {
	const notCreated, notReported = "No tournament was created, because ", "Nothing was reported, because "
	draw := style.Code("draw:true")
	switch {
	case errors.Is(err, bracket.ErrThirdPlace):
		return notCreated + "only a single knockout has a third-place match. The other formats decide third place " +
			"anyway, so leave out " + style.Code(thirdPlaceOption) + "."
	case errors.Is(err, bracket.ErrRounds):
		return notCreated + "only Swiss has a choice of rounds. Add " + style.Code("format:swiss") +
			", or leave out " + style.Code(roundsOption) + "."
	case errors.Is(err, bracket.ErrNoDraws):
		return notReported + "a knockout has no draws. Play on until someone wins."
	case errors.Is(err, bracket.ErrScoreForm):
		return notReported + "I can't read that score. Give two whole numbers of up to six digits, such as " +
			style.Code("3-1") + "."
	case errors.Is(err, bracket.ErrScoreLoses):
		return notReported + "that score has the winner losing. Check the winner, and put their side of the score " +
			"first, as in " + style.Code("3-1") + "."
	case errors.Is(err, bracket.ErrScoreLevel):
		return notReported + "that score is level, so it has no winner. If something else decided the match, " +
			"leave the score out. For a draw in Swiss or a round robin, add " + draw + "."
	case errors.Is(err, bracket.ErrScoreNotLevel):
		return notReported + "that score isn't level, so it is no draw. Correct the score, or leave out " + draw + "."
	}
	return ""
}

// limitText says how many can enter a format.
func limitText(format bracket.Format) string {
	limit := entrantCount(format.MaxEntrants())
	if format == bracket.RoundRobin {
		return "A round robin takes up to " + limit + ", and Swiss takes " + words.Commas(bracket.MaxEntrants) + "."
	}
	return "The limit is " + limit + "."
}
