package protocol

// Greeter is a Protocol that sends a new process more than the view's Intro.
type Greeter interface {
	// Greeting is all that comes before the first prompt. The options are as in a record: NAME=VALUE.
	Greeting(options []string) string
}
