package entry

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// UsageError is a flag that does not fit the players. That shows only once they have been built.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

// optionTaker is what is known of one player's options.
type optionTaker struct {
	name     string
	declared []referee.DeclaredOption
	// takesAny is set for a program that has greeted, but has declared no option.
	takesAny bool
	// unknown is set for a player that could not be built, or did not greet.
	unknown bool
}

// CheckOptions asks the entrants which options they have, and fills in their Options. It fails with a UsageError if
// an option would be ignored, and with another error if the machine fails. unbuilt names players that cannot play.
// The warnings are about options that could not be checked.
func CheckOptions(
	ctx context.Context, g *gamedef.Game, entrants []*referee.Entrant, unbuilt []string, all []Option,
) (warnings []string, err error) {
	if len(all) == 0 {
		return nil, nil
	}
	if !g.Programs.HasOptions && len(entrants)+len(unbuilt) == 0 {
		return nil, UsageError{fmt.Errorf("--option needs the players that it is for; name them after %s", g.Name)}
	}
	var takers []optionTaker
	for _, entrant := range entrants {
		taker, err := askForOptions(ctx, g, entrant, optionsFor(entrant.Name, all))
		if err != nil {
			return nil, err
		}
		if taker.unknown {
			warnings = append(warnings, fmt.Sprintf("the options for %q are not checked: %v",
				taker.name, referee.ErrNoGreeting))
		}
		takers = append(takers, taker)
	}
	for _, name := range unbuilt {
		takers = append(takers, optionTaker{name: name, unknown: true})
	}
	if !g.Programs.HasOptions && haveNone(takers, all) {
		return nil, UsageError{fmt.Errorf("--option cannot be used: these %s bots have no options", g.Name)}
	}
	for _, option := range all {
		if err := checkOption(option, takers, all); err != nil {
			return warnings, UsageError{fmt.Errorf("--option %s: %w", option, err)}
		}
		if mayBeMisspelt(option, takers) {
			warnings = append(warnings, fmt.Sprintf("--option %s goes only to engines that list no options; "+
				"is it misspelt?", option))
		}
	}
	return warnings, nil
}

// haveNone reports whether every player was asked for its options, and has none.
func haveNone(takers []optionTaker, all []Option) bool {
	for _, taker := range takers {
		wasAsked := len(optionsFor(taker.name, all)) > 0
		if !wasAsked || taker.takesAny || taker.unknown || len(taker.declared) > 0 {
			return false
		}
	}
	return true
}

// DeclaredOptions asks an entrant which options it has. takesAny is set for a program that lists none, since it may
// take some all the same. It fails with referee.ErrNoGreeting if the bot is broken.
func DeclaredOptions(
	ctx context.Context, g *gamedef.Game, entrant *referee.Entrant,
) (declared []referee.DeclaredOption, takesAny bool, err error) {
	isCompiledIn := g.Bots.Has(entrant.Spec)
	switch {
	case entrant.DeclaredOptions != nil:
		declared, err = entrant.DeclaredOptions(ctx)
		return declared, err == nil && len(declared) == 0, err
	case isCompiledIn && g.Bots.Options != nil:
		declared, err = g.Bots.Options(entrant.Spec)
		return declared, false, err
	default:
		return nil, !isCompiledIn && !entrant.IsHuman(), nil
	}
}

// mayBeMisspelt reports whether some players list their options, but none has one that is meant for all.
func mayBeMisspelt(option Option, takers []optionTaker) bool {
	anyDeclared := false
	for _, taker := range takers {
		if _, found := (protocol.Option{Name: option.Key}).FindIn(taker.declared); found {
			return false
		}
		anyDeclared = anyDeclared || len(taker.declared) > 0
	}
	return anyDeclared && option.isForEveryone()
}

// askForOptions starts a program only if some options are meant for it.
func askForOptions(
	ctx context.Context, g *gamedef.Game, entrant *referee.Entrant, meant []protocol.Option,
) (optionTaker, error) {
	taker := optionTaker{name: entrant.Name}
	if len(meant) == 0 {
		return taker, nil
	}
	var err error
	taker.declared, taker.takesAny, err = DeclaredOptions(ctx, g, entrant)
	taker.unknown = errors.Is(err, referee.ErrNoGreeting)
	if err != nil && !taker.unknown {
		return taker, err
	}

	entrant.Options = nil
	if taker.takesAny || taker.unknown || len(taker.declared) > 0 {
		for _, option := range protocol.OptionsToSend(meant, taker.declared) {
			entrant.Options = append(entrant.Options, option.String())
		}
	}
	return taker, nil
}

func checkOption(option Option, takers []optionTaker, all []Option) error {
	if option.isForEveryone() {
		return checkSharedOption(protocol.Option{Name: option.Key, Value: option.Value}, takers, all)
	}
	// Names may hold dots. Of the players "v1" and "v1.2", it is the longer that "v1.2.Hash" is for.
	var owner optionTaker
	var names []string
	for _, taker := range takers {
		names = append(names, taker.name)
		if strings.HasPrefix(option.Key, taker.name+".") && len(taker.name) > len(owner.name) {
			owner = taker
		}
	}
	if owner.name == "" {
		return fmt.Errorf("it names no player; the players are %s", strings.Join(names, ", "))
	}

	own := protocol.Option{Name: strings.TrimPrefix(option.Key, owner.name+"."), Value: option.Value}
	if _, found := own.FindIn(owner.declared); !found && !owner.takesAny && !owner.unknown {
		return fmt.Errorf("there is no such option; %s", owner.describe())
	}
	return owner.checkValue(own)
}

func checkSharedOption(option protocol.Option, takers []optionTaker, all []Option) error {
	taken := false
	for _, taker := range takers {
		if _, found := option.FindIn(taker.declared); found || taker.takesAny {
			taken = true
		}
		// A player that has a value of its own does not get this one.
		if !slices.Contains(optionsFor(taker.name, all), option) {
			continue
		}
		if err := taker.checkValue(option); err != nil {
			return err
		}
	}
	// A broken engine may be the one that has the option. But if others list theirs, a typing error is likelier.
	anyUnknown := slices.ContainsFunc(takers, func(t optionTaker) bool { return t.unknown })
	anyDeclared := slices.ContainsFunc(takers, func(t optionTaker) bool { return len(t.declared) > 0 })
	if taken || (anyUnknown && !anyDeclared) {
		return nil
	}
	message := "no player has this option"
	for _, taker := range takers {
		message += "\n  " + taker.describe()
	}
	return errors.New(message)
}

// checkValue fails only if the player has declared the option, and the value does not fit it.
func (t optionTaker) checkValue(option protocol.Option) error {
	declaration, found := option.FindIn(t.declared)
	if _, fits := declaration.Spell(option.Value); fits || !found {
		return nil
	}
	_, isNumber := referee.ParseReal(option.Value)
	if !isNumber && (declaration.Kind == referee.RealOption || declaration.Kind == referee.NumberOption) {
		return fmt.Errorf("the value is not a number; %s", t.describe())
	}
	return fmt.Errorf("the value is out of range; %s", t.describe())
}

func (t optionTaker) describe() string {
	if t.unknown {
		return fmt.Sprintf("%s did not start; if the option is its own, write %s.NAME=VALUE", t.name, t.name)
	}
	if len(t.declared) == 0 {
		return t.name + " has no options"
	}
	var options []string
	for _, declaration := range t.declared {
		options = append(options, declaration.String())
	}
	return t.name + " has " + strings.Join(options, ", ")
}
