package ladder

import (
	"net"
	"net/http"
	"sync"
)

// maxIdleConnections is how many of the spare connections browsers may keep open between two requests.
const maxIdleConnections = spareConnections / 2

// limitIdleConnections returns a hook for http.Server. Past a limit it closes a connection once its request is
// answered. An open page never lets go of its own, so enough pages would leave none for clients and uploads.
func limitIdleConnections(limit int) func(net.Conn, http.ConnState) {
	var mu sync.Mutex
	idle := map[net.Conn]bool{}
	hasRoom := func(conn net.Conn, state http.ConnState) bool {
		mu.Lock()
		defer mu.Unlock()
		if state != http.StateIdle {
			delete(idle, conn)
			return true
		}
		idle[conn] = true
		return len(idle) <= limit
	}
	return func(conn net.Conn, state http.ConnState) {
		if !hasRoom(conn, state) {
			_ = conn.Close() // It fails if the browser has closed it first, which is just as good.
		}
	}
}
