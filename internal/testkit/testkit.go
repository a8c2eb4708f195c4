// Package testkit holds what the tests of several packages share.
package testkit

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

// Root returns the top folder of the source.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Must returns a value, and panics on an error that comes with it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Skip skips a test for want of something, except in CI, where it fails.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("CI may not skip: " + reason)
	}
	t.Skip(reason)
}

// Need skips a test unless some programs are installed.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Skip(t, program+" is not installed")
		}
	}
}

// WantError fails unless err holds some text.
func WantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

// Eventually waits for a condition. The limit only keeps a failure from hanging.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > 40*time.Second {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

// Running reports whether a process's command line holds a mark. Only Linux tells.
func Running(mark string) bool {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if line, _ := os.ReadFile(file); bytes.Contains(line, []byte(mark)) {
			return true
		}
	}
	return false
}

// AsSaved returns a text as different editors would save it.
func AsSaved(text string) map[string][]byte {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) []byte {
		return Must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte(crlf)))
	}
	return map[string][]byte{
		"CRLF": []byte(crlf), "CR": []byte(strings.ReplaceAll(text, "\n", "\r")), "byte-order mark": []byte("\ufeff" + text),
		"UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
		"tabs": []byte(strings.ReplaceAll(text, " ", "\t")), "trailing spaces": []byte(strings.ReplaceAll(text, "\n", "  \n")),
		"blank lines": []byte("\n" + strings.ReplaceAll(text, "\n", "\n\n")), "no final newline": []byte(strings.TrimSpace(text)),
	}
}

// Golden compares a picture with testdata/NAME.png. `go test -update` rewrites that.
func Golden(t testing.TB, name string, got *image.RGBA) {
	t.Helper()
	file := filepath.Join("testdata", name+".png")
	if *update {
		var data bytes.Buffer
		if err := png.Encode(&data, got); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, data.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stored := Must(png.Decode(bytes.NewReader(Must(os.ReadFile(file)))))
	want := image.NewRGBA(stored.Bounds())
	draw.Draw(want, want.Rect, stored, image.Point{}, draw.Src)
	if want.Rect != got.Rect {
		t.Fatalf("%s is %v, want %v", name, got.Rect, want.Rect)
	}
	for i := range want.Pix {
		// Processors round the blending of colours a little differently.
		if d := int(want.Pix[i]) - int(got.Pix[i]); d < -2 || d > 2 {
			t.Fatalf("the picture differs from %s; if that is meant, run `go test -update` here and look at it", file)
		}
	}
}
