package sound

import "time"

// A browser mixes on the thread that also draws, so the buffer must outlast a slow frame, or the music stutters.
const deviceBuffer = 70 * time.Millisecond
