package saves

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// MaxNameBytes is the length of the longest name in UTF-8: 200 English letters, or 66 Chinese characters.
	MaxNameBytes = 200
	// maxExtensionBytes tells an extension from the rest of a name that happens to have a dot in it.
	maxExtensionBytes = 16
	// forbiddenSigns are those that Windows refuses in a file's name.
	forbiddenSigns = `/\:*?"<>|`
)

// deviceName matches the names that Windows takes for devices, with or without an extension. They are refused on
// every system, so that files can be copied anywhere. filepath.IsLocal knows them only when it runs on Windows.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// CheckName fails, with a sentence for a player, if a new item cannot have this name.
func CheckName(name string) error {
	if index := strings.IndexAny(name, forbiddenSigns); index >= 0 {
		return fmt.Errorf("a name cannot have %c in it", name[index])
	}
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("the name is empty")
	case len(name) > MaxNameBytes:
		return fmt.Errorf("the name is too long; there is room for %d English letters, and fewer others", MaxNameBytes)
	case strings.ContainsFunc(name, isUnwritable):
		return errors.New("the name has a character in it that cannot be shown")
	case strings.TrimFunc(name, isDotOrSpace) != name:
		return errors.New("a name cannot start or end with a dot or a space")
	case isReserved(name):
		return fmt.Errorf("the name %q has a meaning of its own on Windows; choose another", name)
	}
	return nil
}

func isReserved(name string) bool {
	return deviceName.MatchString(name) || isSystemFile(name)
}

// isUnwritable is also true for bytes that are not UTF-8.
func isUnwritable(r rune) bool {
	return unicode.IsControl(r) || r == utf8.RuneError
}

func isDotOrSpace(r rune) bool {
	return r == '.' || unicode.IsSpace(r)
}

// cleanName returns a name that CheckName accepts, as close to the given one as it can be.
func cleanName(name string) string {
	if CheckName(name) == nil {
		return name
	}
	name = strings.Map(dashIfForbidden, name)
	stem, extension := splitName(strings.TrimRightFunc(name, isDotOrSpace))
	stem = strings.TrimFunc(stem, isDotOrSpace)
	if stem == "" {
		stem = "unnamed"
	}
	name = joinToFit(stem, extension)
	if isReserved(name) {
		return joinToFit("_"+stem, extension)
	}
	return name
}

func dashIfForbidden(r rune) rune {
	if isUnwritable(r) || strings.ContainsRune(forbiddenSigns, r) {
		return '-'
	}
	return r
}

// numbered returns "a.txt" for number 1, "a 2.txt" for number 2, and so on.
func numbered(name string, number int) string {
	if number == 1 {
		return name
	}
	stem, extension := splitName(name)
	return joinToFit(stem, " "+strconv.Itoa(number)+extension)
}

func splitName(name string) (stem, extension string) {
	extension = path.Ext(name)
	if len(extension) > maxExtensionBytes {
		return name, ""
	}
	return strings.TrimSuffix(name, extension), extension
}

// joinToFit shortens the stem if the name would be too long.
func joinToFit(stem, ending string) string {
	if room := MaxNameBytes - len(ending); len(stem) > room {
		// The cut may fall inside a character.
		stem = strings.ToValidUTF8(stem[:room], "")
		stem = strings.TrimRightFunc(stem, isDotOrSpace)
	}
	return stem + ending
}
