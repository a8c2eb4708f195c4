package saves

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
)

const formatVersion = 1

// valueParts is an item as local storage holds it: the version, the time in milliseconds since 1970, and the data
// compressed with zlib and written in base64, with spaces between them.
type valueParts struct {
	version int
	saved   time.Time
	packed  string
}

func (p valueParts) isNewer() bool {
	return p.version > formatVersion
}

// splitValue leaves zero what it cannot read, so that a damaged or newer item can still be listed.
func splitValue(value string) valueParts {
	versionText, rest, _ := strings.Cut(value, " ")
	timeText, packed, _ := strings.Cut(rest, " ")
	parts := valueParts{packed: packed}
	if version, err := strconv.Atoi(versionText); err == nil {
		parts.version = version
	}
	if milliseconds, err := strconv.ParseInt(timeText, 10, 64); err == nil {
		parts.saved = time.UnixMilli(milliseconds)
	}
	return parts
}

func encodeValue(saved time.Time, data []byte) (string, error) {
	var compressed bytes.Buffer
	writer := zlib.NewWriter(&compressed)
	_, writeErr := writer.Write(data)
	if err := errors.Join(writeErr, writer.Close()); err != nil {
		return "", err
	}
	packed := base64.StdEncoding.EncodeToString(compressed.Bytes())
	return fmt.Sprintf("%d %d %s", formatVersion, saved.UnixMilli(), packed), nil
}

func decodeValue(value string) ([]byte, error) {
	parts := splitValue(value)
	if parts.isNewer() {
		return nil, errNewer
	}
	if parts.version != formatVersion {
		return nil, errDamaged
	}
	reader, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(parts.packed)))
	if err != nil {
		return nil, errDamaged
	}
	data, readErr := io.ReadAll(io.LimitReader(reader, MaxBytes+1))
	if errors.Join(readErr, reader.Close()) != nil {
		return nil, errDamaged
	}
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	return data, nil
}
