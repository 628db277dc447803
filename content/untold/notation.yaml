# yaml-language-server: $schema=../../schemas/notation.schema.json
kind: notation
long: primer
short: playtest
