// Package testkit holds what the tests of several packages share.
package testkit

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

// Root returns the top folder of the source.
func Root() string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "..", "..")
}

// Must returns a value, and panics if an error comes with it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Check ends a test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Skip skips a test that lacks something. In CI nothing may be lacking, so there the test fails.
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

// WantError fails unless there is an error whose message holds some text.
func WantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

// Eventually waits for a condition. Its time limit is only there to keep a failing test from hanging.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(40 * time.Second)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Running reports whether any process has a mark in its command line. Only Linux can tell.
func Running(mark string) bool {
	for _, file := range Must(filepath.Glob("/proc/[0-9]*/cmdline")) {
		line, err := os.ReadFile(file)
		if err == nil && bytes.Contains(line, []byte(mark)) {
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
		"CRLF":             []byte(crlf),
		"CR":               []byte(strings.ReplaceAll(text, "\n", "\r")),
		"byte-order mark":  []byte("\ufeff" + text),
		"UTF-16 LE":        utf16(unicode.LittleEndian),
		"UTF-16 BE":        utf16(unicode.BigEndian),
		"tabs":             []byte(strings.ReplaceAll(text, " ", "\t")),
		"trailing spaces":  []byte(strings.ReplaceAll(text, "\n", "  \n")),
		"blank lines":      []byte("\n" + strings.ReplaceAll(text, "\n", "\n\n")),
		"no final newline": []byte(strings.TrimSpace(text)),
	}
}
