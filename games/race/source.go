package race

import _ "embed" // for go:embed

// DriverSource is the file that Show the code quotes, as it was compiled.
//
//go:embed driver.go
var DriverSource string
