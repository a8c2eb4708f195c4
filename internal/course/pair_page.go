package course

import (
	"fmt"
	"html/template"
	"os"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/course/copies"
	"github.com/botcade/botcade/internal/course/listing"
	"github.com/botcade/botcade/internal/report"
)

const pairPagePrefix = "pair-"

// pairPage shows two students' code side by side.
type pairPage struct {
	copies.Pair
	Files      []filePair
	ListingCSS template.CSS
}

// filePair is two files that share passages.
type filePair struct {
	NameA, NameB string
	A, B         template.HTML
}

// pairPageName returns the name in the teacher's folder of the page of pair n, counted from 0.
func pairPageName(n int) string {
	return fmt.Sprintf("%s%d.html", pairPagePrefix, n+1)
}

// writePairPages replaces all pages of pairs.
func (t *Term) writePairPages(pairs []copies.Pair) error {
	var current []string
	for n, pair := range pairs {
		compared, err := compareFiles(pair, t.sheets[pair.A.Student], t.sheets[pair.B.Student])
		if err != nil {
			return err
		}
		page := pairPage{Pair: pair, Files: compared, ListingCSS: listing.CSS()}
		if err := report.WritePage(t.Path(teacherFolder+"/"+pairPageName(n)), pairTemplate(), page); err != nil {
			return err
		}
		current = append(current, pairPageName(n))
	}

	listed, err := os.ReadDir(t.Path(teacherFolder))
	if err != nil {
		return err
	}
	for _, item := range listed {
		if strings.HasPrefix(item.Name(), pairPagePrefix) && !slices.Contains(current, item.Name()) {
			if err := os.Remove(t.Path(teacherFolder + "/" + item.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func compareFiles(pair copies.Pair, a, b *Sheet) ([]filePair, error) {
	type names struct{ a, b string }
	var order []names
	markedA := map[names][]listing.Lines{}
	markedB := map[names][]listing.Lines{}
	for i, inA := range pair.A.Passages {
		inB := pair.B.Passages[i]
		key := names{inA.File, inB.File}
		if !slices.Contains(order, key) {
			order = append(order, key)
		}
		markedA[key] = append(markedA[key], listing.Lines{First: inA.FirstLine, Last: inA.LastLine})
		markedB[key] = append(markedB[key], listing.Lines{First: inB.FirstLine, Last: inB.LastLine})
	}

	// The files that have most in common come first.
	slices.SortStableFunc(order, func(x, y names) int { return countLines(markedA[y]) - countLines(markedA[x]) })

	var compared []filePair
	for _, key := range order {
		left, err := listing.HTML(key.a, a.Sources[key.a], markedA[key])
		if err != nil {
			return nil, err
		}
		right, err := listing.HTML(key.b, b.Sources[key.b], markedB[key])
		if err != nil {
			return nil, err
		}
		compared = append(compared, filePair{NameA: key.a, NameB: key.b, A: left, B: right})
	}
	return compared, nil
}

func countLines(passages []listing.Lines) int {
	count := 0
	for _, lines := range passages {
		count += lines.Last - lines.First + 1
	}
	return count
}
