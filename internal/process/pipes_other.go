//go:build !unix

package process

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"
)

// pipes are the referee's ends of a program's standard input and output. This system cannot wait for a pipe with a
// time limit, so a goroutine looks after each.
type pipes struct {
	stdin, stdout *os.File
	input         chan string
	inputEnds     bool
	output        chan []byte
	closed        chan struct{}
}

// open makes the pipes, and returns the program's ends. With an error, either of those may be nil.
func (p *pipes) open() (stdin, stdout *os.File, err error) {
	var inErr, outErr error
	stdin, p.stdin, inErr = os.Pipe()
	p.stdout, stdout, outErr = os.Pipe()
	p.input = make(chan string, 64)
	p.output = make(chan []byte, 4)
	p.closed = make(chan struct{})
	go p.writeInput()
	go p.readOutput()
	return stdin, stdout, errors.Join(inErr, outErr)
}

func (p *pipes) writeInput() {
	// Errors are ignored, because a program that has closed its input is still judged by its answers.
	for text := range p.input {
		_, _ = io.WriteString(p.stdin, text)
	}
	closeQuietly(p.stdin)
}

// readOutput stops when nobody takes the output, and then the full pipe holds the program up.
func (p *pipes) readOutput() {
	defer close(p.output)
	buffer := make([]byte, 4096)
	for {
		n, err := p.stdout.Read(buffer)
		if err != nil {
			return
		}
		select {
		case p.output <- bytes.Clone(buffer[:n]):
		case <-p.closed:
			return
		}
	}
}

// send never blocks.
func (p *pipes) send(text string) {
	if p.inputEnds {
		return
	}
	select {
	case p.input <- text:
	default:
	}
}

func (p *pipes) closeInput() {
	if !p.inputEnds {
		p.inputEnds = true
		close(p.input)
	}
}

// read waits a while for output, and may return none.
func (p *pipes) read(wait time.Duration) ([]byte, error) {
	select {
	case chunk, open := <-p.output:
		if !open {
			return nil, io.EOF
		}
		return chunk, nil
	case <-time.After(wait):
		return nil, nil
	}
}

func (p *pipes) close() {
	if p.closed == nil {
		return
	}
	p.closeInput()
	close(p.closed)
	closeQuietly(p.stdin, p.stdout)
}
