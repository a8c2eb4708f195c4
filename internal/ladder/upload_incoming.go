package ladder

import (
	"io"
	"net/http"

	"golang.org/x/sync/semaphore"
)

// incomingUploads is how many uploads of the largest size fit in the temporary files.
const incomingUploads = 32

var errCrowded = refuse(http.StatusServiceUnavailable, "too many large uploads are arriving; try again in a minute")

// incomingBody takes room for the bytes that have really come, so that a sender who stalls keeps nobody waiting.
// A small upload stays in memory, and needs no room.
type incomingBody struct {
	io.ReadCloser
	room        *semaphore.Weighted
	read, taken int64
}

func (b *incomingBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	b.read += int64(n)
	if b.read > formMemory {
		if !b.room.TryAcquire(int64(n)) {
			return 0, errCrowded
		}
		b.taken += int64(n)
	}
	return n, err
}

func (b *incomingBody) release() {
	b.room.Release(b.taken)
}
