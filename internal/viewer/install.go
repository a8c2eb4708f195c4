package viewer

import (
	"embed"
	"io/fs"
	"path"

	"github.com/botcade/botcade/internal/files"
)

//go:embed page
var embedded embed.FS

// Install writes the viewer's own files under dir/viewer. It leaves alone those that are already right.
func Install(dir string) error {
	page, err := fs.Sub(embedded, "page")
	if err != nil {
		return err
	}
	tree, err := files.ReadTree(page)
	if err != nil {
		return err
	}
	for _, name := range tree.Names() {
		if err := writeIfChanged(dir, path.Join(folder, name), tree[name]); err != nil {
			return err
		}
	}
	return nil
}
