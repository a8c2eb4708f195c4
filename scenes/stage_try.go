package scenes

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
)

// stageTry is what a game has in addition if it is a stage's.
type stageTry struct {
	stage *career.Stage
	// goOn leads to the next stage. It is nil if there is none.
	goOn       func()
	endsCareer bool
	// sawAnswer makes every later try at a puzzle one with help.
	sawAnswer bool

	tracker *career.Tracker
	news    coachNews
	// hint, unless it is empty, is said in place of the coach's line until the next move.
	hint string
	// results is nil until the try has been judged.
	results *stageResults
}

// begin starts the try again, in a game that is at its start.
func (t *stageTry) begin(state game.State) {
	t.tracker = career.NewTracker(t.stage, state)
	if t.sawAnswer {
		t.tracker.Help = 1
	}
	t.news = coachNews{}
	t.hint = ""
	t.results = nil
}

// helpTaken counts the hints and undos of a stage. Other games do not count them.
func (g *liveGame) helpTaken() int {
	if g.try == nil {
		return 0
	}
	return g.try.tracker.Help
}

// setHelp notes that the person has had help, so many times in all.
func (g *liveGame) setHelp(times int) {
	g.practice = true
	if g.try != nil {
		g.try.tracker.Help = times
	}
}

// finishTry stores the stars at once, before anything is shown of them.
func (g *liveGame) finishTry() {
	a := g.app
	try := g.try
	starsBefore := a.bestStars(try.stage)
	try.tracker.Keep(a.prefs)
	a.prefs.AddGoals(try.stage.ID, try.goalsWon())
	a.report(a.prefs.Save())
	if g.record != nil {
		a.report(g.keepReplay())
	}
	try.results = &stageResults{try: try, starsBefore: starsBefore, share: shareLine{app: a, daily: try.stage}}
}
