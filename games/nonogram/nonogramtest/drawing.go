package nonogramtest

// Drawing is a 5×5 arch, as the Draw page sends it. Line logic solves it, and DrawingCells are its black cells.
const (
	Drawing      = "11111.10001.10001.10001.10001"
	DrawingCells = "A1-E1 A2-A5 E2-E5"
)
