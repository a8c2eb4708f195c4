package tune

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// maxMagnitude keeps every whole number exact in a float64, and minWidth keeps values short to write.
	maxMagnitude = 1e15
	minWidth     = 1e-12
	// gridSteps is into how many values, at least, a range of fractions is divided.
	gridSteps = 1000
)

// Param is one number that is tuned.
type Param struct {
	Name string  `json:"name"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Start is what the result is tested against. If it is the bot's own value, it may lie outside the range.
	Start float64 `json:"start"`
	Whole bool    `json:"whole"`

	// startKnown is false while Start is only the middle of the range. declared is set if the bot lists the number.
	startKnown, declared bool
}

// ParseParam reads NAME=LOW:HIGH or NAME=LOW:HIGH:START.
func ParseParam(text string) (Param, error) {
	name, numbersText, _ := strings.Cut(text, "=")
	name = strings.TrimSpace(name)
	words := strings.Split(numbersText, ":")
	if name == "" || len(words) < 2 || len(words) > 3 || strings.ContainsAny(text, "\r\n") {
		return Param{}, errors.New("it takes NAME=LOW:HIGH, or NAME=LOW:HIGH:START")
	}
	var numbers []float64
	for _, word := range words {
		number, ok := referee.ParseReal(word)
		if !ok || math.Abs(number) > maxMagnitude {
			return Param{}, fmt.Errorf("%q is not a number from %g to %g", word, -maxMagnitude, maxMagnitude)
		}
		numbers = append(numbers, number)
	}

	p := Param{Name: name, Low: numbers[0], High: numbers[1]}
	if p.High-p.Low < minWidth {
		return Param{}, fmt.Errorf("LOW must be below HIGH, by %g at least", minWidth)
	}
	p.Whole = !strings.ContainsAny(numbersText, ".eEpP")
	p.Start = p.valueAt(0.5)
	if len(numbers) == 3 {
		p.Start = numbers[2]
		p.startKnown = true
	}
	if p.Start < p.Low || p.Start > p.High {
		return Param{}, errors.New("START must lie from LOW to HIGH")
	}
	return p, nil
}

// fitTo returns the parameter as a bot declares it: with its spelling, its kind of number, and its own value.
func (p Param) fitTo(option referee.DeclaredOption) (Param, error) {
	p.Name = option.Name
	p.declared = true
	switch option.Kind {
	case referee.NumberOption:
		p.Whole = true
		if !isWhole(p.Low) || !isWhole(p.High) || (p.startKnown && !isWhole(p.Start)) {
			return p, errors.New("the bot takes only whole numbers for it")
		}
		if p.Low < float64(option.Min) || p.High > float64(option.Max) {
			return p, fmt.Errorf("the range is wider than the bot allows: %s", option)
		}
	case referee.RealOption:
		p.Whole = false
	case referee.TextOption:
		// An engine declares a fraction as text, and shows it by its default.
		p.Whole = p.Whole && !strings.Contains(option.Default, ".")
	default:
		return p, fmt.Errorf("it is not a number: %s", option)
	}

	if p.startKnown {
		return p, nil
	}
	p.Start, p.startKnown = referee.ParseReal(option.Default)
	if !p.startKnown {
		p.Start = p.valueAt(0.5)
	}
	return p, nil
}

func isWhole(number float64) bool {
	return number == math.Trunc(number)
}

// placeOf returns where a value lies in the range: 0 at Low, and 1 at High.
func (p Param) placeOf(value float64) float64 {
	return clamp((value-p.Low)/(p.High-p.Low), 0, 1)
}

// valueAt is the inverse of placeOf. It rounds the value to as many digits as can matter.
func (p Param) valueAt(place float64) float64 {
	width := p.High - p.Low
	decimals := max(0, math.Ceil(math.Log10(gridSteps/width)))
	if p.Whole {
		decimals = 0
	}
	scale := math.Pow(10, decimals)
	rounded := math.Round((p.Low+place*width)*scale) / scale
	return clamp(rounded, p.Low, p.High)
}

func (p Param) option(value float64) protocol.Option {
	return protocol.Option{Name: p.Name, Value: numberText(value)}
}

func (p Param) variable() string {
	return p.option(0).Variable()
}

// numberText never uses an exponent, which not every bot could read.
func numberText(number float64) string {
	if number == 0 {
		return "0" // It could be written as -0.
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

func clamp(number, low, high float64) float64 {
	return min(max(number, low), high)
}

func startValues(params []Param) []float64 {
	var values []float64
	for _, p := range params {
		values = append(values, p.Start)
	}
	return values
}
