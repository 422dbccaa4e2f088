package raceweb

import (
	"errors"
	"html/template"

	"recess/class/taskweb"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/games/race/runner"
	"recess/games/race/script"
	"recess/internal/textfile"
	"recess/web"
)

// DriverPath is the editor of the visitor's own program in a server.
func DriverPath(guildID string) string { return web.ServerPath(guildID) + "/driver" }

// programBodyLimit allows for percent-encoding, which makes three bytes of one at worst, and for the other fields.
const programBodyLimit = (3 + 1) * script.MaxBytes

type driverHandlers struct {
	drivers *drivers.Store
}

// DriverPages returns the editor, which shares the race's pictures of tracks and cars.
func DriverPages(store *drivers.Store, rules drivers.Homework) web.Pages {
	h := driverHandlers{drivers: store}
	handIns := handInHandlers{driverHandlers: h, game: taskweb.Game[drivers.Goal, drivers.HandIn]{Rules: rules.Rules}}
	return web.Pages{
		Files: files,
		Funcs: funcs(),
		Routes: append([]web.Route{
			web.Get("/driver", inServer(h.editor)),
			web.Post("/driver/run", inServer(h.run)).WithBodyLimit(programBodyLimit),
		}, handIns.routes()...),
		Tile: driverTile,
	}
}

func driverTile(guildID string, _ bool) *web.Tile {
	if guildID == "" {
		return nil
	}
	const text = "Program a race car, and step through its lap."
	return &web.Tile{Emoji: "🤖", Title: "Driver", Text: text, Path: DriverPath(guildID)}
}

// inServer keeps a page out of direct messages, which have no programs.
func inServer(handle web.Handler) web.Handler {
	return func(v *web.Visit) error {
		if v.GuildID == "" {
			return web.ErrNotFound
		}
		return handle(v)
	}
}

type editorPage struct {
	Server           string
	Program          drivers.Program
	MaxBytes         int
	Setup            drivers.Setup
	Tracks, Vehicles []string
	Stage            stage
	// Homework is nil in free play.
	Homework *handInPanel
}

func (h driverHandlers) editor(v *web.Visit) error { return h.showEditor(v, nil) }

func (h driverHandlers) showEditor(v *web.Visit, homework *handInPanel) error {
	program, err := h.drivers.Program(v.Context(), v.Player())
	if err != nil {
		return err
	}
	setup := drivers.Setup{}.WithDefaults()
	course, err := h.drivers.Course(setup)
	if err != nil {
		return err
	}
	return v.Render("driver", editorPage{
		Server: v.ServerName(), Program: program, MaxBytes: script.MaxBytes, Setup: setup,
		Tracks: race.TrackNames(), Vehicles: race.VehicleNames(), Stage: stageOf(setup.Track, course.Track),
		Homework: homework,
	})
}

// runNews is one line of the answer to Run or Hand in. assets/driver.js has the same types in JSDoc.
type runNews struct {
	Saved      *savedView `json:"saved,omitempty"`
	Place      int        `json:"place,omitempty"`
	Trial      *trialView `json:"trial,omitempty"`
	IsHandedIn bool       `json:"isHandedIn,omitempty"`
}

type savedView struct {
	Source   string `json:"source"`
	Revision int64  `json:"revision"`
}

type trialView struct {
	Verdict string         `json:"verdict"`
	Setup   string         `json:"setup"`
	Seed    int64          `json:"seed"`
	Facts   []string       `json:"facts,omitempty"`
	Fault   *faultView     `json:"fault,omitempty"`
	Prints  []script.Print `json:"prints,omitempty"`
	Arrows  []race.Point   `json:"arrows,omitempty"`
	Cars    []carView      `json:"cars"`
	Stage   template.HTML  `json:"stage"`
}

type faultView struct {
	*script.Fault
	Place string `json:"place"`
}

// run saves the program, and then tests it.
func (h driverHandlers) run(v *web.Visit) error {
	program, err := h.save(v)
	if err != nil {
		return err
	}
	ctx, send, cancel := web.Stream[runNews](v)
	defer cancel()
	send(runNews{Saved: &savedView{Source: program.Source, Revision: program.Revision}})

	seed, err := v.Seed()
	if err != nil {
		return err
	}
	setup := drivers.Setup{Track: v.Field("track"), Vehicle: v.Field("vehicle"), Seed: seed}.WithDefaults()
	course, err := web.RunHeavy(v, func() (race.Course, error) { return h.drivers.Course(setup) })
	if err != nil {
		return err
	}
	student := runner.Student{ID: v.UserID, Tell: func(place int) { send(runNews{Place: place}) }}
	trial, err := h.drivers.Test(ctx, student, program.Source, course)
	if err != nil {
		return err
	}
	view := &trialView{
		Verdict: trial.Verdict(), Setup: setup.String(), Seed: seed, Facts: trial.Facts(), Prints: trial.Prints,
		Cars: []carView{viewOfCar(0, trial.Car), viewOfCar(1, trial.Perfect)},
	}
	for _, arrow := range trial.Arrows {
		view.Arrows = append(view.Arrows, arrow.Push())
	}
	if trial.Fault != nil {
		view.Fault = &faultView{Fault: trial.Fault, Place: trial.Fault.Place()}
	}
	view.Stage, err = v.Fragment("stage", stageOf(setup.Track, course.Track))
	if err != nil {
		return err
	}
	send(runNews{Trial: view})
	return nil
}

func (h driverHandlers) save(v *web.Visit) (drivers.Program, error) {
	revision, err := v.IntField("revision")
	if err != nil {
		return drivers.Program{}, err
	}
	source, err := script.Clean([]byte(v.Field("program")))
	if refused, ok := errors.AsType[*textfile.Error](err); ok {
		return drivers.Program{}, web.BadRequest("The program was not saved, because " + refused.Reason + ".")
	}
	if err != nil {
		return drivers.Program{}, err
	}
	return h.drivers.Save(v.Context(), v.Player(), "", source, revision)
}
