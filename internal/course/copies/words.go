package copies

import (
	"strings"
	"text/scanner"
)

// vocabulary has the words of a language that are not a student's own names.
//
// shipped.txt was made with these lists, from sources of which some are gone. So the lists must stay as they are.
type vocabulary struct {
	// ignored can be added or dropped without changing what code does.
	ignored map[string]bool
	// types all count as one word, because a copier can swap them.
	types map[string]bool
	// fixed are keywords and the library's names.
	fixed map[string]bool
	// members are the library's names too, but only after a dot or an arrow.
	members map[string]bool
}

var goWords = vocabulary{
	ignored: setOf(`; , { } : . var const pacman`),
	types:   setOf(`int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float32 float64`),
	fixed: setOf(`break case continue default defer else for func go goto if interface map range return struct switch
		type true false nil bool string append copy delete len make`),
	members: setOf(`Action Coord Helper Item ItemKinds Directions Stay Up Down Left Right Apple Pineapple Cloak Star
		Apples ApplesSorted Boots BootsSorted Cloaks CloaksSorted Pineapples PineapplesSorted Stars StarsSorted Items
		Distance IsWall MapSize Me Nearest Neighbor Seed Shortcut ShortestPath SortByDistance Steps TicksLeft Toward
		PacmanCoord PacmanCount PacmanGhostCD PacmanMovingCD PacmanNoDeadCD PacmanPowerupCD PacmanScore
		PacmanSpeedupCD Register Logf`),
}

var cppWords = vocabulary{
	ignored: setOf(`; , { } : . std const constexpr static inline signed unsigned override virtual public private
		protected ACTION`),
	types: setOf(`auto char double float int long short size_t`),
	fixed: setOf(`break case class continue default delete do else enum for goto if new operator return struct switch
		template typedef using while true false nullptr bool void vector pair queue priority_queue make_pair make_tuple
		Controller Coordinate Helper NO_OP GO_UP GO_DOWN GO_LEFT GO_RIGHT`),
	members: setOf(`first second begin end front back top empty size clear push push_back pop insert
		is_wall get_map_size calc_distance calc_shortest_path sort_coords_by_distance get_pacman_coord
		get_pacman_moving_cd get_pacman_powerup_cd get_pacman_speedup_cd get_pacman_ghost_cd get_pacman_no_dead_cd
		get_all_apples get_all_pineapples get_all_boots get_all_cloaks get_all_stars get_all_apples_sorted
		get_all_pineapples_sorted get_all_boots_sorted get_all_cloaks_sorted get_all_stars_sorted`),
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(words) {
		set[word] = true
	}
	return set
}

// classify returns a token's kind, and the text that stands for it. Its class is what text/scanner found.
func (v vocabulary) classify(class rune, word string, isMember bool) (kind, string) {
	switch {
	case class == scanner.Int || class == scanner.Float:
		return number, word
	case class == scanner.String || class == scanner.RawString || class == scanner.Char:
		return symbol, `""`
	case v.types[word]:
		return symbol, "int"
	case class != scanner.Ident || v.fixed[word] || (isMember && v.members[word]):
		return symbol, word
	default:
		return name, word
	}
}
