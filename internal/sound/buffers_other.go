//go:build !js

package sound

import "time"

// The buffer is short, so that a sound comes together with its picture.
const deviceBuffer = 40 * time.Millisecond
