package viewer

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

func askHandler(path string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header = header
	answer := httptest.NewRecorder()
	Handler().ServeHTTP(answer, request)
	return answer
}

func TestHandlerServesWhatInstallWrites(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, Install(dir))
	for name, want := range testkit.Must(files.ReadTree(os.DirFS(dir))) {
		plain := askHandler("/"+name, nil)
		if !bytes.Equal(plain.Body.Bytes(), want) {
			t.Errorf("%s is served with other content", name)
		}
		packed := askHandler("/"+name, http.Header{"Accept-Encoding": {"br, gzip"}})
		unpacked := testkit.Must(io.ReadAll(testkit.Must(gzip.NewReader(packed.Body))))
		if !bytes.Equal(unpacked, want) || packed.Header().Get("Content-Encoding") != "gzip" {
			t.Errorf("%s is not served compressed", name)
		}
		again := askHandler("/"+name, http.Header{"If-None-Match": {plain.Header().Get("ETag")}})
		if again.Code != http.StatusNotModified {
			t.Errorf("asking for %s again gives %d", name, again.Code)
		}
	}
	if kind := askHandler("/viewer/", nil).Header().Get("Content-Type"); !strings.HasPrefix(kind, "text/html") {
		t.Errorf("the page is served as %q", kind)
	}
	if code := askHandler("/viewer/other.js", nil).Code; code != http.StatusNotFound {
		t.Errorf("a missing file gives %d", code)
	}
}
