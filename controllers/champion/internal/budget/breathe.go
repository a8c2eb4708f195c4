//go:build !js

package budget

func breathe() {}
