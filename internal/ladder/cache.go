package ladder

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	htmlType = "text/html; charset=utf-8"

	// restFactor is how many times as long as it took to make a response is kept, even if it is out of date.
	// So a page that changes all the time takes only a small part of a core from the games.
	restFactor  = 20
	longestRest = 5 * time.Second
	// sendTimeout frees the connection of a browser that has stopped reading.
	sendTimeout = time.Minute
)

// response is a body that is made once, and sent to any number of browsers.
type response struct {
	contentType    string
	plain, gzipped []byte
	etag           string
}

func newResponse(contentType string, body []byte) (*response, error) {
	var gzipped bytes.Buffer
	writer := gzip.NewWriter(&gzipped)
	if _, err := writer.Write(body); err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	etag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(body))
	return &response{contentType: contentType, plain: body, gzipped: gzipped.Bytes(), etag: etag}, nil
}

// send answers "not modified" to a browser that has this body already.
func (p *response) send(w http.ResponseWriter, r *http.Request) {
	// This fails only for a writer with no connection behind it, which needs no deadline.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(sendTimeout))
	header := w.Header()
	header.Set("Content-Type", p.contentType)
	header.Set("Cache-Control", "private, no-cache")
	header.Set("ETag", p.etag)
	header.Add("Vary", "Accept-Encoding")
	body := p.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = p.gzipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

// cachedResponse keeps the latest form of something that changes. Its zero value is ready for use.
type cachedResponse struct {
	// making is held by the one request that makes a new form.
	making sync.Mutex
	latest atomic.Pointer[madeResponse]
}

type madeResponse struct {
	*response
	version   string
	keepUntil time.Time
}

func (m *madeResponse) isGoodFor(version string) bool {
	return m != nil && (m.version == version || time.Now().Before(m.keepUntil))
}

// get calls create only if the version has changed. Other requests get the earlier form meanwhile.
func (c *cachedResponse) get(version string, create func() (*response, error)) (*response, error) {
	earlier := c.latest.Load()
	if earlier.isGoodFor(version) {
		return earlier.response, nil
	}
	if earlier == nil {
		c.making.Lock()
	} else if !c.making.TryLock() {
		return earlier.response, nil
	}
	defer c.making.Unlock()
	if latest := c.latest.Load(); latest != earlier {
		return latest.response, nil
	}

	start := time.Now()
	made, err := create()
	if err != nil {
		return nil, err
	}
	keepUntil := time.Now().Add(min(restFactor*time.Since(start), longestRest))
	c.latest.Store(&madeResponse{response: made, version: version, keepUntil: keepUntil})
	return made, nil
}

// boundedMap holds values that can be made again. It forgets them all when it is full.
type boundedMap[K comparable, V any] struct {
	limit int

	mu     sync.Mutex
	values map[K]*V
}

// at returns the value of a key, which starts as a zero value.
func (m *boundedMap[K, V]) at(key K) *V {
	m.mu.Lock()
	defer m.mu.Unlock()
	if value := m.values[key]; value != nil {
		return value
	}
	if m.values == nil || len(m.values) >= m.limit {
		m.values = map[K]*V{}
	}
	m.values[key] = new(V)
	return m.values[key]
}
