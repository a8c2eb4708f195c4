package copies

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestWinnowingKeepsAFingerprintOfEveryWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hashes := rapid.SliceOfN(rapid.Uint32Range(0, 50), 0, 30)
		shared := rapid.SliceOfN(rapid.Uint32Range(0, 50), window, window).Draw(t, "shared")
		before := hashes.Draw(t, "before")
		runs := slices.Concat(before, shared, hashes.Draw(t, "after"))

		starts := winnow(runs)
		if !slices.IsSorted(starts) || !slices.Contains(starts, len(before)+winnow(shared)[0]) {
			t.Fatalf("got %v", starts)
		}
	})
}

func TestWhatCountsInARun(t *testing.T) {
	tests := []struct {
		file, a, b string
		same       bool
	}{
		{"a.cpp", "a = a + b", "x = x + y", true},
		{"a.cpp", "a = a + b", "a = b + a", false},
		{"a.cpp", "const double d = 5.0", "int d = 0x10", true},
		{"a.cpp", "if (a) { return; }", "if (a) return;", true},
		{"a.cpp", "#include <queue>\nusing namespace std;\nvector<int> v", "std::vector<int> v", true},
		{"a.cpp", "#ifndef A_H\n#define A_H\n#endif // A_H\n", "#pragma once\n", true},
		{"a.cpp", "#define LIMIT a + b\n", "", false},
		{"a.cpp", "this->index", "index", true},
		{"a.cpp", "h.get_all_apples()", "h.get_all_stars()", false},
		{"a.cpp", "int size, first", "int n, x", true},
		{"a.cpp", "f(\"a // b\", 'c')", "f(\"\", '\\'')", true},
		{"a.cpp", "// \xb3\x5c\nreturn", "return", true},
		{"a.go", "package p\nimport (\n\"a\"\nb \"c\"\n)\nimport \"d\"\n", "", true},
		{"a.go", "h.Toward(a)", "h.Shortcut(a)", false},
		{"a.go", "b.Target = 1", "b.goal = 2", true},
	}
	for _, test := range tests {
		const enough = " [[[[[[ ]]]]]]"
		same := slices.Equal(hashRuns(scan(test.file, test.a+enough)), hashRuns(scan(test.file, test.b+enough)))
		if same != test.same {
			t.Errorf("%q and %q: the same is %v, want %v", test.a, test.b, same, test.same)
		}
	}
}
