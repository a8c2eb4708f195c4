package rubric

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/testkit"
)

var ownMap = "10 20\n" + strings.Repeat("##..........##......\n....######..........\n", 5) + "0 2\n0 2 0 3 0 4 0 5\n"

func asFolder(tree files.Tree) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, data := range tree {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return folder
}

func encodePNG(t *testing.T, img image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	testkit.Check(t, encoder.Encode(&data, img))
	return data.Bytes()
}

func wantFlag(t *testing.T, flags []string, want string) {
	t.Helper()
	if (want == "") != (len(flags) == 0) {
		t.Errorf("got the flags %q, want %q", flags, want)
	}
	wantText(t, strings.Join(flags, "\n"), want)
}

func TestMarksOfAMap(t *testing.T) {
	sprout := string(readShipped("maps/sprout.txt"))
	_, crown, _ := strings.Cut(string(readShipped("careers/pacman/12-the-crown.stage")), "\nmap:")
	cases := []struct {
		name, text   string
		marks        float64
		reason, flag string
	}{
		{"own", ownMap, 5, "200 cells and 50 walls", ""},
		{"one wall too few", strings.Replace(ownMap, "#", ".", 1), 0, "it has 49 walls", ""},
		{"not a map", "hello", 0, "line 1", ""},
		{"too large", strings.Repeat(" ", megabyte+1), 0, "larger than 1 MB", ""},
		{"the course's", sprout, 0, "same walls as the maps/sprout.txt", ""},
		{"the shipped custom one", string(readShipped(customMapFile)), 0, "not a map of your own", ""},
		{"respaced", strings.ReplaceAll(sprout, "\n", " \r\n"), 0, "not a map of your own", ""},
		{"another start", strings.Replace(sprout, "\n1 1\n", "\n1 2\n", 1), 0, "not a map of your own", ""},
		{"two cells changed", strings.Replace(sprout, "#", ".", 2), 5, "meets", "maps/sprout.txt in only 2 cells"},
		{"a career's", crown, 0, "same walls as the careers/pacman/12-the-crown.stage", ""},
		{"a career's, changed", strings.Replace(crown, "#", ".", 1), 5, "meets", "12-the-crown.stage in only 1 cell"},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			a := testkit.Must(MarkAssets(asFolder(files.Tree{customMapFile: []byte(c.text)})))
			if a.Map.Marks != c.marks {
				t.Errorf("got %v marks, want %v", a.Map.Marks, c.marks)
			}
			wantText(t, a.Map.Reason, c.reason)
			wantFlag(t, a.Flags, c.flag)
		})
	}
}

func TestAMapIsFoundHoweverItWasSaved(t *testing.T) {
	const name = "Maps/Custom_Map.TXT"
	for how, data := range testkit.AsSaved(ownMap) {
		a := testkit.Must(MarkAssets(asFolder(files.Tree{name: data})))
		if a.Map.Marks != 5 || a.MapFile != name || !bytes.Equal(a.Files[name], data) {
			t.Errorf("%s: %v marks for %q. %s", how, a.Map.Marks, a.MapFile, a.Map.Reason)
		}
	}
}

func TestAnEmptyFolderEarnsNothing(t *testing.T) {
	a := testkit.Must(MarkAssets(fstest.MapFS{}))
	if a.Map.Marks+a.Skin.Marks != 0 || a.MapFile+a.SkinFolder != "" || len(a.Files) > 0 {
		t.Errorf("got %+v", a)
	}
	wantText(t, a.Map.Reason+a.Skin.Reason, "maps/custom_map.txt is missing", "no folder custom_imgs/")
}

// copySkin returns a shipped skin under another folder's name, with every image saved again.
func copySkin(t *testing.T, from, to string) files.Tree {
	tree := files.Tree{}
	for _, name := range testkit.Must(fs.Glob(repository, from+"/*.png")) {
		img := testkit.Must(png.Decode(bytes.NewReader(readShipped(name))))
		tree[path.Join(to, path.Base(name))] = encodePNG(t, img)
	}
	return tree
}

func TestMarksOfASkin(t *testing.T) {
	own := encodePNG(t, image.NewGray(image.Rect(0, 0, 9, 9)))
	with := func(tree files.Tree, name string) files.Tree {
		tree[name] = own
		return tree
	}
	cases := []struct {
		name                 string
		tree                 files.Tree
		marks                float64
		folder, reason, flag string
	}{
		{"one image", files.Tree{"custom_imgs/wall.png": own}, 5, "custom_imgs", "1 image of your own", ""},
		{"capitals", files.Tree{"Imgs_Custom/Wall.PNG": own}, 5, "Imgs_Custom", "1 image", ""},
		{"the default", copySkin(t, "imgs", "custom_imgs"), 0, "custom_imgs", "differs from the default's", ""},
		{"the shipped one", copySkin(t, "imgs_custom", "imgs_custom"), 0, "imgs_custom", "come with botcade", ""},
		{"the shipped one with an own apple", with(copySkin(t, "imgs_custom", "imgs_custom"), "imgs_custom/apple.png"),
			5, "imgs_custom", "1 image of your own", ""},
		{"beside an untouched folder", with(copySkin(t, "imgs", "custom_imgs"), "imgs_custom/star.png"),
			5, "imgs_custom", "1 image", ""},
		{"an unknown name", files.Tree{"custom_imgs/mine.png": own},
			0, "custom_imgs", "such as wall.png", "a name that the game does not use"},
		{"the same as imgs/", files.Tree{"custom_imgs/wall.png": own, "imgs/wall.png": own},
			5, "custom_imgs", "1 image", "same images as the hand-in's imgs/"},
		{"no image", files.Tree{"custom_imgs/wall.png": []byte("<html>")}, 0, "", "wall.png cannot be used", ""},
		{"macOS's junk", files.Tree{"custom_imgs/._wall.png": own}, 0, "", "has no PNG file", ""},
		{"a newer kind", files.Tree{"custom_imgs/version.txt": []byte("9")}, 0, "", "newer botcade", ""},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			a := testkit.Must(MarkAssets(asFolder(c.tree)))
			if a.Skin.Marks != c.marks || a.SkinFolder != c.folder {
				t.Errorf("got %v marks for %q, want %v for %q", a.Skin.Marks, a.SkinFolder, c.marks, c.folder)
			}
			wantText(t, a.Skin.Reason, c.reason)
			wantFlag(t, a.Flags, c.flag)
			inFolder := slices.DeleteFunc(c.tree.Names(), func(name string) bool { return path.Dir(name) != c.folder })
			if !slices.Equal(a.Files.Names(), inFolder) {
				t.Errorf("it keeps %q, want %q", a.Files.Names(), inFolder)
			}
		})
	}
}

// failingFolder cannot open one file, because the machine is short of something.
type failingFolder struct {
	fs.FS
	name string
}

func (f failingFolder) Open(name string) (fs.File, error) {
	if name == f.name {
		return nil, &fs.PathError{Op: "open", Path: name, Err: syscall.EMFILE}
	}
	return f.FS.Open(name)
}

func TestAFailingMachineGivesNoMarksForAssets(t *testing.T) {
	folder := asFolder(files.Tree{customMapFile: []byte(ownMap), "custom_imgs/wall.png": readShipped("imgs/wall.png")})
	for _, name := range []string{".", "maps", customMapFile, "custom_imgs", "custom_imgs/wall.png"} {
		a, err := MarkAssets(failingFolder{FS: folder, name: name})
		if a != nil || !machine.Failed(err) {
			t.Errorf("%s: got %+v, and the error %v", name, a, err)
		}
	}
}
