package viewer

import (
	"embed"
	"io/fs"
	"path"
	"sync"

	"github.com/hajimehoshi/bitmapfont/v4"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/sitefile"
)

//go:embed page
var pageFiles embed.FS

// internal/tools/viewerwasm makes these.
var (
	//go:embed generated/program.wasm.gz
	program []byte
	//go:embed generated/wasm_exec.js
	goRuntime []byte
	//go:embed generated/licences.txt
	licences []byte
)

// Install writes the viewer's own files under dir/viewer. It leaves alone those that are already right.
func Install(dir string) error {
	tree, err := ownFiles()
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

// ownFiles does its work only once, as writing out the font takes a moment.
var ownFiles = sync.OnceValues(func() (files.Tree, error) {
	page, err := fs.Sub(pageFiles, "page")
	if err != nil {
		return nil, err
	}
	tree, err := files.ReadTree(page)
	if err != nil {
		return nil, err
	}
	tree["wasm_exec.js"] = goRuntime
	tree["licences.txt"] = licences
	tree["data/program"+scriptExtension] = asScript(program)
	for name, font := range sitefile.FontFiles(bitmapfont.Face) {
		tree["data/"+name+scriptExtension], err = packAsScript(font)
		if err != nil {
			return nil, err
		}
	}
	return tree, nil
})
