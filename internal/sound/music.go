package sound

const (
	// fadePerSample takes the music from full volume to silence in a quarter of a second.
	fadePerSample = 4.0 / sampleRate
	// wishSamples is how long the music goes on after it was last asked for. A hidden tab runs no ticks, so its
	// music stops.
	wishSamples = sampleRate / 2
)

// band plays a tune over and over.
type band struct {
	tune *tune
	// voices has an entry for each part.
	voices []voice
	// step is the one that comes next, in samplesLeft.
	step, samplesLeft int
}

func newBand(t *tune) band {
	return band{tune: t, voices: make([]voice, len(t.parts))}
}

func (b *band) nextSample() float64 {
	if b.samplesLeft == 0 {
		b.startStep()
	}
	b.samplesLeft--
	sum := 0.0
	for i := range b.voices {
		sum += b.voices[i].nextSample()
	}
	return sum
}

func (b *band) startStep() {
	for i, p := range b.tune.parts {
		if n := p[b.step]; n.steps > 0 {
			b.voices[i] = n.sound.play(n.pitch, n.steps*b.tune.samplesPerStep)
		}
	}
	b.step = (b.step + 1) % len(b.tune.parts[0])
	b.samplesLeft = b.tune.samplesPerStep
}

// music fades from tune to tune and from volume to volume, because any sudden change would click.
// While it is silent it keeps its place in the tune.
type music struct {
	band band
	gain float64

	// The wish holds for wishLeft samples.
	wishedTune *tune
	wishedGain float64
	wishLeft   int
}

func (m *music) wish(t *tune, gain float64) {
	m.wishedTune = t
	m.wishedGain = gain
	m.wishLeft = wishSamples
}

func (m *music) nextSample() float64 {
	target := 0.0
	if m.wishLeft > 0 {
		m.wishLeft--
		if m.gain == 0 && m.band.tune != m.wishedTune {
			m.band = newBand(m.wishedTune)
		}
		if m.band.tune == m.wishedTune {
			target = m.wishedGain
		}
	}
	switch {
	case m.gain < target:
		m.gain = min(target, m.gain+fadePerSample)
	case m.gain > target:
		m.gain = max(target, m.gain-fadePerSample)
	}
	if m.gain == 0 {
		return 0
	}
	return m.gain * m.band.nextSample()
}
