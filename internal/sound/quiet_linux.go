package sound

import "github.com/ebitengine/purego"

// quietDriver keeps ALSA, the sound library of Linux, from printing a page of complaints where there is no device.
// It makes one of ALSA's own functions, which does no harm, the handler of its errors.
// If any step fails, ALSA merely stays noisy.
func quietDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	harmless, err := purego.Dlsym(alsa, "snd_asoundlib_version")
	if err != nil {
		return
	}
	purego.SyscallN(setHandler, harmless)
}
