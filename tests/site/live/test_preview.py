from rulebinder.site.live.preview import Preview
from support import SMALLEST_GAME, edit


def test_a_rebuild_redoes_only_what_changed_and_removes_what_has_gone(make_game, tmp_path):
    game = make_game(SMALLEST_GAME | {"authored/more.yaml": "kind: condition\nentries: [{name: Wet, text: Drip.}]"})
    preview = Preview([game], tmp_path, cards=True)
    preview.reread([])
    (deck,) = preview.redo_slow_parts(game).printed.decks.values()
    ember = (preview.site / "demo/spell/ember.html").stat()
    edit(game / "authored/more.yaml", "Wet", "Damp")
    preview.reread([game])
    assert sorted(file.stem for file in (preview.site / "demo/condition").iterdir()) == ["burning", "damp", "index"]
    assert (preview.site / "demo/spell/ember.html").stat().st_mtime_ns == ember.st_mtime_ns
    assert next(iter(preview.redo_slow_parts(game).printed.decks.values())) is deck
