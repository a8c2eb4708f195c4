package build

import "errors"

// splitWords leaves the shell's parser out of the download, as a browser can run no command.
func splitWords(string) ([]string, error) { return nil, errors.ErrUnsupported }
