package viewer

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// servedFile is one of the viewer's own files, ready to be sent.
type servedFile struct {
	plain, gzipped []byte
	hash           string
}

// Handler serves what Install writes, at the same paths, such as /viewer/index.html.
// The caller serves the records, at their paths below the root.
func Handler() http.Handler {
	return http.HandlerFunc(serveOwnFile)
}

func serveOwnFile(w http.ResponseWriter, r *http.Request) {
	served, err := servedFiles()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file, found := served[name]
	if !found {
		http.NotFound(w, r)
		return
	}

	header := w.Header()
	content := file.plain
	version := file.hash
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = file.gzipped
		version += "-gzip"
	}
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+version+`"`)
	// A browser keeps its copy, but asks whether it is current, so that it never mixes the files of two releases.
	header.Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// servedFiles has the files by the paths of their addresses.
var servedFiles = sync.OnceValues(func() (map[string]servedFile, error) {
	tree, err := ownFiles()
	if err != nil {
		return nil, err
	}
	served := map[string]servedFile{}
	for name, data := range tree {
		gzipped, err := compress(data)
		if err != nil {
			return nil, err
		}
		hash := fmt.Sprintf("%x", sha256.Sum256(data))
		served[path.Join("/", folder, name)] = servedFile{plain: data, gzipped: gzipped, hash: hash}
	}
	return served, nil
})
