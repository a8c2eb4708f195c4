package process

import (
	"errors"
	"os/exec"
)

type processGroup struct{}

func startGroup(*exec.Cmd, Confinement) (*processGroup, error) {
	return nil, errors.New("programs cannot run in a browser; choose a compiled-in bot")
}

func (*processGroup) members() []int { return nil }
func (*processGroup) suspend() []int { return nil }
func (*processGroup) resume([]int)   {}
func (*processGroup) kill()          {}
func (*processGroup) killChildren()  {}
func watch(*Process)                 {}
func unwatch(*Process)               {}
