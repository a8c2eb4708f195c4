package viewer

// A page that is opened as a file may not read other files, but it may run them as scripts.
// So all of the viewer's data is wrapped in scripts, each of which hands its content to page/files.js.

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
)

const (
	scriptVersion   = 1
	scriptExtension = ".js"
)

// AddGame writes what the viewer needs to open a record when there is no web server. recordPath is the record's
// path inside dir, with forward slashes. The caller writes the record itself.
func AddGame(dir, recordPath string, record *game.Record) error {
	if !fs.ValidPath(recordPath) || !filepath.IsLocal(recordPath) {
		return fmt.Errorf("the viewer cannot open %q, which is not a path inside its folder", recordPath)
	}
	data, err := record.Encode()
	if err != nil {
		return err
	}
	script, err := packAsScript(data)
	if err != nil {
		return err
	}
	return writeIfChanged(dir, recordPath+scriptExtension, script)
}

// Files returns the paths inside dir that AddGame writes for a record.
func Files(recordPath string) []string {
	return []string{recordPath + scriptExtension}
}

func packAsScript(data []byte) ([]byte, error) {
	gzipped, err := compress(data)
	if err != nil {
		return nil, err
	}
	return asScript(gzipped), nil
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, err := compressor.Write(data)
	if err := errors.Join(err, compressor.Close()); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

func asScript(gzipped []byte) []byte {
	return fmt.Appendf(nil, "botcadeFile(%d, \"%s\");\n", scriptVersion, base64.StdEncoding.EncodeToString(gzipped))
}

// writeIfChanged leaves an equal file alone, so that caches and tools which copy folders have nothing to do.
func writeIfChanged(dir, name string, data []byte) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	old, err := os.ReadFile(path)
	if err == nil && bytes.Equal(old, data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return files.Replace(path, data)
}
