import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from importing_support import entries
from rulebinder.exchange.export.text_formats import export_csv
from rulebinder.exchange.importing import run as importer
from rulebinder.exchange.importing.options import ImportOptions
from rulebinder.store.load import open_game
from support import write_files


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize(("source", "kind"), [("ghostfield", "power"), ("untold", "card")])
def test_an_export_imports_back_the_same(cli, load, game, source, kind, form):
    assert load(cli("export", source, "--format", form).out, name=f"all.{form}", kind=kind).status == 0
    exported = cli("export", source, "--kind", kind).json["entries"]
    wanted = [{key: value for key, value in entry.items() if key != "source"} for entry in exported]
    assert entries(game, without=("source",)) == wanted
    assert cli("validate", game).status == 0


TEXTS = st.lists(st.sampled_from([*"=+-@'\",;|\n*1 é", "yes", "007", "1,5", "[[", "word"]), max_size=5).map("".join)
TEXTS = TEXTS.map(str.strip).filter(bool)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS), min_size=1, max_size=3))
def test_any_text_survives_csv_and_is_never_a_formula(tmp_path_factory, rows):
    folder = tmp_path_factory.mktemp("trip")
    records = [
        {"id": f"e{n}", "name": " ".join(a.split()), "note": b, "tags": [c, b]} for n, (a, b, c) in enumerate(rows)
    ]
    config = "format: 1\nid: a\ntitle: A\nkinds: {k: {fields: {note: {}, tags: {many: true}}}}"
    files = {"a/game.yaml": config, "a/authored/k.yaml": json.dumps({"kind": "k", "entries": records})}
    first = open_game(write_files(folder, files) / "a")
    table = export_csv(first, first.entries)
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(table)) for cell in row)
    (folder / "a.csv").write_bytes(table.encode())
    importer.import_file(folder / "a.csv", folder / "b", "k", ImportOptions())
    assert entries(folder / "b") == entries(folder / "a")
