package sound

import "github.com/ebitengine/purego"

// quietDriver keeps ALSA from printing a page of complaints where there is no
// device. Its error handler becomes one of its own functions that does nothing.
func quietDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, missing := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	harmless, missingToo := purego.Dlsym(alsa, "snd_asoundlib_version")
	if missing == nil && missingToo == nil {
		_, _, _ = purego.SyscallN(setHandler, harmless)
	}
}
