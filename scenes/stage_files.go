package scenes

// This file opens the stages that a teacher has written.

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/input"
)

// openOwnStages opens some stages as a career. A single one opens on its briefing.
func (a *app) openOwnStages(stages career.Career) {
	s := newCareerScene(a, stages[0].Game.Title, stages)
	s.loose = len(stages) == 1
	s.briefOnArrival = s.loose
	a.scenes.open(s)
}

// openStageFile adds a stage to the map of those that were opened before it, if that is still open.
// So several files that are dropped together share a map.
func (a *app) openStageFile(file *input.File) error {
	stage, err := career.Parse(a.games, file.Data)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	for _, scene := range a.scenes.stack {
		earlier, isCareer := scene.(*careerScene)
		if isCareer && earlier.loose && earlier.stages[0].Game == stage.Game && !a.hasGameAtStake() {
			earlier.add(stage)
			a.scenes.backTo(earlier)
			return nil
		}
	}
	a.openOwnStages(career.Career{stage})
	return nil
}

// add replaces a stage of the same title, because its author is probably trying it again.
func (s *careerScene) add(stage *career.Stage) {
	i := slices.IndexFunc(s.stages, func(other *career.Stage) bool { return other.Title == stage.Title })
	if i < 0 {
		i = len(s.stages)
		s.stages = append(s.stages, stage)
	}
	s.stages[i] = stage
	s.choose(i)
	s.briefOnArrival = true
}

// openStageFolder opens a folder of stages as a career.
func (a *app) openStageFolder(path string) error {
	stages, err := career.LoadAny(a.games, path)
	if err != nil {
		return err
	}
	a.openOwnStages(stages)
	return nil
}
