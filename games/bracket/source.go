package bracket

import _ "embed" // for go:embed

// The files that Show the code quotes, as they were compiled.
var (
	//go:embed bracket.go
	BracketSource string
	//go:embed knockout.go
	KnockoutSource string
)
