//go:build !amd64

package network

func forward(rows *[Rows][hidden]int16, active []uint16, output *[hidden]int16) int32 {
	return forwardGo(rows, active, output)
}
