package nonogramweb

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
	"recess/web"
)

// solversShown is how many of the day's best solvers are listed. The visitor is listed too, whatever their rank.
const solversShown = 10

type solvedPage struct {
	boardPage
	Picture pictureView
	// Ranking is nil unless the puzzle is today's daily.
	Ranking *ranking
}

// pictureView is a finished picture for SVG. Its size includes a margin of one cell.
type pictureView struct {
	Width, Height int
	Path          string
}

type ranking struct {
	Solvers string
	Places  []place
	End     time.Time
}

type place struct {
	Rank, Hints int
	Name, Took  string
	IsVisitor   bool
	userID      string
}

func (h handlers) showSolved(v *web.Visit, board boardPage, today nonograms.Day) error {
	page := solvedPage{boardPage: board, Picture: viewOfPicture(board.Board.Black)}
	if board.IsTodaysDaily {
		ranked, err := h.rankSolvers(v, today)
		if err != nil {
			return err
		}
		page.Ranking = &ranked
	}
	return v.Render("solved", page)
}

func (h handlers) rankSolvers(v *web.Visit, today nonograms.Day) (ranking, error) {
	solvers, err := h.nonograms.Solvers(v.Context(), v.GuildID, today.Date)
	if err != nil {
		return ranking{}, err
	}
	var places []place
	for i, solver := range solvers {
		isVisitor := solver.UserID == v.UserID
		if i < solversShown || isVisitor {
			places = append(places, place{
				Rank: i + 1, Hints: solver.Hints, Took: words.Duration(solver.Took),
				IsVisitor: isVisitor, userID: solver.UserID,
			})
		}
	}
	var lookups sync.WaitGroup
	for i := range places {
		lookups.Go(func() { places[i].Name = h.discord.Name(v.Context(), v.GuildID, places[i].userID) })
	}
	lookups.Wait()
	return ranking{Solvers: words.Commas(len(solvers)), Places: places, End: today.End()}, nil
}

// viewOfPicture makes one path of all the cells, so that no seams show between them.
func viewOfPicture(picture nonogram.Grid) pictureView {
	var path strings.Builder
	for cell := range picture.Cells() {
		if picture.Has(cell) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", cell.X, cell.Y)
		}
	}
	return pictureView{Width: picture.Width + 2, Height: picture.Height + 2, Path: path.String()}
}
