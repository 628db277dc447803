"""A small base with one of everything, and games that extend it."""

from textwrap import dedent

from support import SMALLEST_GAME, write_files

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="{}"/></svg>'

BASE = SMALLEST_GAME | {
    "game.yaml": """
        format: 1
        id: demo
        title: Demo
        credit: By Ann Other
        licence: CC BY 4.0
        symbols:
          spark: {picture: art/spark.svg, words: spark}
        decks:
          starter: {cards: [ember, frost]}
        kinds:
          condition: {}
          spell:
            card: true
            layout: {design: designs/plain.yaml}
            fields:
              cost: {type: integer, min: 0, required: true}
              school: {type: choice, values: [fire, frost]}
              inflicts: {type: ref, kind: condition, many: true}
              flavour: {}
              notes: {private: true}
    """,
    "authored/frost.yaml": """
        kind: spell
        entries:
          - name: Frost
            cost: 1
            art: art/spark.svg
            text: Add 2 to a cast, and gain a {spark}. It puts out [[Ember]]; see [[chapter:casting|the rules]].
            flavour: Brr.
            effects: [{add: 2, to: bonus}]
            notes: Too strong, says Kim
    """,
    "art/spark.svg": DOT.format("red"),
    "designs/plain.yaml": "extends: framed",
    "procedures/cast.yaml": """
        procedures:
          cast:
            inputs:
              target: {min: 1, max: 8, default: 4}
              spells: {type: entries, of: "kind:spell", example: frost}
            steps:
              - {let: {bonus: 0}, modified_by: own}
              - {roll: 1d6, tally: {die: face}, when: "'frost' in spells or true"}
            outcomes:
              hit: {when: die + bonus >= target}
              miss: {}
          wizard:
            inputs:
              spells: {type: entries, of: "kind:spell"}
            steps: [{let: {known: 1}}]
            sheet: {known: Spells known}
    """,
    "builds/mira.yaml": "{name: Mira, rules: wizard, choices: {spells: [frost]}}",
    "rules/01-casting.md": """
        # Casting

        Roll 1 die. [[Frost]] helps.

        ```example
        procedure: cast
        expect: {odds: {hit: 1/2}}
        inputs: {spells: none}
        ```
    """,
    "rules/02-resting.md": "# Resting\n\nSleep.",
    "rulings.yaml": "rulings: [{id: twice, title: Casting twice, text: You may not., entries: ['chapter:casting']}]",
    "balance.yaml": "bounds: {few: {count: 'kind:spell', within: ..5}}",
}


def write_extension(folder, config="", files=None, *, game_id="brew", extends="demo"):
    head = f"format: 1\nid: {game_id}\ntitle: {game_id.title()}\nextends: {extends}\n"
    return write_files(folder, {"game.yaml": head + dedent(config).lstrip("\n"), **(files or {})})


def spells(*entries):
    return {"authored/spells.yaml": "kind: spell\nentries:\n" + "".join(f"  - {entry}\n" for entry in entries)}
