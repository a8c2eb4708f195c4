// Package sitefile gets the large data that the web site keeps beside the program, so that the title shows sooner.
//
// Only a build with the tag botcade_site works this way, and it needs the page that internal/tools/release writes.
// Every other build, for a browser too, has all of its data built in.
package sitefile

// These are the files' names. The page knows each one's address and size.
const (
	// CommonFont is fetched before the program starts.
	CommonFont   = "font-common"
	AsianFont    = "font-asian"
	AtaxxNetwork = "ataxx-network"
	AtaxxPolicy  = "ataxx-policy"
)
