package pet

import _ "embed" // for go:embed

// GrowthSource is the file that Show the code quotes, as it was compiled.
//
//go:embed growth.go
var GrowthSource string
