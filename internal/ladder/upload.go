package ladder

// UploadConfig says how a server takes uploaded entries. Its zero value has the usual limits.
type UploadConfig struct {
	// MaxBytes is the size of the largest upload.
	MaxBytes int64
}
