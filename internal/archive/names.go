package archive

import (
	"archive/zip"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// maxNameBytes bounds a path in a ZIP file, and with it the depth of its folders.
	maxNameBytes = 1024
	// maxPartBytes is the longest name that most disks allow for a file or a folder.
	maxPartBytes = 255
)

// mendNames gives every file a name by which it can be opened. It leaves out the folders that the names imply.
func mendNames(contents []*zip.File) ([]*zip.File, error) {
	usesSlashes := slices.ContainsFunc(contents, func(file *zip.File) bool { return strings.Contains(file.Name, "/") })
	byName := map[string]*zip.File{}
	isFolder := map[string]bool{".": true}
	listedFolders := map[string]*zip.File{}
	for _, file := range contents {
		if len(file.Name) > maxNameBytes {
			return nil, fmt.Errorf("the ZIP is refused: the name %.80q… is too long", file.Name)
		}
		name := spellName(file, usesSlashes)
		hasDriveLetter := strings.Contains(name, ":/")
		file.Name = path.Clean(name)
		isTop := file.Name == "/" // Some programs list the top folder like this.
		staysInside := isTop || fs.ValidPath(file.Name)
		if hasDriveLetter || !staysInside {
			return nil, fmt.Errorf("the ZIP is refused: %.80q would escape its folder", name)
		}
		if isTop {
			continue
		}
		if strings.HasSuffix(name, "/") || file.Mode().IsDir() {
			listedFolders[file.Name] = file
			continue
		}
		// Of two files with one name, the later was added to replace the earlier.
		byName[file.Name] = file
		for folder := path.Dir(file.Name); !isFolder[folder]; folder = path.Dir(folder) {
			isFolder[folder] = true
		}
	}

	var kept []*zip.File
	for name, file := range byName {
		if !isFolder[name] {
			kept = append(kept, file)
		} else if file.UncompressedSize64 > 0 {
			return nil, fmt.Errorf("the ZIP is refused: %.80q is both a file and a folder", name)
		}
	}
	for name, folder := range listedFolders {
		if !isFolder[name] && !isBlockedByFile(name, byName, isFolder) {
			folder.Name = name + "/"
			kept = append(kept, folder)
		}
	}
	return kept, nil
}

// isBlockedByFile reports whether a file has the name of a folder, or of one above it.
func isBlockedByFile(folder string, byName map[string]*zip.File, isFolder map[string]bool) bool {
	for ; !isFolder[folder]; folder = path.Dir(folder) {
		if byName[folder] != nil {
			return true
		}
	}
	return false
}

// shorten cuts each part of a path that is too long for a disk. A checksum keeps the cut names apart.
func shorten(name string) string {
	const keptStart, keptEnd = 200, 20
	parts := strings.Split(name, "/")
	for i, part := range parts {
		if len(part) > maxPartBytes {
			start := part[:keptStart]
			end := part[len(part)-keptEnd:]
			short := fmt.Sprintf("%s~%08X~%s", start, crc32.ChecksumIEEE([]byte(part)), end)
			// A cut may have gone through a character.
			parts[i] = strings.ToValidUTF8(short, "")
		}
	}
	return strings.Join(parts, "/")
}

// spellName returns a file's name in UTF-8, with forward slashes. A ZIP file does not say which code page an older
// name is in, so each byte that would need one is written as in a web address: "%A5".
func spellName(file *zip.File, usesSlashes bool) string {
	raw := file.Name
	isLegacy := !utf8.ValidString(raw)
	var name strings.Builder
	for i, b := range []byte(raw) {
		isHalfCharacter := isLegacy && isSecondByte(file, i, usesSlashes)
		switch {
		case b == '\\' && !isHalfCharacter:
			name.WriteByte('/')
		case b == '\\', b < ' ', isLegacy && b >= utf8.RuneSelf:
			fmt.Fprintf(&name, "%%%02X", b)
		default:
			name.WriteByte(b)
		}
	}
	return shorten(name.String())
}

// isSecondByte reports whether a backslash at some place in a name is half of a character, as it can be in Big5,
// GBK and Shift JIS. Some Windows programs separate folders with backslashes, and then only its neighbours can tell.
func isSecondByte(file *zip.File, at int, usesSlashes bool) bool {
	raw := file.Name
	switch {
	case at == 0 || raw[at-1] < utf8.RuneSelf:
		return false
	case usesSlashes:
		return true
	case at == len(raw)-1:
		return file.UncompressedSize64 > 0
	default:
		next := raw[at+1]
		return next == '.' || next == '\\' || next >= utf8.RuneSelf
	}
}
