package sound

// TitleTune names the tune of the menus. A game's tune has the game's name.
const TitleTune = "title"

var tunes = map[string]*tune{
	// Bright and broad, in C major.
	TitleTune: mustArrange(score{
		beatsPerMinute: 116,
		lead:           instrument{buzz: 0.5, pluck: 0.9, loudness: 0.32},
		melody: `
			G4 -  C5 D5 E5 -  G5 -  | D5 -  -  B4 G4 -  .  .  | A4 -  C5 D5 E5 -  A5 G5 | F5 -  -  E5 C5 -  .  .  |
			G4 -  C5 D5 E5 -  G5 -  | B5 -  A5 G5 D5 -  .  G5 | A5 -  G5 F5 C5 -  F5 E5 | D5 -  -  -  -  -  .  .  |
			A5 -  .  A5 F5 -  C5 F5 | G5 -  .  G5 D5 -  B4 D5 | E5 -  G5 -  B5 -  A5 G5 | A5 -  -  -  E5 -  .  .  |
			F5 -  A5 -  C6 -  A5 F5 | G5 -  D5 E5 F5 -  D5 -  | C5 -  -  -  E5 -  G5 -  | C5 -  -  -  .  .  .  .`,
		chords: "C G Am F  C G F G  F G Em Am  F G C C",
		bass:   "1 - . 1 5 - 8 5",
		harp:   "1 5 8 5 3 5 8 5",
		drums:  "k . h . s . h . | k . h k s . h h",
	}),
	// A chase in A minor. Its notes are short, and leave room for the munching.
	"pacman": mustArrange(score{
		beatsPerMinute: 150,
		lead:           instrument{buzz: 0.75, pluck: 0.3, loudness: 0.3},
		melody: `
			A4 .  A4 C5 .  E5 .  D5  | C5 .  A4 .  G4 A4 -  .   | A4 .  A4 C5 .  F5 .  E5 | D5 .  B4 .  G4 B4 -  . |
			A4 .  A4 C5 .  E5 .  G5  | A5 .  E5 .  C5 E5 -  .   | F5 .  E5 D5 .  A4 D5 F5 | E5 -  -  .  G#4 . B4 . |
			C5 -  -  F5 -  -  A5 -   | G5 -  -  D5 -  -  B4 -   | C5 D5 E5 .  E5 .  A5 .  | E5 -  -  -  .  .  .  . |
			C5 -  -  F5 -  -  A5 -   | B5 -  -  G5 -  -  D5 -   | E5 .  E5 F5 E5 .  D5 .  | B4 .  G#4 . E4 -  .  . |
			.  .  .  .  E5 .  C5 A4  | .  .  .  .  .  .  .  .   | .  .  .  .  F5 .  C5 A4 | .  .  .  .  .  .  .  . |
			.  .  .  .  F5 .  D5 A4  | .  .  D5 .  F5 .  A5 .   | G#5 - -  E5 -  -  B4 -  | E5 .  D5 .  C5 .  B4 .`,
		chords: "Am Am F G  Am Am Dm E  F G Am Am  F G E E  Am Am F F  Dm Dm E E",
		bass:   "1 8 1 8 1 8 5 8",
		harp:   ". 5 . 8 . 5 3 .",
		drums:  "k h s h k h s h | k h s h k k s h | k h s h k h s h | k h s h k s s s",
	}),
	// A bouncing stroll in F major, on something like a marimba.
	"ballfight": mustArrange(score{
		beatsPerMinute: 104,
		lead:           instrument{buzz: 0.15, pluck: 0.14, loudness: 0.44},
		melody: `
			C5 .  A4 C5 .  F5 -  .  | D5 .  A4 D5 .  F5 E5 D5 | Bb4 . D5 F5 .  G5 F5 D5 | E5 -  C5 .  G4 -  .  .  |
			C5 .  A4 C5 .  F5 -  G5 | A5 .  F5 D5 .  A4 -  .  | Bb4 D5 G5 . E5 .  C5 E5 | F5 -  -  .  .  .  .  .  |
			.  D5 F5 .  Bb5 - A5 F5 | .  C5 E5 .  G5 -  F5 E5 | .  C5 E5 .  A5 -  G5 E5 | F5 -  D5 .  A4 -  .  .  |
			Bb4 . D5 .  G5 .  F5 D5 | C5 .  E5 .  G5 A5 Bb5 G5 | A5 -  F5 .  C5 .  A4 .  | G4 .  C5 .  E5 -  .  .`,
		chords: "F Dm Bb C  F Dm Gm F  Bb C Am Dm  Gm C F C",
		bass:   "1 . . 1 5 . . . | 1 . . 1 5 . 3 .",
		harp:   ". . 8 . . 3 5 .",
		drums:  "k . h h . . h . | k . h h . k s .",
	}),
	// Slow and sparse in D minor, to think by.
	"ataxx": mustArrange(score{
		beatsPerMinute: 80,
		lead:           instrument{buzz: 0.1, pluck: 0.6, loudness: 0.34},
		melody: `
			A4 -  -  -  D5 -  E5 -  | F5 -  -  -  -  -  D5 -  | C5 -  -  -  A4 -  C5 -  | G4 -  -  -  -  -  .  .  |
			A4 -  -  -  D5 -  E5 -  | F5 -  -  -  G5 -  F5 -  | D5 -  -  -  Bb4 - D5 -  | E5 -  -  -  C#5 - -  .  |
			.  .  F5 G5 A5 -  -  -  | G5 -  -  -  E5 -  C5 -  | .  .  D5 E5 F5 -  -  -  | E5 -  -  -  C5 -  A4 -  |
			Bb4 - -  -  D5 -  F5 -  | G5 -  -  F5 D5 -  -  -  | E5 -  -  -  A4 -  C#5 - | D5 -  -  -  -  -  .  .`,
		chords: "Dm Bb F C  Dm Bb Gm A  F C Dm Am  Bb Gm A Dm",
		bass:   "1 - - - - - 5 -",
		harp:   "1 5 8 - 3 5 8 -",
		drums:  ". . h . . . h . | . . h . . . h h",
	}),
}
