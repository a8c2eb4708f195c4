package cli

import (
	"bytes"
	"fmt"
	"image/png"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

type replayFlags struct {
	verify, history bool
	gif, png, skin  string
	// These are decisions, counted from 1. They are 0 if not given.
	input, from, to int
}

func replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Show a recorded game, in the window or as a picture",
		Example: `  botcade replay games/pacman-0001-seed1.json
  botcade replay games/pacman-0001-seed1.json --from 37
  botcade replay games/pacman-0001-seed1.json --gif game.gif
  botcade replay games/pacman-0001-seed1.json --input 37 --history | ./mybot`,
		Args: needArgs(1, 1),
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.verify, "verify", false, "referee the game again, and compare the result")
	flags.StringVar(&f.gif, "gif", "", "write the game as an animation to `OUT`")
	flags.StringVar(&f.png, "png", "", "write a picture of the end, or of --to, to `OUT`")
	flags.IntVar(&f.from, "from", 0, "open the window, or start the animation, at decision `N`")
	flags.IntVar(&f.to, "to", 0, "stop the animation or take the picture after decision `N`")
	flags.IntVar(&f.input, "input", 0, "print what the bot was sent at decision `N`, counted from 1")
	flags.BoolVar(&f.history, "history", false, "with --input, also print all that this player was sent before")
	addSkinFlag(cmd, &f.skin)
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, args []string) error {
	if f.history && !cmd.Flags().Changed("input") {
		return usagef("--history goes with --input N, which says whose history to print, and how far")
	}
	name := args[0]
	playback, err := openRecord(name)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	decisions := len(playback.Record.Decisions)
	if f.verify {
		fmt.Fprintf(out, "%s: verified; its %d decisions give the result that it states\n", name, decisions)
		if err := printScores(out, playback.Record); err != nil {
			return err
		}
	}
	if err := f.checkDecisions(cmd, decisions); err != nil {
		return err
	}
	if f.input > 0 {
		if err := f.printInput(cmd, playback); err != nil {
			return err
		}
	}
	if f.gif != "" || f.png != "" {
		return f.writePictures(cmd, playback)
	}
	if f.verify || f.input > 0 {
		return nil
	}
	window, err := newWindow(cmd, f.skin)
	if err != nil {
		return err
	}
	if f.from > 0 {
		return window.ReplayFrom(cmd.Context(), playback, f.from)
	}
	return window.Replay(cmd.Context(), playback)
}

func openRecord(name string) (*replay.Playback, error) {
	data, err := assets.Read(name, assets.MaxRecordFile)
	if err != nil {
		return nil, err
	}
	g, record, err := catalog.ReadRecord(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return replay.New(g, record), nil
}

func (f *replayFlags) checkDecisions(cmd *cobra.Command, decisions int) error {
	flags := []struct {
		name  string
		value int
	}{{"input", f.input}, {"from", f.from}, {"to", f.to}}
	for _, flag := range flags {
		if cmd.Flags().Changed(flag.name) && (flag.value < 1 || flag.value > decisions) {
			return usagef("--%s must be from 1 to %d, the number of decisions in this game", flag.name, decisions)
		}
	}
	if f.to > 0 && f.from > f.to {
		return usagef("--from must not come after --to")
	}
	return nil
}

func (f *replayFlags) writePictures(cmd *cobra.Command, playback *replay.Playback) error {
	skin, err := loadSkin(cmd, f.skin)
	if err != nil {
		return err
	}
	firstStep := 0
	if f.from > 0 {
		firstStep = playback.StepOf[f.from-1]
	}
	lastStep := playback.Steps
	if f.to > 0 {
		lastStep = playback.StepOf[f.to-1] + 1
	}
	if f.gif != "" {
		if err := writeGIF(f.gif, playback, skin, firstStep, lastStep); err != nil {
			return err
		}
	}
	if f.png != "" {
		return writePNG(f.png, playback, skin, lastStep)
	}
	return nil
}

func writeGIF(path string, playback *replay.Playback, skin *sprites.Skin, firstStep, lastStep int) error {
	var data bytes.Buffer
	if err := playback.WriteGIF(&data, skin, firstStep, lastStep); err != nil {
		return err
	}
	return files.Replace(path, data.Bytes())
}

func writePNG(path string, playback *replay.Playback, skin *sprites.Skin, step int) error {
	playback.Seek(step)
	var data bytes.Buffer
	if err := png.Encode(&data, playback.Image(skin)); err != nil {
		return err
	}
	return files.Replace(path, data.Bytes())
}
