package guess

import _ "embed" // for go:embed

// The files that Show the code quotes, as they were compiled.
var (
	//go:embed guess.go
	GuessSource string
	//go:embed hamming.go
	HammingSource string
)
