package archive

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

// zipOf packs files that have headers, but no contents.
func zipOf(headers ...zip.FileHeader) []byte {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, header := range headers {
		testkit.Must(writer.CreateRaw(&header))
	}
	return testkit.Must(&data, writer.Close()).Bytes()
}

func zipOfNames(names ...string) []byte {
	var headers []zip.FileHeader
	for _, name := range names {
		headers = append(headers, zip.FileHeader{Name: name})
	}
	return zipOf(headers...)
}

func TestNoNameCostsAFile(t *testing.T) {
	const big5, cp852 = "\xa5\\\xbd\xd2", "prac\x82"
	tests := []struct{ names, want []string }{
		{[]string{big5 + "/a.go", big5 + "/\xa5\\.txt"}, []string{"%A5%5C%BD%D2/%A5%5C.txt", "%A5%5C%BD%D2/a.go"}},
		{[]string{big5 + `\`, big5 + `\src\a.go`}, []string{"%A5%5C%BD%D2/src/a.go"}},
		{[]string{"\xa5\\\\a.go"}, []string{"%A5%5C/a.go"}},
		{[]string{cp852 + `\a.go`}, []string{"prac%82/a.go"}},
		{[]string{`功\a.go`, "./b.go"}, []string{"b.go", "功/a.go"}},
		{[]string{"src", "src/a.go", "src/a.go", "/"}, []string{"src/a.go"}},
	}
	for _, test := range tests {
		contents := testkit.Must(Read(zipOfNames(test.names...)))
		if got := testkit.Must(files.ReadTree(contents)).Names(); !slices.Equal(got, test.want) {
			t.Errorf("%q gives %q, want %q", test.names, got, test.want)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	tests := []struct {
		data []byte
		want string
	}{
		{zipOfNames("a/../../b"), "would escape"},
		{zipOfNames("/etc/b"), "would escape"},
		{zipOfNames(slices.Repeat([]string{"a"}, MaxFiles+1)...), "more than 20000 files"},
		{zipOf(zip.FileHeader{Name: "a", UncompressedSize64: MaxBytes + 1}), "more than 512 MB"},
		{zipOf(zip.FileHeader{Name: "a", Flags: encryptedFlag}), "encrypted"},
		{zipOf(zip.FileHeader{Name: "a", Method: 14}), "LZMA"},
		{[]byte("Rar!\x1a\x07"), "RAR archive"},
		{[]byte("7z\xbc\xaf\x27"), "7z archive"},
		{[]byte(strings.Repeat(" ", 257) + "ustar"), "tar archive"},
		{nil, "cannot be opened as a ZIP"},
	}
	for _, test := range tests {
		_, err := Read(test.data)
		testkit.WantError(t, err, test.want)
	}
}

// FuzzNames checks that whatever is accepted can be listed and read, and lies inside its folder.
func FuzzNames(f *testing.F) {
	f.Add("a/b", `a\`)
	f.Add("\xa5\\/..", "C:/x")
	f.Fuzz(func(t *testing.T, first, second string) {
		contents, err := Read(zipOfNames(first[:min(len(first), 2000)], second[:min(len(second), 2000)]))
		if err != nil {
			return
		}
		for name := range testkit.Must(files.ReadTree(contents)) {
			if !fs.ValidPath(name) || strings.Contains(name, `\`) {
				t.Errorf("it has the file %q", name)
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(zipOfNames("a/b", "c"))
	f.Fuzz(func(t *testing.T, data []byte) {
		contents, err := Read(data)
		if err != nil {
			return
		}
		testkit.Check(t, fs.WalkDir(contents, ".", func(_ string, _ fs.DirEntry, err error) error { return err }))
	})
}
