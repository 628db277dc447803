import pytest

from rulebinder.cli.app import main
from support import write_files

TABLE = """
              | Roll | Circumstance | Consequence | Afterwards |
              |---|---|---|---|
              | 1 | Thunderstorms | Extinguished | Lastcolumn |
"""
WIDE_TABLE = f"""
              | {" | ".join(f"Consequence{number}" for number in range(15))} | Afterwards |
              |{"---|" * 16}
              | {" | ".join(["Thunderstorms"] * 15)} | Zq |
"""

# A game that shares no term with the bundled ones, and has no search terms or synonyms.
LIGHTHOUSE = {
    "game.yaml": """
        format: 1
        id: lighthouse
        title: Lighthouse
        kinds:
          chore:
            fields:
              effort: {type: amount, label: Oil needed}
              shift: {type: choice, label: Watch, values: [am, pm], labels: {am: Early Watch, pm: Dog Watch}}
              wage: {type: integer, labels: {"0": Unpaid}}
              rank: {type: text}
          gale: {fields: {force: {type: integer}}}
    """,
    "authored/chores.yaml": """
        kind: chore
        entries:
          - {name: Trim, effort: 1, shift: am, wage: 0, rank: "1", text: The keeper's lamp burns again.}
          - {name: Polish, effort: {one_of: [1, 3]}, shift: pm, wage: 2, rank: "2", former_ids: [buff, index]}
          - {name: Haul, effort: {at_least: 2}, shift: pm, rank: X, aliases: [Carry Up], text: Regain 2 health.}
          - {name: Signal, effort: {formula: 1 + ships}, rank: "10", text: Every foe in sight is stunned.}
          - {name: Paint, effort: 5, shift: am}
    """,
    "authored/gales.yaml": f"""
        kind: gale
        entries:
          - name: Squall
            force: 8
            text: |{TABLE}
          - name: Tempest
            text: |{WIDE_TABLE}
    """,
    "rules/nights.md": """
        # Nights

        ## Dawn

        Count the ships that have passed.

        Share out the oil.

        The crew may surrender the tower, and lose nothing.
    """,
    "site.yaml": """
        quick_reference:
          - {title: Squalls, entries: "id:squall"}
          - {title: Tempests, entries: "id:tempest"}
          - {title: Chores, entries: "kind:chore"}
    """,
}


@pytest.fixture(scope="session")
def lighthouse(tmp_path_factory):
    """Its site."""
    game = write_files(tmp_path_factory.mktemp("lighthouse") / "game", LIGHTHOUSE)
    with pytest.raises(SystemExit) as stop:
        main(["build", str(game), "--no-cards", "--out", str(game.parent / "site")])
    assert not stop.value.code
    return game.parent / "site"
