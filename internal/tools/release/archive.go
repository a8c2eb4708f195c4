package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// writeArchive packs some files into a new file, and prints its path.
func writeArchive(path string, contents fs.FS, pack func(io.Writer, fs.FS) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	fmt.Println(path)
	packErr := pack(file, contents)
	return errors.Join(packErr, file.Close())
}

func packZip(out io.Writer, contents fs.FS) error {
	archive := zip.NewWriter(out)
	if err := archive.AddFS(contents); err != nil {
		return err
	}
	return archive.Close()
}

func packTarGz(out io.Writer, contents fs.FS) error {
	compressor := gzip.NewWriter(out)
	archive := tar.NewWriter(compressor)
	if err := archive.AddFS(contents); err != nil {
		return err
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return compressor.Close()
}
