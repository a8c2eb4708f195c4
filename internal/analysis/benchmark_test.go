package analysis_test

import (
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
)

func BenchmarkMoves(b *testing.B) {
	for _, g := range []*gamedef.Game{ataxx.Game, ballfight.Game} {
		b.Run(g.Name, func(b *testing.B) {
			record := recordOf(g, game.Setup{Seats: 2, Seed: 1}, bots(g, "level4", "level4"))
			var moves []analysis.Move
			for b.Loop() {
				moves = judged(b, g, record, 1)
			}
			b.ReportMetric(float64(len(moves)), "decisions")
		})
	}
}
