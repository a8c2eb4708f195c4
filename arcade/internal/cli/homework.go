package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
)

// homeworkPath splits the path of an AI in the course's C++ layout into its game folder and its two numbers.
var homeworkPath = regexp.MustCompile(`^(.*/)src/controllers/ai_controller_([12])_([12])\.cpp$`)

// findHomeworkRecipe builds an AI that lies in the course's C++ folder just as marking does.
func findHomeworkRecipe(g *gamedef.Game, spec string) entry.Recipe {
	absolute, err := filepath.Abs(spec)
	if err != nil || g != pacman.Game {
		return nil
	}
	parts := homeworkPath.FindStringSubmatch(filepath.ToSlash(absolute))
	if parts == nil {
		return nil
	}
	gameFolder := parts[1]
	ai := homework.AI("ai" + parts[2] + "-" + parts[3])
	return func(ctx context.Context, confinement process.Confinement) (entry.Program, error) {
		code, err := homework.Read(os.DirFS(gameFolder))
		if err != nil {
			return entry.Program{}, err
		}
		return buildHomework(ctx, homework.NewBuilder(confinement), code, ai)
	}
}

func buildHomework(
	ctx context.Context, builder *homework.Builder, code *homework.Code, ai homework.AI,
) (entry.Program, error) {
	program := entry.Program{Hash: files.Tree{string(ai): []byte(code.Hash())}.Hash()}
	var err error
	program.Command, err = builder.Build(ctx, code, ai)
	if err != nil {
		return program, fmt.Errorf("%s: %w", ai.Title(), err)
	}
	return program, nil
}

// useOwnAIs puts a student's AIs in the place of the shipped ones, if the current folder is the course's C++ folder.
func useOwnAIs(cmd *cobra.Command, players []string) ([]string, error) {
	isAI := func(player string) bool { return slices.Contains(homework.AIs, homework.AI(player)) }
	_, err := os.Stat("src/controllers")
	hasFolder := err == nil
	if !hasFolder || !slices.ContainsFunc(players, isAI) {
		return players, nil
	}
	code, err := homework.Read(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	isInCPP := func(ai homework.AI) bool { return code.LanguageOf(ai) == homework.CPP }
	if !slices.ContainsFunc(homework.AIs, isInCPP) {
		return players, nil
	}

	warn(cmd, code.Notes...)
	own := slices.Clone(players)
	for i, player := range players {
		if !isAI(player) {
			continue
		}
		numbers := strings.ReplaceAll(strings.TrimPrefix(player, "ai"), "-", "_")
		source := "src/controllers/ai_controller_" + numbers + ".cpp"
		own[i] = "my " + player + "=" + source
		if slices.Index(players, player) == i {
			cmd.PrintErrf("Building and running your own %s, from %s\n", homework.AI(player).Title(), source)
		}
	}
	return own, nil
}
