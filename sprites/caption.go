package sprites

import (
	"fmt"
	"strings"
)

// Sizes that the screens of all the games share.
const (
	// sectionGap is the space round the screen and between its parts.
	sectionGap = 8
	// cardGap is the space between cards that stand one above the other.
	cardGap = 4
	// cardPadding is the space between a card's edge and its content.
	cardPadding = 6
	// badgeSize is the side of a player's figure on a card.
	badgeSize = 32
)

func (c Cast) caption() string {
	const separator = " · "
	if c.SecretSeed {
		return c.Setup.MapName
	}
	caption := fmt.Sprintf("%s%sseed %d", c.Setup.MapName, separator, c.Setup.Seed)
	// A random board has no name to put before the separator.
	return strings.TrimPrefix(caption, separator)
}
