import pytest

from rulebinder.site.live.renames import moved_pages
from rulebinder.store.load import open_game
from support import SMALLEST_GAME

WET = "{name: Wet, text: Drip.}"
COLD = "{name: Cold, text: Shiver.}"


@pytest.mark.parametrize(
    ("entries", "moved"),
    [
        (f"{{name: Damp, text: Drip.}}, {COLD}", {"wet": "damp"}),
        (f"{{name: Damp, text: Reworded too.}}, {COLD}", {"wet": "damp"}),
        (f"{{name: Hot, text: New.}}, {COLD}, {{name: Damp, text: Drip.}}", {"wet": "damp"}),
        ("{name: Icy, text: Shiver.}, {name: Damp, text: Drip.}", {"wet": "damp", "cold": "icy"}),
        (COLD, {}),
        (f"{COLD}, {WET}", {}),
    ],
)
def test_a_renamed_entry_is_known_by_its_rule_or_its_position(make_game, entries, moved):
    def game(name, listed):
        return open_game(
            make_game(SMALLEST_GAME | {"authored/more.yaml": f"kind: condition\nentries: [{listed}]"}, name)
        )

    found = moved_pages(game("game", f"{WET}, {COLD}"), game("game", entries))
    assert found == {f"demo/condition/{old}.html": f"demo/condition/{new}.html" for old, new in moved.items()}


def test_a_chapter_whose_file_is_renamed_is_followed(make_game):
    folder = make_game(SMALLEST_GAME | {"rules/play.md": "# Play\n\nTake turns."})
    before = open_game(folder)
    (folder / "rules" / "play.md").rename(folder / "rules" / "turns.md")
    assert moved_pages(before, open_game(folder)) == {"demo/chapter/play.html": "demo/chapter/turns.html"}
