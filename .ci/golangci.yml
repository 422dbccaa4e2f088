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
    - lll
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
    # Imports point one way: main → app → games → class → bot, web → session → internal.
    # Tests and their kits may import app, to run the whole bot.
    depguard:
      rules:
        internal:
          list-mode: lax
          files: ["${base-path}/internal/**"]
          allow: [recess/internal/]
          deny:
            - { pkg: recess/, desc: internal is the bottom layer }
        session:
          list-mode: lax
          files: ["${base-path}/session/**", "!$test"]
          allow: [recess/internal/]
          deny:
            - { pkg: recess/, desc: session imports only internal }
        bot:
          files: ["${base-path}/bot/**", "!$test", "!**/bottest/**"]
          deny:
            - { pkg: recess/app, desc: bot is below app }
            - { pkg: recess/games, desc: bot knows no game }
            - { pkg: recess/class, desc: bot is below class }
            - { pkg: recess/web, desc: the two doors do not import each other }
        web:
          files: ["${base-path}/web/**", "!$test", "!**/webtest/**"]
          deny:
            - { pkg: recess/app, desc: web is below app }
            - { pkg: recess/games, desc: web knows no game }
            - { pkg: recess/class, desc: web is below class }
            - { pkg: recess/bot, desc: the two doors do not import each other }
        class:
          files: ["${base-path}/class/**", "!$test"]
          deny:
            - { pkg: recess/app, desc: class is below app }
            - { pkg: recess/games, desc: class knows no game; app hands it the features }
        games:
          files: ["${base-path}/games/**", "!$test"]
          deny:
            - { pkg: recess/app, desc: the games are below app }
        # Inside a game: racecmd → raceweb → races → race.
        game-rules:
          list-mode: strict
          files: ["${base-path}/games/*/*.go", "!$test"]
          allow: [$gostd, golang.org/x/text, recess/internal/words, recess/games/bracket/swiss]
          deny:
            - { pkg: database/sql, desc: the rules know nothing of storage }
            - { pkg: net/http, desc: the rules know nothing of HTTP }
        game-below-commands:
          files: ["${base-path}/games/**", "!**/*cmd/*.go", "!**/*test/*.go", "!$test"]
          deny:
            - { pkg: recess/bot, desc: only a game's cmd package knows of Discord }
            - { pkg: github.com/bwmarrin/discordgo, desc: only a game's cmd package knows of Discord }
        game-below-doors:
          files: ["${base-path}/games/**", "!**/*cmd/*.go", "!**/*web/*.go", "!$test"]
          deny:
            - { pkg: recess/web, desc: only a game's two doors know of the website }
        # No game imports another. A new game cannot import these either, and needs a rule only to guard itself.
        not-bracket:
          files: ["${base-path}/games/**", "!**/games/bracket/**"]
          deny: [{ pkg: recess/games/bracket, desc: no game imports another }]
        not-garden:
          files: ["${base-path}/games/**", "!**/games/garden/**"]
          deny: [{ pkg: recess/games/garden, desc: no game imports another }]
        not-guess:
          files: ["${base-path}/games/**", "!**/games/guess/**"]
          deny: [{ pkg: recess/games/guess, desc: no game imports another }]
        not-nonogram:
          files: ["${base-path}/games/**", "!**/games/nonogram/**"]
          deny: [{ pkg: recess/games/nonogram, desc: no game imports another }]
        not-pet:
          files: ["${base-path}/games/**", "!**/games/pet/**"]
          deny: [{ pkg: recess/games/pet, desc: no game imports another }]
        not-race:
          files: ["${base-path}/games/**", "!**/games/race/**"]
          deny: [{ pkg: recess/games/race, desc: no game imports another }]
    lll:
      line-length: 120
      tab-width: 4
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
