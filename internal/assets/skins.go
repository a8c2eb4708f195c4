package assets

import (
	"fmt"
	"io/fs"

	"github.com/botcade/botcade/sprites"
)

// Skins returns the shipped skins, the default first.
func (l Library) Skins() []string { return []string{"imgs/", "imgs_custom/"} }

// Skin loads a skin's folder over the shipped default. An empty name means that default.
func (l Library) Skin(name string) (*sprites.Skin, sprites.SkinReport, error) {
	shipped, err := fs.Sub(l.Shipped, "imgs")
	if err != nil {
		return nil, sprites.SkinReport{}, err
	}
	base, report, err := sprites.LoadSkin(shipped, nil)
	if err != nil || name == "" {
		return base, report, err
	}
	dir, err := l.Dir(name)
	if err != nil {
		return nil, sprites.SkinReport{}, err
	}
	skin, report, err := sprites.LoadSkin(dir, base)
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return skin, report, err
}
