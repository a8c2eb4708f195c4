package tournament

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/rounds"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/sprites"
)

// maxGamesInRounds is lower than maxGames, because a contest with rounds holds its results in memory.
const maxGamesInRounds = 200_000

// roundsRun is one run of a Swiss or a knockout. It always starts at the first round, and plays only the games that
// have no result yet. So a changed entry changes just those later tables that its new results lead to.
type roundsRun struct {
	*Tournament
	folder   *store.Folder
	contest  *rounds.Contest
	entrants map[string]*referee.Entrant
	// results has all that the folder holds, by ID.
	results map[string]*store.Result
	// scheduled has the games of the rounds that have begun.
	scheduled []scheduledGame
}

func (t *Tournament) runRounds(
	ctx context.Context, folder *store.Folder, entrants *entrantList, earlier *store.Plan,
) (*store.Plan, error) {
	shape, err := t.chooseShape(entrants.ranked, earlier)
	if err != nil {
		return nil, err
	}
	mapCount := max(1, len(t.Series.Maps))
	if t.Games > maxGamesInRounds/mapCount/shape.Tables() {
		return nil, fmt.Errorf("%s would be more than %d games; ask for fewer --games, --rounds or maps",
			t.describeFactors(shape.Tables(), mapCount), maxGamesInRounds)
	}
	fmt.Fprintln(t.Log, t.explainTotal(shape.Tables(), mapCount))
	plan := t.newPlan(entrants, shape.Tables()*mapCount*t.Games)
	plan.Rounds = shape.Rounds
	if err := t.compareWithEarlier(plan, earlier, folder.Dir); err != nil {
		return nil, err
	}
	run, err := t.newRoundsRun(folder, entrants, shape)
	if err != nil {
		return nil, err
	}
	if err := folder.WritePlan(*plan); err != nil {
		return nil, err
	}
	fmt.Fprintf(t.Log, "%s, seed %d: a %s of %d entrants, %s\n",
		plan.Game, plan.Seed, t.Format, shape.Entrants, sprites.Count(shape.Rounds, "round"))
	t.logSeedsAndSeats(plan)

	for round := 0; round < shape.Rounds && err == nil; round++ {
		err = run.playRound(ctx, round)
	}
	return plan, errors.Join(err, run.finish())
}

// chooseShape lets a resumed Swiss keep its number of rounds, or have more. It has fewer only if entrants have gone.
func (t *Tournament) chooseShape(entrants int, earlier *store.Plan) (rounds.Shape, error) {
	shape := rounds.NewShape(t.Format, entrants, t.Seats)
	if t.Format != store.Swiss {
		return shape, nil
	}
	most := shape.MostRounds()
	roundsBefore := 0
	if earlier != nil && earlier.RoundFormat == store.Swiss {
		roundsBefore = min(earlier.Rounds, most)
	}
	if t.Rounds == 0 {
		return t.withUsualRounds(shape, earlier, roundsBefore), nil
	}
	switch {
	case t.Rounds > most:
		err := fmt.Errorf("a Swiss of %d entrants can have at most %s without a repeated pairing; "+
			"lower --rounds, or hold a round robin", entrants, sprites.Count(most, "round"))
		return shape, entry.UsageError{Err: err}
	case t.Rounds < roundsBefore:
		return shape, fmt.Errorf("this Swiss began with %d rounds, and --rounds %d would drop some; "+
			"repeat that command, or use another --out", earlier.Rounds, t.Rounds)
	default:
		shape.Rounds = t.Rounds
	}
	return shape, nil
}

// withUsualRounds keeps the rounds of an earlier run, and adds to them only if the field has outgrown them.
func (t *Tournament) withUsualRounds(shape rounds.Shape, earlier *store.Plan, roundsBefore int) rounds.Shape {
	if roundsBefore == 0 {
		return shape
	}
	usualBefore := rounds.NewShape(t.Format, countRanked(earlier), t.Seats).Rounds
	if shape.Rounds <= usualBefore || shape.Rounds < roundsBefore {
		shape.Rounds = roundsBefore
	}
	return shape
}

func countRanked(plan *store.Plan) int {
	count := 0
	for _, entrant := range plan.Entrants {
		if entrant.Failed == "" && !entrant.House {
			count++
		}
	}
	return count
}

func (t *Tournament) newRoundsRun(folder *store.Folder, entrants *entrantList, shape rounds.Shape) (*roundsRun, error) {
	var fillers []string
	for _, filler := range entrants.playing[entrants.ranked:] {
		fillers = append(fillers, filler.Name)
	}
	run := &roundsRun{
		Tournament: t,
		folder:     folder,
		contest:    rounds.New(t.Series.Game, shape, t.seed(entrants.playing[:entrants.ranked]), fillers),
		entrants:   map[string]*referee.Entrant{},
		results:    map[string]*store.Result{},
	}
	for _, entrant := range entrants.playing {
		run.entrants[entrant.Name] = entrant
	}
	err := store.EachResult(folder.Dir, func(result *store.Result) error {
		run.results[result.ID] = result
		return nil
	})
	return run, err
}

// playRound plays what is missing of a round, counted from 0.
func (r *roundsRun) playRound(ctx context.Context, round int) error {
	pairing := r.contest.Next()
	gamesAt := r.scheduleRound(round, pairing)
	games := slices.Concat(gamesAt...)
	unplayed := slices.DeleteFunc(slices.Clone(games), func(g scheduledGame) bool { return r.results[g.id()] != nil })

	r.Started(len(unplayed))
	fmt.Fprintln(r.Log, describeRound(pairing, len(games), len(games)-len(unplayed)))
	if len(unplayed) > 0 {
		if err := r.playGames(ctx, unplayed); err != nil {
			return err
		}
	}

	resultsAt := make([][]*store.Result, len(gamesAt))
	for i, tableGames := range gamesAt {
		for _, g := range tableGames {
			resultsAt[i] = append(resultsAt[i], r.results[g.id()])
		}
	}
	r.contest.Add(pairing, resultsAt)
	return nil
}

// playGames first stores the rounds so far, so that a run which is killed leaves none that have ceased to be true.
func (r *roundsRun) playGames(ctx context.Context, games []scheduledGame) error {
	if err := r.folder.WriteRounds(r.contest.State()); err != nil {
		return err
	}
	return r.play(ctx, r.folder, games, func(result *store.Result) error {
		r.results[result.ID] = result
		return r.Played(result)
	})
}

// scheduleRound returns the games of each table. All tables of a round get the same seeds, and each round new ones.
func (r *roundsRun) scheduleRound(round int, pairing rounds.Pairing) [][]scheduledGame {
	sizes := setSizes(r.Games, r.Seats, max(1, len(r.Series.Maps)))
	firstSet := round * len(sizes)
	gamesAt := make([][]scheduledGame, len(pairing.Tables))
	for i, names := range pairing.Tables {
		seated := &table{}
		for _, name := range names {
			seated.entrants = append(seated.entrants, r.entrants[name])
		}
		for set, size := range sizes {
			for rotation := range size {
				number := (firstSet+set)*r.Seats + rotation
				g := scheduledGame{table: seated, index: len(r.scheduled), numberAtTable: number}
				gamesAt[i] = append(gamesAt[i], g)
				r.scheduled = append(r.scheduled, g)
			}
		}
	}
	return gamesAt
}

func describeRound(pairing rounds.Pairing, games, played int) string {
	text := pairing.Title + ": " + sprites.Count(games, "game")
	if played > 0 {
		text += fmt.Sprintf(", %d of them already played", played)
	}
	switch len(pairing.Byes) {
	case 0:
		return text
	case 1:
		return fmt.Sprintf("%s; %q has a bye", text, pairing.Byes[0])
	default:
		return fmt.Sprintf("%s; the top %d seeds have byes", text, len(pairing.Byes))
	}
}

// finish stores the rounds. After the last one it leaves only their games among the results, in order. Until then it
// is not known which of the earlier results still count.
func (r *roundsRun) finish() error {
	state := r.contest.State()
	if err := r.folder.WriteRounds(state); err != nil || !state.Finished {
		return err
	}
	stored, err := r.folder.Lines()
	if err != nil {
		return err
	}
	p := findProgress(r.scheduled, stored)
	if err := r.folder.AddSuperseded(p.superseded); err != nil {
		return err
	}
	return r.folder.ReplaceResults(p.played)
}
