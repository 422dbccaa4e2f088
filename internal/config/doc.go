// Package config reads the settings from the environment and from a .env file. docs/settings.md lists them.
//
// Every bad setting is reported at once. An error names a setting or a line, but never a value, because
// any value may be a token that was pasted in the wrong place.
//
// godotenv parses .env. It is given one line at a time, because its own errors have no line number and
// quote the rest of the file. Values are literal, so that passwords and Windows paths arrive as they
// were typed. The file is UTF-8, or UTF-16 with a byte order mark. A value in any other encoding is
// refused, because a wrong guess at a path would open an empty database.
package config
