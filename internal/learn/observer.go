package learn

import (
	"errors"
	"io"
)

// observer shows a policy the decisions of a contest. It plays no game itself.
type observer struct {
	encoding Encoding
	options  map[string]string
	// encoder is that of the latest decision, or nil.
	encoder Encoder
}

// Observe answers the requests of a Python bot, until those end. The options are those of game.Setup.
func Observe(encoding Encoding, options map[string]string, in io.Reader, out io.Writer) error {
	o := &observer{encoding: encoding, options: options}
	return newConnection(in, out).serve(o.answer)
}

func (o *observer) answer(kind byte, body []byte) ([]byte, error) {
	switch {
	case kind == askObserve:
		return o.observe(string(body))
	case kind != askLayout && kind != askMove:
		return nil, unknownRequest(kind)
	case o.encoder == nil:
		return nil, errors.New("no decision has been observed yet")
	case kind == askLayout:
		return o.encoder.Layout().encode()
	}
	action, err := readIndex(body, "action", o.encoder.Layout().Actions)
	if err != nil {
		return nil, err
	}
	return []byte(o.encoder.Move(action)), nil
}

func (o *observer) observe(text string) ([]byte, error) {
	view, err := o.encoding.Read(text, o.options)
	if err != nil {
		return nil, err
	}
	o.encoder = o.encoding.New(view)
	layout := o.encoder.Layout()
	observation := newObservation(layout)
	o.encoder.Observe(view, observation)
	var b batch
	b.add(status{}, observation, 0)
	return appendBatches(nil, &b), nil
}
