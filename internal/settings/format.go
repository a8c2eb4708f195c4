package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
)

const (
	formatVersion = 1
	// byteOrderMark is what some editors put at the start of a file.
	byteOrderMark = "\ufeff"
)

var (
	errNewer   = errors.New("the settings are from a newer botcade; they are left alone, and none are saved")
	errDamaged = errors.New("the settings are damaged")
)

// document is what a storage holds. Beside the settings it has their text, for the keys that this version does
// not know.
type document struct {
	settings *Settings
	text     object
	entries  entryTexts
}

// object is a JSON object whose values are left as text.
type object map[string]json.RawMessage

// entryTexts has the text of each set-up and score.
type entryTexts struct {
	Recent map[string][]json.RawMessage `json:"recent"`
	Scores map[string][]json.RawMessage `json:"scores"`
}

// decode fails with errNewer or errDamaged. A setting that the text leaves out keeps its default.
func decode(data []byte) (document, error) {
	data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	s := Default()
	s.Version = 0
	err := json.Unmarshal(data, s)
	// The version is looked at first, because a newer format may well look damaged to this one.
	if s.Version > formatVersion {
		return document{}, errNewer
	}
	if err != nil {
		return document{}, fmt.Errorf("%w %s", errDamaged, placeOf(err, data))
	}
	if s.Version < 1 || s.Recent == nil || s.Scores == nil {
		return document{}, fmt.Errorf(`%w in "version", "recent" or "scores"`, errDamaged)
	}
	s.Volume = min(max(s.Volume, 0), MaxVolume)
	s.Music = min(max(s.Music, 0), MaxVolume)
	doc := document{settings: s}
	err = errors.Join(json.Unmarshal(data, &doc.text), json.Unmarshal(data, &doc.entries))
	return doc, err
}

// placeOf says where a JSON error is, for a user who wants to mend the file.
func placeOf(err error, data []byte) string {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Sprintf("in line %d", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		// The path starts with the name of an embedded struct, which the file does not have.
		field := strings.TrimPrefix(mismatch.Field, "choices.")
		return fmt.Sprintf("in %q", strings.TrimPrefix(field, "progress."))
	}
	return "throughout"
}

// encode returns the text of settings that are to take the place of a stored document.
func encode(s *Settings, stored document) ([]byte, error) {
	text, err := unknownKeys(stored)
	if err != nil {
		return nil, err
	}
	known, err := objectOf(s)
	if err != nil {
		return nil, err
	}
	maps.Copy(text, known)
	text["recent"], err = encodeLists(s.Recent, stored.settings.Recent, stored.entries.Recent)
	if err != nil {
		return nil, err
	}
	text["scores"], err = encodeLists(s.Scores, stored.settings.Scores, stored.entries.Scores)
	if err != nil {
		return nil, err
	}
	data, err := json.MarshalIndent(text, "", "  ")
	if err != nil {
		return nil, err
	}
	return append(data, '\n'), nil
}

func objectOf(s *Settings) (object, error) {
	data, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var text object
	err = json.Unmarshal(data, &text)
	return text, err
}

// unknownKeys returns the part of a document that its settings do not account for.
func unknownKeys(doc document) (object, error) {
	known, err := objectOf(doc.settings)
	if err != nil {
		return nil, err
	}
	unknown := object{}
	maps.Copy(unknown, doc.text)
	for knownKey := range known {
		// encoding/json reads "Volume" as "volume".
		maps.DeleteFunc(unknown, func(key string, _ json.RawMessage) bool { return strings.EqualFold(key, knownKey) })
	}
	return unknown, nil
}

// encodeLists writes each game's list.
func encodeLists[T Setup | Score](own, stored map[string][]T, texts map[string][]json.RawMessage) ([]byte, error) {
	lists := map[string][]json.RawMessage{}
	for gameName, entries := range own {
		list, err := encodeList(entries, stored[gameName], texts[gameName])
		if err != nil {
			return nil, err
		}
		lists[gameName] = list
	}
	return json.Marshal(lists)
}

// encodeList gives an entry that is already stored its stored text, so that its unknown keys are kept too.
func encodeList[T Setup | Score](own, stored []T, storedTexts []json.RawMessage) ([]json.RawMessage, error) {
	textsByKnownPart := map[string][]json.RawMessage{}
	for i, entry := range stored {
		known, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		textsByKnownPart[string(known)] = append(textsByKnownPart[string(known)], storedTexts[i])
	}
	list := []json.RawMessage{}
	for _, entry := range own {
		known, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		if texts := textsByKnownPart[string(known)]; len(texts) > 0 {
			list = append(list, texts[0])
			textsByKnownPart[string(known)] = texts[1:]
		} else {
			list = append(list, known)
		}
	}
	return list, nil
}
