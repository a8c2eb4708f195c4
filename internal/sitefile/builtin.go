//go:build !botcade_site

package sitefile

import "context"

// Load waits until some files are at hand. In this build they always are.
func Load(context.Context, ...string) error {
	return nil
}
