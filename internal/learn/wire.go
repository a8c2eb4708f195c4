package learn

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// wireVersion changes when a message or an array changes. The Python package refuses any other than its own.
const wireVersion = 1

// maxRequest is above the largest Pacman map with an item on every cell.
const maxRequest = 4 << 20

// A message is a byte for its kind, four for the length of its body, and the body. Numbers are little-endian.
const headerBytes = 5

// The kinds of request.
const (
	askLayout  = 'l'
	askPlay    = 'p'
	askRecord  = 'r'
	askImage   = 'i'
	askObserve = 'o'
	askMove    = 'm'
)

// The kinds of reply. Each request gets one answer or one error, after any warnings.
const (
	replyAnswer  = 'a'
	replyError   = 'e'
	replyWarning = 'w'
)

var order = binary.LittleEndian

// connection is the pipes to a Python program.
type connection struct {
	in  *bufio.Reader
	out *bufio.Writer
}

func newConnection(in io.Reader, out io.Writer) connection {
	// This is what a pipe holds on Linux.
	const bufferBytes = 64 << 10
	return connection{in: bufio.NewReader(in), out: bufio.NewWriterSize(out, bufferBytes)}
}

// serve sends the version, and then answers requests until the input ends.
func (c connection) serve(answer func(kind byte, body []byte) ([]byte, error)) error {
	if err := c.send(replyAnswer, fmt.Appendf(nil, "botcade-learn %d", wireVersion)); err != nil {
		return err
	}
	for {
		if _, err := c.in.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		kind, body, err := c.receive()
		if err != nil {
			return fmt.Errorf("cannot read a request of the Python package: %w", err)
		}
		reply, err := answer(kind, body)
		if err != nil {
			err = c.send(replyError, []byte(err.Error()))
		} else {
			err = c.send(replyAnswer, reply)
		}
		if err != nil {
			return err
		}
	}
}

func (c connection) receive() (kind byte, body []byte, err error) {
	var header [headerBytes]byte
	if _, err := io.ReadFull(c.in, header[:]); err != nil {
		return 0, nil, err
	}
	size := order.Uint32(header[1:])
	if size > maxRequest {
		return 0, nil, fmt.Errorf("it has %d bytes, and the limit is %d", size, maxRequest)
	}
	body = make([]byte, size)
	_, err = io.ReadFull(c.in, body)
	return header[0], body, err
}

func (c connection) send(kind byte, body []byte) error {
	header := order.AppendUint32([]byte{kind}, uint32(len(body)))
	if _, err := c.out.Write(header); err != nil {
		return err
	}
	if _, err := c.out.Write(body); err != nil {
		return err
	}
	return c.out.Flush()
}

func (l Layout) encode() ([]byte, error) {
	return json.Marshal(l)
}

func unknownRequest(kind byte) error {
	return fmt.Errorf("there is no request %q", kind)
}

// readIndex reads a body that is one number, from 0 to count-1.
func readIndex(body []byte, what string, count int) (int, error) {
	if len(body) != 8 {
		return 0, fmt.Errorf("the number of the %s must have 8 bytes, not %d", what, len(body))
	}
	index := int64(order.Uint64(body))
	return int(index), checkIndex(index, what, count)
}

func checkIndex(index int64, what string, count int) error {
	if index < 0 || index >= int64(count) {
		return fmt.Errorf("there is no %s %d; they go from 0 to %d", what, index, count-1)
	}
	return nil
}

// status is the numbers that go with an observation.
type status struct {
	reward, over, seat, score, rivalScore, rank, faults, rivalFaults int
}

// batch packs the observations of several games, in a form that numpy reads without a loop.
type batch struct {
	// rows has each game's status, dense cells and mask. indexes and values have the sparse cells of all games.
	rows, indexes, values []byte
}

func (b *batch) clear() {
	*b = batch{rows: b.rows[:0], indexes: b.indexes[:0], values: b.values[:0]}
}

// add packs one game. firstCell is where its array starts among those of all games.
func (b *batch) add(s status, o *Observation, firstCell int) {
	for _, number := range [...]int{s.reward, s.over, s.seat, s.score, s.rivalScore, s.rank, s.faults, s.rivalFaults} {
		b.rows = order.AppendUint32(b.rows, uint32(number))
	}
	b.rows = append(b.rows, o.Dense...)
	b.rows = append(b.rows, o.Mask...)
	for _, cell := range o.Sparse {
		b.indexes = order.AppendUint32(b.indexes, uint32(firstCell+cell.Index))
		b.values = append(b.values, cell.Value)
	}
}

// appendBatches writes all the rows, then all the indexes, and then all the values.
func appendBatches(reply []byte, batches ...*batch) []byte {
	for _, b := range batches {
		reply = append(reply, b.rows...)
	}
	for _, b := range batches {
		reply = append(reply, b.indexes...)
	}
	for _, b := range batches {
		reply = append(reply, b.values...)
	}
	return reply
}
