package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/bitmapfont/v4"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/sitefile"
)

// programFile is the page's name for the program.
const programFile = "botcade"

// weightFiles says where in the source each of the champion's files is.
var weightFiles = map[string]string{
	sitefile.AtaxxNetwork: "controllers/champion/ataxx/internal/network/weights.bin",
	sitefile.AtaxxPolicy:  "controllers/champion/ataxx/internal/policy/weights.bin",
}

// download is what the page knows of a file that it fetches.
type download struct {
	Address string `json:"address"`
	// Size is that of the unpacked file.
	Size int `json:"size"`
}

func releaseWeb(dir string) error {
	contents, err := readDownloads()
	if err != nil {
		return err
	}
	site, err := readLicences(webTarget)
	if err != nil {
		return err
	}
	downloads := map[string]download{}
	for name, data := range contents {
		address := addressOf(name, data)
		downloads[name] = download{Address: address, Size: len(data)}
		// Many servers compress nothing, so the files are packed here and the page unpacks them.
		site[address], err = compress(data)
		if err != nil {
			return err
		}
	}
	if err := addPage(site, downloads); err != nil {
		return err
	}
	if err := site.Write(dir); err != nil {
		return err
	}
	fmt.Println("Put", dir, "on any static web server.")
	return nil
}

// readDownloads returns the program and its data, by the names that the page has for them.
func readDownloads() (files.Tree, error) {
	contents := files.Tree(sitefile.FontFiles(bitmapfont.Face))
	var err error
	for name, path := range weightFiles {
		contents[name], err = os.ReadFile(path)
		if err != nil {
			return nil, err
		}
	}
	contents[programFile], err = buildForWeb()
	return contents, err
}

func buildForWeb() ([]byte, error) {
	staging, err := os.MkdirTemp("", "botcade-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(staging)
	if err := webTarget.build(staging); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(staging, webTarget.binary))
}

// addressOf puts a hash into a file's name, so that no cache can mix the files of two builds.
func addressOf(name string, data []byte) string {
	extension := ".bin.gz"
	if name == programFile {
		extension = ".wasm.gz"
	}
	hash := files.Tree{name: data}.Hash()
	return name + "-" + hash[:8] + extension
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	compressor, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := compressor.Write(data); err != nil {
		return nil, err
	}
	if err := compressor.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
