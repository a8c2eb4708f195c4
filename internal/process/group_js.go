package process

import (
	"errors"
	"os/exec"
)

type processGroup struct{}

func startGroup(*exec.Cmd) (processGroup, error) {
	return processGroup{}, errors.New("programs cannot run in a browser; choose a compiled-in bot")
}

func (processGroup) kill()         {}
func (processGroup) killChildren() {}
func watch(*Process)               {}
func unwatch(*Process)             {}
