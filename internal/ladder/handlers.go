package ladder

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/coder/websocket"
)

// handler answers only requests that bring a token, and no form that was sent from another site.
func (s *Server) handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /join", s.serveJoin)
	s.addPageRoutes(routes)
	s.addUploadRoutes(routes)
	s.addTeacherRoutes(routes)

	return http.NewCrossOriginProtection().Handler(s.requireToken(routes))
}

// serveJoin serves one client for as long as it stays connected.
func (s *Server) serveJoin(w http.ResponseWriter, r *http.Request) {
	select {
	case s.clientSlots <- struct{}{}:
		defer func() { <-s.clientSlots }()
	default:
		http.Error(w, "the server is full", http.StatusServiceUnavailable)
		return
	}

	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has told the client what is wrong.
	}
	defer hangUp(socket)
	socket.SetReadLimit(maxClientMessageBytes)
	conn := newConnection(r.Context(), socket)
	defer conn.disconnect()

	l, err := s.admit(conn)
	if err != nil {
		conn.send(serverMessage{Error: s.explainToClient(err)})
		return
	}
	conn.send(serverMessage{Welcome: true})
	l.startWaiting(s.Pause, conn)
	go conn.keepPinging()
	conn.readReplies()
}

// explainToClient keeps any error but a refusal from the client, since it may name the server's files.
func (s *Server) explainToClient(err error) string {
	if _, isRefusal := errors.AsType[*refusal](err); isRefusal {
		return err.Error()
	}
	s.warn(fmt.Errorf("a bot could not join: %w", err))
	return serverTrouble
}

// admit reads a client's hello, and adds the client to the ladder that it asks for.
func (s *Server) admit(conn *connection) (*ladder, error) {
	greeting, err := conn.readHello()
	if err != nil || greeting.Protocol != protocolVersion {
		return nil, refuse(http.StatusBadRequest,
			"this server speaks protocol %d; use the same botcade as it does", protocolVersion)
	}
	l, err := s.findLadder(greeting.Game)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	if err := s.accounts.claim(greeting.Name, greeting.Key); err != nil {
		if errors.Is(err, errNameTaken) || !isValidName(greeting.Name) || greeting.Key == "" {
			return nil, refuse(http.StatusForbidden, "%v", err)
		}
		return nil, err
	}
	conn.name = greeting.Name
	if err := l.admit(conn); err != nil {
		return nil, err
	}
	return l, nil
}

func (s *Server) findLadder(gameName string) (*ladder, error) {
	for _, l := range s.ladders {
		if l.series.Game.Name == gameName {
			return l, nil
		}
	}
	return nil, fmt.Errorf("this server does not run %.20q", gameName)
}
