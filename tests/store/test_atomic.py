"""Outputs are replaced whole or not at all, and only if they are ours."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import pytest

from rulebinder.model.findings import RulebinderError
from rulebinder.store.atomic import output_folder, write_file
from support import snapshot, write_files


def make(folder, files, **options):
    with output_folder(folder, **options) as staging:
        write_files(staging, files)


def test_a_new_run_removes_stale_files_and_keeps_other_peoples(tmp_path):
    make(tmp_path / "out", {"old.html": "old"})
    write_files(tmp_path / "out", {"CNAME": "example.org", ".git/HEAD": "ref"})
    make(tmp_path / "out", {"new.html": "new"})
    assert {name for name in snapshot(tmp_path / "out") if "rulebinder" not in name} == {
        "new.html",
        "CNAME",
        ".git/HEAD",
    }


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_failed_run_changes_nothing(tmp_path, failure):
    make(tmp_path / "out", {"page.html": "old"})
    before = snapshot(tmp_path)
    with pytest.raises((KeyboardInterrupt, RulebinderError)), output_folder(tmp_path / "out") as staging:
        write_files(staging, {"page.html": "half"})
        raise failure
    assert snapshot(tmp_path) == before


def test_a_run_that_is_still_going_is_left_alone(tmp_path):
    with output_folder(tmp_path / "first") as staging:
        write_files(staging, {"page.html": "one"})
        make(tmp_path / "second", {"page.html": "two"})
    assert (tmp_path / "first/page.html").read_text() == "one"


def test_someone_elses_folder_is_refused(tmp_path):
    write_files(tmp_path / "out", {"thesis.txt": "mine"})
    with pytest.raises(RulebinderError, match="did not make it"):
        make(tmp_path / "out", {"page.html": "new"})
    assert snapshot(tmp_path) == {"out/thesis.txt": b"mine"}


def test_an_edited_output_is_refused_when_edits_matter(tmp_path):
    make(tmp_path / "out", {"game.yaml": "first"}, keep_edits=True)
    make(tmp_path / "out", {"game.yaml": "second"}, keep_edits=True)
    write_files(tmp_path / "out", {"game.yaml": "edited"})
    with pytest.raises(RulebinderError, match="has been edited"):
        make(tmp_path / "out", {"game.yaml": "third"}, keep_edits=True)
    assert snapshot(tmp_path)["out/game.yaml"] == b"edited"


def test_someone_elses_file_is_refused(tmp_path):
    write_files(tmp_path, {"deck.pdf": "mine"})
    with pytest.raises(RulebinderError, match="did not make it"):
        write_file(tmp_path / "deck.pdf", b"new", is_ours=lambda _: False)
    assert snapshot(tmp_path) == {"deck.pdf": b"mine"}


def test_litter_neither_makes_a_folder_foreign_nor_counts_as_an_edit(tmp_path):
    write_files(tmp_path / "out", {".DS_Store": "x", "._page.html": "x", "Thumbs.db": "x", "Desktop.ini": "x"})
    for text in ("first", "second"):
        make(tmp_path / "out", {"page.html": text}, keep_edits=True)
    assert snapshot(tmp_path)["out/page.html"] == b"second"


def test_two_runs_into_one_folder_take_turns(tmp_path):
    make(tmp_path / "out", {"old.html": "old"})
    with ThreadPoolExecutor() as pool:
        with output_folder(tmp_path / "out") as staging:
            write_files(staging, {"first.html": "one"})
            second = pool.submit(make, tmp_path / "out", {"second.html": "two"})
            assert not wait([second], timeout=0.2).done
        second.result()
    assert [name for name in snapshot(tmp_path / "out") if name.endswith(".html")] == ["second.html"]


@pytest.mark.parametrize(("refusals", "wanted"), [(3, b"new"), (99, b"old")])
def test_a_blocked_rename_is_tried_again(tmp_path, monkeypatch, refusals, wanted):
    make(tmp_path / "out", {"page.html": "old"})
    replace, answers = Path.replace, iter(range(refusals))

    def scanned(source, target):
        if next(answers, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with suppress(RulebinderError):
        make(tmp_path / "out", {"page.html": "new"})
    assert snapshot(tmp_path)["out/page.html"] == wanted
