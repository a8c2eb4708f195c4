package ladder

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/files"
)

// uploadsToExport returns everyone's latest accepted upload, without the hidden ones.
func (s *Server) uploadsToExport(l *ladder) ([]*storedUpload, error) {
	waiting := 0
	if s.uploader != nil {
		waiting = len(s.uploader.packing) // These have arrived, and are about to be stored.
	}
	waiting += len(s.teacher.uploads.listWaiting(l.series.Game.Name))
	if waiting == 1 {
		return nil, refuse(http.StatusConflict, "1 upload is still being tried; the teacher's page lists it")
	}
	if waiting > 1 {
		return nil, refuse(http.StatusConflict,
			"%d uploads are still being tried; the teacher's page lists them", waiting)
	}
	uploads := s.teacher.uploads.list(l.series.Game.Name)
	entrants := l.snapshot().Entrants
	uploads = slices.DeleteFunc(uploads, func(upload *storedUpload) bool { return entrants[upload.Name].Hidden })
	if len(uploads) == 0 {
		return nil, refuse(http.StatusNotFound, "%s has no uploads to export", l.series.Game.Title)
	}
	return uploads, nil
}

// exportFolder writes a new folder of entries on the server's disk.
func (s *Server) exportFolder(l *ladder) (outcome, error) {
	uploads, err := s.uploadsToExport(l)
	if err != nil {
		return outcome{}, err
	}
	exports, err := filepath.Abs(filepath.Join(s.Dir, "exports"))
	if err != nil {
		return outcome{}, err
	}
	if err := os.MkdirAll(exports, 0o700); err != nil {
		return outcome{}, err
	}
	gameName := l.series.Game.Name
	dir, err := os.MkdirTemp(exports, gameName+time.Now().Format("-2006-01-02-1504-"))
	if err != nil {
		return outcome{}, err
	}
	for _, upload := range uploads {
		if err := files.ReplaceWith(filepath.Join(dir, upload.Item), upload.copyTo); err != nil {
			// Half a class must not be taken for the whole.
			return outcome{}, errors.Join(err, os.RemoveAll(dir))
		}
	}
	return outcome{
		Headline: fmt.Sprintf("The entries (%d) are in a folder on the server. For a final, "+
			"add this ladder's limits of time to:", len(uploads)),
		Detail: fmt.Sprintf("botcade tournament %s '%s' --format knockout --seeding '%s' --out final",
			gameName, dir, filepath.Dir(exports)),
	}, nil
}

func (u *storedUpload) copyTo(out io.Writer) error {
	file, err := os.Open(u.path())
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(out, file)
	return err
}

// serveExport sends the same folder as a ZIP file, for a teacher who is at another machine.
func (s *Server) serveExport(w http.ResponseWriter, r *http.Request) {
	l, err := s.findLadder(r.FormValue("game"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	uploads, err := s.uploadsToExport(l)
	if err != nil {
		http.Error(w, err.Error(), statusOf(err))
		return
	}
	folder := l.series.Game.Name + "-entries"
	setDownload(w, folder+".zip")
	if err := writeExport(w, folder, uploads); err != nil {
		s.warn(fmt.Errorf("the export of %s broke off: %w", folder, err))
		// The answer has begun, so only breaking it off tells the browser that the file is not whole.
		panic(http.ErrAbortHandler)
	}
}

func writeExport(out io.Writer, folder string, uploads []*storedUpload) error {
	writer := zip.NewWriter(out)
	for _, upload := range uploads {
		header := &zip.FileHeader{Name: folder + "/" + upload.Item, Method: zip.Deflate, Modified: upload.Time}
		file, err := writer.CreateHeader(header)
		if err != nil {
			return err
		}
		if err := upload.copyTo(file); err != nil {
			return err
		}
	}
	return writer.Close()
}
