package ladder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/store"
)

const (
	historyName    = "history.json"
	historyVersion = 1
	// pointGrowth is by how much the number of games grows from one point of a history to the next.
	// A rating moves less and less, so a version needs few points however long it plays.
	pointGrowth = 1.3
	// maxOldPoints is how many points a version keeps once it has been replaced.
	maxOldPoints = 6
)

// history has each entrant's versions, the oldest first. Snapshots share the lists, so a change makes a new list.
type history map[string][]versionHistory

// versionHistory is how one version of an entry has done.
type versionHistory struct {
	// Version counts from 1.
	Version int    `json:"version"`
	Hash    string `json:"hash,omitempty"`
	// Since is when it entered. It is zero in a ladder from before there were versions.
	Since time.Time `json:"since,omitzero"`
	// Ratings end with its latest one. They are empty until it has played.
	Ratings []ratingPoint `json:"ratings,omitempty"`
}

// ratingPoint is a version's rating after some number of its games.
type ratingPoint struct {
	Time  time.Time `json:"time"`
	Games int       `json:"games"`
	Elo   int       `json:"elo"`
	Low   int       `json:"low"`
	High  int       `json:"high"`
}

// historyFile is the form of a history on disk.
type historyFile struct {
	Version  int     `json:"version"`
	Entrants history `json:"entrants"`
}

func readHistory(path string) (history, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return history{}, nil
	}
	if err != nil {
		return nil, err
	}
	var file historyFile
	err = json.Unmarshal(data, &file)
	if err != nil || file.Version != historyVersion || file.Entrants == nil {
		return nil, fmt.Errorf("%s is damaged, or from a newer botcade; restore it, "+
			"or delete it, which loses only what the pages show of earlier ratings and versions", path)
	}
	return file.Entrants, nil
}

func (h history) write(path string) error {
	data, err := json.Marshal(historyFile{Version: historyVersion, Entrants: h})
	if err != nil {
		return err
	}
	return files.Replace(path, append(data, '\n'))
}

// addVersion does nothing if the history ends with the entrant's version already.
func (h history) addVersion(entrant store.Entrant, since time.Time) {
	versions := slices.Clone(h[entrant.Name])
	if len(versions) > 0 {
		last := &versions[len(versions)-1]
		if last.Version == entrant.Version {
			return
		}
		last.Ratings = thinOut(last.Ratings)
	}
	h[entrant.Name] = append(versions, versionHistory{Version: entrant.Version, Hash: entrant.Hash, Since: since})
}

// replaceHash gives an entrant's latest version the entrant's hash.
func (h history) replaceHash(entrant store.Entrant) {
	versions := slices.Clone(h[entrant.Name])
	versions[len(versions)-1].Hash = entrant.Hash
	h[entrant.Name] = versions
}

// thinOut keeps the first point, the last, and some evenly between them.
func thinOut(points []ratingPoint) []ratingPoint {
	if len(points) <= maxOldPoints {
		return points
	}
	kept := make([]ratingPoint, maxOldPoints)
	for i := range kept {
		kept[i] = points[i*(len(points)-1)/(maxOldPoints-1)]
	}
	return kept
}

// addRating notes the rating of an entrant's latest version.
func (h history) addRating(name string, games int, r rating.Rating, now time.Time) {
	versions := slices.Clone(h[name])
	latest := &versions[len(versions)-1]
	points := slices.Clone(latest.Ratings)
	if count := len(points); count > 0 {
		last := points[count-1]
		isCloseToEarlier := count > 1 && float64(last.Games) < pointGrowth*float64(points[count-2].Games)
		if last.Games == games || isCloseToEarlier {
			points = points[:count-1]
		}
	}
	points = append(points, ratingPoint{Time: now, Games: games, Elo: r.Elo, Low: r.Low, High: r.High})
	latest.Ratings = points
	h[name] = versions
}
