package tune

import (
	"testing"

	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

func TestParamsAreRead(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Param{
		"depth=1:8":          {Name: "depth", Low: 1, High: 8, Start: 5, Whole: true},
		"greed=0.0:1":        {Name: "greed", High: 1, Start: 0.5},
		"x=-1:1:0.25":        {Name: "x", Low: -1, High: 1, Start: 0.25, startKnown: true},
		"Own Bias = -9 : -3": {Name: "Own Bias", Low: -9, High: -3, Start: -6, Whole: true},
		"rate=1e-4:3e-4":     {Name: "rate", Low: 0.0001, High: 0.0003, Start: 0.0002},
	} {
		if got, err := ParseParam(text); err != nil || got != want {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"x": "NAME=LOW:HIGH", "=1:2": "NAME=LOW:HIGH", "x=1": "NAME=LOW:HIGH", "x=1:2:3:4": "NAME=LOW:HIGH",
		"x\nquit=1:2": "NAME=LOW:HIGH", "x=0,5:2": "not a number", "x=NaN:1": "not a number",
		"x=0:1e99": "not a number", "x=2:1": "below HIGH", "x=1:1": "below HIGH", "x=1:2:3": "START must",
	} {
		_, err := ParseParam(text)
		testkit.WantError(t, err, want)
	}
}

func TestParamsFollowWhatTheBotDeclares(t *testing.T) {
	t.Parallel()
	spin := referee.DeclaredOption{Name: "X", Kind: referee.NumberOption, Max: 100, Default: "90"}
	tests := []struct {
		text   string
		option referee.DeclaredOption
		start  float64
		whole  bool
	}{
		{"x=0.0:10.0", spin, 90, true},
		{"x=0:10:3", spin, 3, true},
		{"x=0:1", referee.DeclaredOption{Name: "X", Kind: referee.RealOption, Default: "1"}, 1, false},
		{"x=0:1", referee.DeclaredOption{Name: "X", Default: "0.25"}, 0.25, false},
		{"x=0:4", referee.DeclaredOption{Name: "X", Default: "<empty>"}, 2, true},
	}
	for _, test := range tests {
		got, err := parseParams(test.text)[0].fitTo(test.option)
		if err != nil || got.Name != "X" || got.Start != test.start || got.Whole != test.whole {
			t.Errorf("%s as %+v gives %+v, %v", test.text, test.option, got, err)
		}
	}
	_, err := parseParams("x=0:0.5")[0].fitTo(spin)
	testkit.WantError(t, err, "only whole numbers")
}

func FuzzParseParam(f *testing.F) {
	f.Add("x=-1:1:0.25", 0.3)
	f.Add("x=1e-12:3e-12", 7.0)
	f.Fuzz(func(t *testing.T, text string, place float64) {
		p, err := ParseParam(text)
		if err != nil || place != clamp(place, -10, 10) {
			return
		}
		value, ok := referee.ParseReal(numberText(p.valueAt(place)))
		if !ok || value < p.Low || value > p.High {
			t.Errorf("%+v gives %v at %v", p, value, place)
		}
	})
}
