// Package tournamentart draws tournaments: a part at a time as a PNG for Discord, and whole as an SVG.
package tournamentart
