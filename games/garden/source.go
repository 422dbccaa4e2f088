package garden

import _ "embed" // for go:embed

// SkylineSource is the file that Show the code quotes, as it was compiled.
//
//go:embed skyline.go
var SkylineSource string
