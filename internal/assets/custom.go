package assets

import custom "github.com/botcade/botcade/imgs_custom"

// The course's hand-out leaves this file out. There imgs_custom belongs to the student, who may empty or rename it.
func init() {
	builtIn["imgs_custom"] = custom.Files
}
