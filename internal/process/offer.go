package process

import "os"

// offerVariable tells the Python package where botcade is.
const offerVariable = "BOTCADE"

// offeredProgram is botcade's path inside a sandbox.
const offeredProgram = "/botcade-offer/botcade"

// OfferSelf names this program as the botcade that its children may call. So a bot gets its observations from the
// same version that referees it.
func OfferSelf() error {
	self, err := os.Executable()
	if err != nil {
		// Some systems cannot tell. A bot then looks for botcade on its PATH.
		return os.Unsetenv(offerVariable)
	}
	return os.Setenv(offerVariable, self)
}

// IsOffered reports whether this program runs inside a sandbox that offers botcade.
func IsOffered() bool {
	_, err := os.Stat(offeredProgram)
	return err == nil
}

// offerArgs returns bubblewrap's arguments that show botcade to a program that may call it.
func (c Command) offerArgs() []string {
	program := os.Getenv(offerVariable)
	if !c.MayCallBotcade || program == "" {
		return nil
	}
	// If the file has gone, such as during an upgrade, the entries that do not call it can still play.
	return []string{"--ro-bind-try", program, offeredProgram, "--setenv", offerVariable, offeredProgram}
}
