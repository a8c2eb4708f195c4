package pacman

import (
	"reflect"
	"testing"

	"github.com/botcade/botcade/game/pacman"
)

func TestNumbersThatAreLeftAloneGiveTheUsualWeights(t *testing.T) {
	champion := &Champion{}
	champion.Numbers()
	if !reflect.DeepEqual(champion.chooseWeights(1), soloWeights) ||
		!reflect.DeepEqual(champion.chooseWeights(4), fourPlayerWeights) {
		t.Error("the weights have changed")
	}
}

func TestANumberChangesOnlyItsOwnChampionAndKindOfGame(t *testing.T) {
	champion := &Champion{}
	*champion.Numbers()["four_apple"] = 9
	*champion.Numbers()["decay"] = -3
	if got := champion.chooseWeights(4).itemValue[pacman.Apple]; got != 9 {
		t.Errorf("an apple is worth %v", got)
	}
	solo := champion.chooseWeights(1)
	if solo.itemValue[pacman.Apple] != 5 || fourPlayerWeights.itemValue[pacman.Apple] != 5 {
		t.Error("other weights have changed too")
	}
	if solo.discount[1] >= soloWeights.discount[1] {
		t.Errorf("the discount after a tick is %v", solo.discount[1])
	}
}
