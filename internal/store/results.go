package store

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
)

// byteOrderMark is what some Windows editors put at the start of a file.
const byteOrderMark = "\ufeff"

// validID is strict because an ID becomes part of a file's path.
var validID = regexp.MustCompile(`^[0-9a-f]{8,64}$`)

// Result is one line of results.jsonl: a game's result, and its place in the contest.
type Result struct {
	game.Result
	// ID identifies the game, and names its record's file.
	ID string `json:"id"`
	// Index is the game's place in the schedule.
	Index int    `json:"index"`
	Map   string `json:"map,omitempty"`
	// Causes has the faults of each of Players. It ends with the last player who had any.
	Causes []faults.Tally `json:"causes,omitempty"`
	// Retried is set if the game was played again because the machine was busy.
	Retried bool `json:"retried,omitempty"`
}

// RecordPath returns the path of the game's record inside the contest's folder.
func (r *Result) RecordPath() string {
	return recordsFolder + "/" + r.ID + ".json"
}

func newResult(id string, index int, record *game.Record) *Result {
	result := &Result{
		Result:  record.Result(),
		ID:      id,
		Index:   index,
		Map:     record.Setup.MapName,
		Retried: record.Remark != "",
	}
	result.Causes = causesIn(record, result.RecordPath())
	return result
}

func causesIn(record *game.Record, recordPath string) []faults.Tally {
	var causes []faults.Tally
	for i, player := range record.Players {
		tally := faults.Of(record, player.Seat)
		if len(tally) == 0 {
			continue
		}
		// The details can be long, so a result only points to the record that has them.
		for j := range tally {
			tally[j].Detail = ""
			tally[j].Record = recordPath
		}
		// Earlier players without faults get an empty tally, so that this one lands at index i.
		for len(causes) < i {
			causes = append(causes, nil)
		}
		causes = append(causes, tally)
	}
	return causes
}

// ReadResults returns the results in a contest's folder, each game once. It ignores an unfinished last line.
func ReadResults(dir string) ([]Result, error) {
	results, _, err := readResults(filepath.Join(dir, resultsFile))
	return results, err
}

// readResults also reports whether the file holds anything but one whole line for each result.
func readResults(path string) (results []Result, needsRepair bool, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, err
	}
	defer file.Close()

	reader := bufio.NewReader(file)
	seen := map[string]bool{}
	previousWasDamaged := false
	for number := 1; ; number++ {
		line, err := reader.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, false, err
		}
		if len(line) == 0 {
			return results, needsRepair, nil
		}
		// A crash can damage only the last line. Damage anywhere else is for a person to look at.
		if previousWasDamaged {
			return nil, false, fmt.Errorf("%s: line %d is damaged; delete that line, and its game will be played again",
				path, number-1)
		}

		line = bytes.TrimPrefix(line, []byte(byteOrderMark))
		result, valid := parseResult(line)
		isNew := valid && !seen[result.ID]
		if isNew {
			seen[result.ID] = true
			results = append(results, result)
		}
		if !isNew || !bytes.HasSuffix(line, []byte("\n")) {
			needsRepair = true
		}
		previousWasDamaged = !valid && len(bytes.TrimSpace(line)) > 0
	}
}

func parseResult(line []byte) (result Result, valid bool) {
	if err := json.Unmarshal(line, &result); err != nil {
		return Result{}, false
	}
	if !validID.MatchString(result.ID) || len(result.Players) == 0 || len(result.Causes) > len(result.Players) {
		return Result{}, false
	}
	for _, player := range result.Players {
		if player.Rank < 1 {
			return Result{}, false
		}
	}
	return result, true
}

func encodeResults(results []Result) ([]byte, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, result := range results {
		if err := encoder.Encode(result); err != nil {
			return nil, err
		}
	}
	return lines.Bytes(), nil
}
