package saves

import (
	"io/fs"
	"strings"
	"syscall/js"
	"testing"

	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

// smallStorage behaves like a browser's local storage: its items are its own properties, and it has a quota.
const smallStorage = `Object.create({
	getItem(key) { return Object.hasOwn(this, key) ? this[key] : null },
	removeItem(key) { delete this[key] },
	setItem(key, value) {
		if (Object.values({...this, [key]: value}).join("").length > 600000) {
			throw new DOMException("full", "QuotaExceededError")
		}
		this[key] = value
	},
})`

func defineLocalStorage(property string) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, `+property+`})`)
}

func TestJSKeepsItemsAndMakesRoom(t *testing.T) {
	defineLocalStorage("value: " + smallStorage)
	s := testkit.Must(ForUser())
	testkit.Check(t, s.Create(Maps, "迷宫 🙂.txt", []byte("\x00\xff")))
	wantData(t, testkit.Must(ForUser()), Maps, "迷宫 🙂.txt", "\x00\xff")
	testkit.Check(t, s.Delete(Maps, "迷宫 🙂.txt"))
	_, err := s.Read(Maps, "迷宫 🙂.txt")
	wantErrorIs(t, err, fs.ErrNotExist)

	testkit.Must(s.Add(Recent, "a", largeData()))
	testkit.Must(s.Add(Replays, "b", largeData()))
	wantNames(t, s, Recent)
	testkit.WantError(t, s.Create(Replays, "c", largeData()), "export or delete")
}

func TestJSWithoutStorageGivesAnError(t *testing.T) {
	properties := []string{`get() { throw new DOMException("denied", "SecurityError") }`, "value: null"}
	for _, property := range properties {
		defineLocalStorage(property)
		_, err := ForUser()
		testkit.WantError(t, err, "does not let this page keep anything")
		_, err = settings.Load(settings.Browser{})
		testkit.WantError(t, err, "does not let this page keep anything")
	}
}

func TestJSSettingsShareTheStorage(t *testing.T) {
	defineLocalStorage("value: " + smallStorage)
	js.Global().Call("eval", `localStorage.setItem("botcade", "junk")`)
	first, err := settings.Load(settings.Browser{})
	testkit.WantError(t, err, "set aside")
	second := testkit.Must(settings.Load(settings.Browser{}))
	first.Volume = 1
	testkit.Check(t, first.Save())
	second.Muted = true
	testkit.Check(t, second.Save())
	if got := testkit.Must(settings.Load(settings.Browser{})); got.Volume != 1 || !got.Muted {
		t.Errorf("the volume is %d, and muted is %v", got.Volume, got.Muted)
	}
	if all := js.Global().Call("eval", "JSON.stringify(localStorage)").String(); !strings.Contains(all, "junk") {
		t.Errorf("the damaged settings are lost: %s", all)
	}
}
