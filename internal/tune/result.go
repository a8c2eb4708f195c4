package tune

import (
	"encoding/csv"
	"encoding/json"
	"image/png"
	"io"
	"strconv"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/files"
)

// Result is what a finished run has found.
type Result struct {
	Version int          `json:"version"`
	Game    string       `json:"game"`
	Player  string       `json:"player"`
	Pairs   int          `json:"pairs"`
	Params  []TunedParam `json:"params"`
	Test    Test         `json:"test"`
	Folder  string       `json:"folder"`
}

// TunedParam is a parameter with the value that was found for it.
type TunedParam struct {
	Param
	Tuned float64 `json:"tuned"`
}

func (t *Tuning) result() *Result {
	result := &Result{
		Version: formatVersion,
		Game:    t.Series.Game.Name,
		Player:  t.Player.Name,
		Pairs:   t.Pairs,
		Test:    judge(t.played[t.Pairs:], len(t.testSeries.Maps), t.firstPlace()),
		Folder:  t.Dir,
	}
	result.Test.Seed = t.testSeries.Seed
	for i, value := range t.search.best() {
		result.Params = append(result.Params, TunedParam{Param: t.Params[i], Tuned: value})
	}
	return result
}

// firstPlace returns what a first place is worth, or 0 if the contest adds up the scores.
func (t *Tuning) firstPlace() float64 {
	if t.Series.Game.AddsScores(t.seats()) {
		return 0
	}
	return t.Series.Game.Places[t.seats()][0]
}

func (t *Tuning) saveResult(result *Result) error {
	return files.ReplaceWith(t.folder.path(resultFile), result.WriteJSON)
}

// WriteJSON writes the result as one line.
func (r *Result) WriteJSON(out io.Writer) error {
	return json.NewEncoder(out).Encode(r)
}

// savePath writes the way that the numbers have gone, as a table and as a plot. result is nil until the test is over.
func (t *Tuning) savePath(result *Result) error {
	if err := files.ReplaceWith(t.folder.path(valuesFile), t.writeValues); err != nil {
		return err
	}
	skin, err := assets.DefaultSkin()
	if err != nil {
		return err
	}
	return files.ReplaceWith(t.folder.path(plotFile), func(out io.Writer) error {
		return png.Encode(out, t.plot(skin, result))
	})
}

func (t *Tuning) writeValues(out io.Writer) error {
	table := csv.NewWriter(out)
	header := []string{"pairs"}
	for _, p := range t.Params {
		header = append(header, p.Name)
	}
	if err := table.Write(header); err != nil {
		return err
	}
	for step, places := range t.search.path {
		row := []string{strconv.Itoa(min(step*t.Batch, t.Pairs))}
		for i, p := range t.Params {
			row = append(row, numberText(p.valueAt(places[i])))
		}
		if err := table.Write(row); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}
