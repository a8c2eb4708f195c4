package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

type replayFlags struct {
	verify          bool
	gif, png, skin  string
	input, from, to int
}

func replayCommand(library assets.Library) *cobra.Command {
	var flags replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Show a recorded game, in the window or as a picture",
		Example: `  botcade replay games/pacman-0001-seed1.json
  botcade replay games/pacman-0001-seed1.json --gif game.gif
  botcade replay games/pacman-0001-seed1.json --input 37 | ./mybot`,
		Args: needArgs(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := library.Read(args[0], assets.MaxRecordFile)
			if err != nil {
				return err
			}
			reel, err := replay.Open(data)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if flags.verify {
				fmt.Fprintf(cmd.OutOrStdout(), "%s: verified; its %d decisions give the result that it states\n", args[0], len(reel.StepOf))
				printScores(cmd.OutOrStdout(), reel.Record)
			}
			return flags.show(cmd, library, reel)
		},
	}
	cmd.Flags().BoolVar(&flags.verify, "verify", false, "referee the game again, and compare the result")
	cmd.Flags().StringVar(&flags.gif, "gif", "", "write the game as an animation to `OUT`")
	cmd.Flags().StringVar(&flags.png, "png", "", "write a picture of the end, or of --to, to `OUT`")
	cmd.Flags().IntVar(&flags.from, "from", 0, "start the animation at decision `N`")
	cmd.Flags().IntVar(&flags.to, "to", 0, "stop the animation or take the picture after decision `N`")
	cmd.Flags().IntVar(&flags.input, "input", 0, "print what the bot was sent at decision `N`, counted from 1")
	addSkinFlag(cmd, &flags.skin)
	return cmd
}

func (f *replayFlags) show(cmd *cobra.Command, library assets.Library, reel *replay.Reel) error {
	for name, n := range map[string]int{"input": f.input, "from": f.from, "to": f.to} {
		if cmd.Flags().Changed(name) && (n < 1 || n > len(reel.StepOf)) {
			return usagef("--%s must be from 1 to %d, the number of decisions in this game", name, len(reel.StepOf))
		}
	}
	if f.from > cmp.Or(f.to, f.from) {
		return usagef("--from must not come after --to")
	}
	if f.input > 0 {
		fmt.Fprint(cmd.OutOrStdout(), reel.Input(f.input-1))
	}
	if f.gif == "" && f.png == "" && (f.verify || f.input > 0) {
		return nil
	}
	if f.gif == "" && f.png == "" {
		window, err := newWindow(cmd, library, f.skin)
		if err != nil {
			return err
		}
		return window.Replay(cmd.Context(), reel)
	}
	skin, err := loadSkin(cmd, library, f.skin)
	if err != nil {
		return err
	}
	return f.export(reel, skin)
}

func (f *replayFlags) export(reel *replay.Reel, skin *sprites.Skin) error {
	from, to := 0, reel.Steps
	if f.from > 0 {
		from = reel.StepOf[f.from-1]
	}
	if f.to > 0 {
		to = reel.StepOf[f.to-1] + 1
	}
	write := func(path string, encode func(*bytes.Buffer) error) error {
		if path == "" {
			return nil
		}
		var file bytes.Buffer
		if err := encode(&file); err != nil {
			return err
		}
		return files.Replace(path, file.Bytes())
	}
	return errors.Join(
		write(f.gif, func(file *bytes.Buffer) error { return reel.WriteGIF(file, skin, from, to) }),
		write(f.png, func(file *bytes.Buffer) error { reel.Seek(to); return png.Encode(file, reel.Image(skin)) }),
	)
}
