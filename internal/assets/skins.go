package assets

import (
	"fmt"

	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/sprites"
)

// Skins returns the names of the built-in skins, the default first.
func Skins() []string {
	return []string{"imgs/", "imgs_custom/"}
}

// DefaultSkin loads the built-in default.
func DefaultSkin() (*sprites.Skin, error) {
	skin, _, err := sprites.LoadSkin(imgs.Files, nil)
	return skin, err
}

// Skin loads a skin's folder. What the folder lacks is taken from the default, and an empty name means the default.
func Skin(name string) (*sprites.Skin, sprites.SkinReport, error) {
	base, report, err := sprites.LoadSkin(imgs.Files, nil)
	if err != nil || name == "" {
		return base, report, err
	}
	dir, err := Dir(name)
	if err != nil {
		return nil, sprites.SkinReport{}, err
	}
	skin, report, err := sprites.LoadSkin(dir, base)
	if err != nil {
		return nil, report, fmt.Errorf("%s: %w", name, err)
	}
	return skin, report, nil
}
