//go:build !js

package saves

import (
	"fmt"
	"os"
	"path/filepath"
)

// ForUser returns the Store in botcade/ in the user's configuration folder. With an error, the Store is nil.
func ForUser() (Store, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for your maps and replays: %w", err)
	}
	return InFolder(filepath.Join(dir, "botcade")), nil
}
