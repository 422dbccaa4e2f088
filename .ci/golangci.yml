version: "2"

run:
  relative-path-mode: gomod

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        games:
          files: ["${base-path}/games/**"]
          deny:
            - { pkg: github.com/bwmarrin/discordgo, desc: the rules know nothing of Discord }
            - { pkg: recess/bot, desc: the rules know nothing of Discord }
            - { pkg: recess/session, desc: the rules know nothing of storage }
            - { pkg: database/sql, desc: the rules know nothing of storage }
            - { pkg: net/http, desc: the rules know nothing of HTTP }
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
