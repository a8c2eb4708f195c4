package lab

import (
	"flag"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func parseTraining(args string) (Training, error) {
	settings := Training{Epochs: 4, Rate: 0.003, Hindsight: 0.5, Seed: 1, Out: "weights.bin"}
	err := settings.Parse(flag.NewFlagSet("train", flag.ContinueOnError), strings.Fields(args))
	return settings, err
}

func TestFlagsChangeOnlyTheirSettings(t *testing.T) {
	got := testkit.Must(parseTraining("-epochs 1 -rate 0.1 -hindsight 1 a.data"))
	want := Training{Epochs: 1, Rate: 0.1, Hindsight: 1, Seed: 1, Out: "weights.bin"}
	if got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestBadTrainingsAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"-epochs 0":                "-epochs must be 1 or more",
		"-rate 0":                  "-rate must be above 0",
		"-rate 3":                  "-rate must be above 0",
		"-rate NaN":                "-rate must be above 0",
		"-hindsight 85":            "-hindsight must be from 0 to 1",
		".":                        "is a folder; name its files, as in *.data",
		"a.data -out b.bin":        "put -out before the files",
		"-out missing/weights.bin": "run this from the top folder",
	} {
		_, err := parseTraining(args)
		testkit.WantError(t, err, want)
	}
}
