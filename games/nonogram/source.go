package nonogram

import _ "embed" // for go:embed

// OverlapSource is the file that Show the code quotes, as it was compiled.
//
//go:embed overlap.go
var OverlapSource string
