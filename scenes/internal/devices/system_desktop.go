//go:build !js

package devices

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/internal/input"
)

// InBrowser reports whether the program runs in a web page.
const InBrowser = false

// linesPerWheelUnit is for a wheel that counts notches.
const linesPerWheelUnit = 3

// AskText lets a browser's user type in a dialog. On a desktop it only reports false.
func AskText(_, _ string) (text string, ok bool) {
	return "", false
}

// ChooseFile opens a browser's file chooser. On a desktop it does nothing.
func (*Devices) ChooseFile(_ string) {}

// GuardPage makes a browser ask before it leaves the page. On a desktop it does nothing.
func (*Devices) GuardPage(_ bool) {}

// system is what a desktop offers beside keys and buttons: the clipboard, and dropped files.
type system struct {
	// paste is nil unless the clipboard is being read.
	paste    chan pasteResult
	deadline time.Time
}

type pasteResult struct {
	text string
	err  error
}

// pasteTimeout is how long the program that owns the clipboard has to answer.
const pasteTimeout = 5 * time.Second

// start returns the device that the user is likeliest to have.
func (*system) start() input.Device {
	return input.Keyboard
}

// takeTouches returns none, because a desktop reports a touch screen as a mouse.
func (*system) takeTouches() []touch {
	return nil
}

func (s *system) askForPaste() {
	s.startPaste(readClipboard)
}

func (s *system) startPaste(read func() pasteResult) {
	if s.paste != nil {
		return
	}
	paste := make(chan pasteResult, 1)
	s.paste = paste
	s.deadline = time.Now().Add(pasteTimeout)
	go func() { paste <- read() }()
}

func readClipboard() pasteResult {
	if clipboard.Unsupported {
		return pasteResult{err: errors.New("to paste, install xclip, xsel or wl-clipboard")}
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return pasteResult{err: fmt.Errorf("cannot paste; the clipboard may hold no text (%w)", err)}
	}
	line, err := pastedLine(text)
	return pasteResult{text: line, err: err}
}

// deliver adds what has arrived since the last tick.
func (s *system) deliver(in *input.Input) {
	select {
	case result := <-s.paste:
		s.paste = nil
		in.Text += result.text
		in.Err = result.err
	default:
		if s.paste != nil && time.Now().After(s.deadline) {
			s.paste = nil
			in.Err = errors.New("cannot paste, because the clipboard does not answer")
		}
	}
	path, err := droppedFile()
	in.Dropped = path
	in.Err = errors.Join(in.Err, err)
}

// droppedFile returns the path of the file that was dropped on the window in this tick, if there is one.
func droppedFile() (string, error) {
	files := ebiten.DroppedFiles()
	if files == nil {
		return "", nil
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return "", fmt.Errorf("cannot read what was dropped: %w", err)
	}
	if len(entries) > 1 {
		return "", errors.New("drop one file at a time")
	}
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			return file.AbsPath(), nil
		}
	}
	return "", nil
}
