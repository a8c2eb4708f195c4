package ladder

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
)

// recordName is strict because it becomes part of a file's path.
var recordName = regexp.MustCompile(`^([0-9a-f]{8,64})\.json$`)

// publicRecord is a record as anyone may see it. A record never changes, so it is read once.
type publicRecord struct {
	mu       sync.Mutex
	response *response
	seed     int64
	names    []string
}

// gameDetails has nil details if the record is gone or damaged.
type gameDetails struct {
	once    sync.Once
	details *report.Details
}

func readRecord(file string) (*game.Record, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	record, err := game.ParseRecord(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return record, nil
}

// detailsOf returns nil for a game that cannot be watched.
func (p *pages) detailsOf(l *ladder, result *store.Result) *report.Details {
	file := filepath.Join(l.folder.Dir, result.RecordPath())
	known := p.details.at(file)
	known.once.Do(func() {
		p.working.Lock()
		defer p.working.Unlock()
		record, err := readRecord(file)
		if err == nil {
			known.details, err = report.DetailsOf(l.series.Game, record)
		}
		// Old records are deleted to save space.
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			p.server.warn(fmt.Errorf("game %s cannot be shown: %w", result.ID, err))
		}
	})
	return known.details
}

// serveRecord serves a finished game to the viewer, with only what this browser may read.
func (p *pages) serveRecord(w http.ResponseWriter, r *http.Request) {
	l, err := p.server.findLadder(r.PathValue("game"))
	match := recordName.FindStringSubmatch(r.PathValue("file"))
	if err != nil || match == nil {
		http.NotFound(w, r)
		return
	}
	result := store.Result{ID: match[1]}
	file := filepath.Join(l.folder.Dir, result.RecordPath())

	public := p.records.at(file)
	err = p.loadPublic(public, file)
	if errors.Is(err, fs.ErrNotExist) {
		http.Error(w, "there is no such game, or its record was deleted to save space", http.StatusNotFound)
		return
	}
	if err != nil {
		p.send(w, r, nil, err)
		return
	}
	if l.isSeedInPlay(public.seed) {
		http.Error(w, "this game can be watched once the rest of its set has been played", http.StatusConflict)
		return
	}

	var owned []string
	for _, name := range public.names {
		if p.server.owns(r, name) && l.isOfPresentEntry(result.ID, name) {
			owned = append(owned, name)
		}
	}
	page := public.response
	if len(owned) > 0 {
		page, _, err = p.redactedRecord(file, owned)
	}
	p.send(w, r, page, err)
}

func (p *pages) loadPublic(public *publicRecord, file string) error {
	public.mu.Lock()
	defer public.mu.Unlock()
	if public.response != nil {
		return nil
	}
	page, record, err := p.redactedRecord(file, nil)
	if err != nil {
		return err
	}
	public.response = page
	public.seed = record.Setup.Seed
	public.names = record.Names()
	return nil
}

func (p *pages) redactedRecord(file string, owned []string) (*response, *game.Record, error) {
	p.working.Lock()
	defer p.working.Unlock()
	record, err := readRecord(file)
	if err != nil {
		return nil, nil, err
	}
	redact(record, owned)
	data, err := record.Encode()
	if err != nil {
		return nil, nil, err
	}
	page, err := newResponse("application/json", data)
	return page, record, err
}

// isOfPresentEntry is false for a game from before a name was removed, when it may have been someone else's.
func (l *ladder) isOfPresentEntry(id, name string) bool {
	versions := l.snapshot().Entrants[name].History
	if len(versions) == 0 {
		return false
	}
	first := versions[0].Version
	if first == 1 {
		return true
	}
	return slices.ContainsFunc(l.resultsOf(name), func(result *store.Result) bool {
		return result.ID == id && versionIn(result, name) >= first
	})
}

// versionIn returns the version with which one of a game's players played it.
func versionIn(result *store.Result, name string) int {
	return result.VersionOf(slices.Index(playerNames(result), name))
}

// serveLivePicture draws a game that is being played, at most once a second.
func (p *pages) serveLivePicture(w http.ResponseWriter, r *http.Request) {
	for _, l := range p.server.ladders {
		g := l.findLiveGame(r.PathValue("id"))
		if g == nil {
			continue
		}
		second := strconv.FormatInt(time.Now().Unix(), 10)
		picture, err := p.pictures.at(g.ID).get(second, func() (*response, error) { return p.draw(l, g) })
		p.send(w, r, picture, err)
		return
	}
	http.Error(w, "this game is not being played; finished ones are on the ladder's page", http.StatusNotFound)
}

func (p *pages) draw(l *ladder, g *liveGame) (*response, error) {
	p.working.Lock()
	defer p.working.Unlock()
	record := g.recordSoFar()
	// A picture shows what the bots say, and the fault that ended a game.
	redact(record, nil)
	playback := replay.New(l.series.Game, record)
	playback.HideSeed()
	playback.Seek(playback.Steps)

	var body bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&body, playback.Image(p.server.Skin)); err != nil {
		return nil, err
	}
	return newResponse("image/png", body.Bytes())
}
