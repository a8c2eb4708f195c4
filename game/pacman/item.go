package pacman

// Item is a kind of thing to pick up.
type Item uint8

// The items, in the protocol's order.
const (
	Apple Item = iota
	Pineapple
	Boots
	Cloak
	Star

	// ItemKinds is the number of kinds: `for item := range ItemKinds` visits each.
	ItemKinds
)

// noItem marks a cell on which nothing lies.
const noItem = ItemKinds

// itemRule holds the numbers of one kind of item.
type itemRule struct {
	name   string
	points int
	// floorCellsPerItem sets how many there are: a map has one for this many floor cells.
	floorCellsPerItem int
	// respawnTicks is how long an item that was picked up takes to return.
	respawnTicks int
}

var itemRules = [ItemKinds]itemRule{
	Apple: {
		name:              "apple",
		points:            5,
		floorCellsPerItem: 10,
		respawnTicks:      60,
	},
	Pineapple: {
		name:              "pineapple",
		points:            50,
		floorCellsPerItem: 150,
		respawnTicks:      300,
	},
	Boots: {
		name:              "boots",
		floorCellsPerItem: 300,
		respawnTicks:      600,
	},
	Cloak: {
		name:              "cloak",
		floorCellsPerItem: 300,
		respawnTicks:      600,
	},
	// The number of stars does not depend on the size of the map.
	Star: {
		name:         "star",
		respawnTicks: 600,
	},
}

// String returns the item's name, such as "apple".
func (i Item) String() string { return itemRules[i].name }

// ReturnTicks is how long the item stays away after it is picked up.
func (i Item) ReturnTicks() int { return itemRules[i].respawnTicks }

// Points is what picking the item up scores.
func (i Item) Points() int { return itemRules[i].points }
