package scenes

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/ui"
)

// wardrobe is the skins that the user can switch between.
type wardrobe struct {
	names []string
	worn  int
	// stamp is the worn folder's files, with their sizes and times, as last loaded.
	stamp string
}

func (a *app) openWardrobe() {
	a.skins.names = assets.Skins()
	name := cmp.Or(a.SkinName, a.skins.names[0])
	if a.skins.worn = slices.IndexFunc(a.skins.names, func(known string) bool { return filepath.Clean(known) == filepath.Clean(name) }); a.skins.worn < 0 {
		a.skins.worn, a.skins.names = len(a.skins.names), append(a.skins.names, name)
	}
	a.skins.stamp = a.skinStamp()
}

func (a *app) skinStamp() (stamp string) {
	dir, err := assets.Dir(a.skins.names[a.skins.worn])
	if err != nil {
		return ""
	}
	entries, _ := fs.ReadDir(dir, ".")
	for _, entry := range entries[:min(len(entries), 500)] {
		if info, err := entry.Info(); err == nil {
			stamp += fmt.Sprint(entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp
}

// followSkin reloads the skin if its files have changed, so that painting is live.
func (a *app) followSkin() {
	if stamp := a.skinStamp(); stamp != a.skins.stamp {
		a.wearSkin()
	}
}

func (a *app) wearSkin() {
	a.skins.stamp = a.skinStamp()
	skin, report, err := assets.Skin(a.skins.names[a.skins.worn])
	if a.report(err); err != nil {
		return
	}
	if a.Skin = skin; len(report.Problems) > 0 {
		a.notify(report.Problems[0])
	}
}

func (a *app) switchSkin(by int) {
	a.skins.worn = cycle(a.skins.worn, by, len(a.skins.names))
	if a.Settings.Skin = a.skins.names[a.skins.worn]; a.skins.worn >= len(assets.Skins()) {
		a.Settings.Skin, _ = filepath.Abs(a.Settings.Skin)
	}
	a.wearSkin()
}

func (a *app) skinStepper(form *ui.Form, box image.Rectangle) {
	if by := form.Stepper("Skin", a.skins.names[a.skins.worn], box); by != 0 {
		a.switchSkin(by)
	}
}

// cycle steps an index round n places. From -1, which is none of them, it goes to either end.
func cycle(i, by, n int) int { return (max(i, -max(by, 0)) + by + n) % n }
