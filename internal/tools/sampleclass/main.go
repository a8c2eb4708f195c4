// Sampleclass writes a class of 100 hand-ins, for timing `botcade grade`. Half are in C++, and half in Go.
// No two have the same source, so the cache of builds saves nothing. Every tenth has an AI that does not compile,
// and two are not ZIP files at all.
//
//	go run ./internal/tools/sampleclass DIR
package main

import (
	"archive/zip"
	"bytes"
	_ "embed" // For the AIs.
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

const students = 100

var (
	//go:embed ai.go.txt
	goTemplate string
	//go:embed ai.cpp.txt
	cppTemplate string
)

// ai is a strategy: it goes for the star if it wants one, and else for the fruit with the most points a step.
type ai struct {
	number         string
	wantsStar      bool
	wantsPineapple bool
}

var ais = []ai{
	{number: "1_1"},
	{number: "1_2", wantsPineapple: true},
	{number: "2_1", wantsStar: true},
	{number: "2_2", wantsStar: true, wantsPineapple: true},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: sampleclass DIR")
	}
	for n := 1; n <= students; n++ {
		data, err := zipOf(handIn(n))
		if err != nil {
			log.Fatal(err)
		}
		if n%49 == 0 {
			data = []byte("Rar!\x1a\x07\x00")
		}
		path := filepath.Join(os.Args[1], fmt.Sprintf("student-%03d.zip", n))
		if err := files.Create(path, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func handIn(n int) files.Tree {
	rows := strings.Repeat(strings.Repeat(".", 20)+"\n"+strings.Repeat("#", 19)+".\n", 10)
	tree := files.Tree{
		"game/maps/custom_map.txt": []byte("20 20\n" + rows + "0 0\n0 1 0 2 0 3 0 4\n"),
		"game/report.pdf":          []byte("%PDF-1.4\n"),
	}
	for _, a := range ais {
		name := "game/controllers/pacman_ai" + a.number + ".go"
		text := goTemplate
		if n%2 == 1 {
			name = "game/src/controllers/ai_controller_" + a.number + ".cpp"
			text = cppTemplate
		}
		text = a.fillIn(text, n)
		if n%10 == n/10 && a.number == "2_1" {
			text += "this does not compile\n"
		}
		tree[name] = []byte(text)
	}
	return tree
}

func (a ai) fillIn(template string, student int) string {
	fill := strings.NewReplacer(
		"NUMBER", a.number,
		"NAME", "ai"+strings.ReplaceAll(a.number, "_", "-"),
		"WANTS_STAR", strconv.FormatBool(a.wantsStar),
		"WANTS_PINEAPPLE", strconv.FormatBool(a.wantsPineapple),
		"WEIGHT", strconv.Itoa(400+student),
	)
	return fill.Replace(template)
}

func zipOf(tree files.Tree) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range tree.Names() {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(tree[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}
