// Package nonfile reads and writes nonograms in the .non format, which docs/file-formats.md describes.
//
// Parse works in three steps. It decodes the bytes into lines, groups the lines under their keys, so that
// the keys may come in any order, and then reads the clues, the goal and the credits. It checks only that
// the file is well formed: whether the clues make a puzzle is for nonogram.Solve to say.
//
// The x/net/html/charset package chooses the encoding: UTF-8 or UTF-16 if there is a byte order mark,
// and otherwise UTF-8 or Windows-1252.
package nonfile
