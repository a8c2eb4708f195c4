package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/network"
	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func run(args ...string) error {
	return lab.Run(commands, args)
}

func TestTheNetworkLearnsItsGames(t *testing.T) {
	folder := t.TempDir()
	if err := run("selfplay", "-games", "400", "-nodes", "20", "-out", folder); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(folder, "ballfight-nodes20-games400-seed1.data")
	samples := testkit.Must(readSamples(file, 0.5))
	before := meanSquaredError(newModel(game.NewRand(1)), samples)
	after := meanSquaredError(fit(game.NewRand(1), slices.Clone(samples), 3, 0.02), samples)
	if after > before/2 {
		t.Errorf("the error went from %v to %v", before, after)
	}

	var written [2][]byte
	for i := range written {
		out := filepath.Join(folder, "weights.bin")
		if err := run("train", "-epochs", "1", "-out", out, file); err != nil {
			t.Fatal(err)
		}
		written[i] = testkit.Must(os.ReadFile(out))
	}
	if len(written[0]) != network.RowCount*network.Hidden || !bytes.Equal(written[0], written[1]) {
		t.Error("the same seed does not give the same whole file of weights")
	}
}

func TestBadDataLeavesTheWeightsAlone(t *testing.T) {
	files := map[string]string{
		"empty":        "",
		"not JSON":     "\x00\x01",
		"no board":     `{"Steps":[{"Value":1}]}`,
		"huge board":   `{"Options":{"Width":99,"Height":5,"Types":2,"MinGroup":1}}`,
		"beyond games": `{"Options":{"Width":1,"Height":1,"Types":1,"MinGroup":1},"Steps":[{},{}]}`,
	}
	for name, text := range files {
		folder := t.TempDir()
		file := filepath.Join(folder, "games.data")
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		out := filepath.Join(folder, "weights.bin")
		if err := run("train", "-out", out, file); err == nil {
			t.Errorf("%s: no error", name)
		}
		if _, err := os.Stat(out); err == nil {
			t.Errorf("%s: weights were written", name)
		}
	}
}
