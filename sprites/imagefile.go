package sprites

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"path"

	// A skin's files should be PNGs, but people rename other files to .png, so every common format is read.
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp" // The standard library cannot read this one.
)

const (
	megabyte          = 1024 * 1024
	maxImageMegabytes = 16
	// maxImageSide is the size above which an image is refused.
	maxImageSide = 4096
	// maxStoredSide is the size to which a larger image is reduced when it is loaded.
	maxStoredSide = 256
)

// readImage also returns the format that the file really has, such as "png".
func readImage(dir fs.FS, file string) (img *image.RGBA, format string, err error) {
	// If Stat fails, reading the file fails too, and that error is the one to report.
	info, err := fs.Stat(dir, file)
	if err == nil && (info.Size() > maxImageMegabytes*megabyte || !info.Mode().IsRegular()) {
		return nil, "", fmt.Errorf("it is not a plain file of at most %d MB", maxImageMegabytes)
	}
	data, err := fs.ReadFile(dir, path.Clean(file))
	if err != nil {
		return nil, "", err
	}

	// The size is checked first, because a small file can unpack into a huge image.
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, "", err
	}
	if config.Width < 1 || config.Width > maxImageSide || config.Height < 1 || config.Height > maxImageSide {
		return nil, "", fmt.Errorf("it is %d×%d, and the limit is %d pixels a side",
			config.Width, config.Height, maxImageSide)
	}

	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, "", err
	}
	size := image.Pt(min(config.Width, maxStoredSide), min(config.Height, maxStoredSide))
	return resize(decoded, size), format, nil
}
