package process

import (
	"errors"
	"os/exec"
)

type family struct{}

func startFamily(*exec.Cmd) (family, error) {
	return family{}, errors.New("programs cannot run in a browser; choose a compiled-in bot")
}

func (family) kill()    {}
func (family) release() {}
func watch(*Process)    {}
func unwatch(*Process)  {}
