"""Books are typeset for each test, then drafted and exported as a user would."""

import zlib

import pytest
import typst


@pytest.fixture
def typeset(tmp_path):
    def write(source, name="book"):
        file = tmp_path / f"{name}.pdf"
        file.write_bytes(typst.compile(source.encode(), ignore_system_fonts=True))
        return file

    return write


@pytest.fixture
def raw_pdf(tmp_path):
    """Writes a one-page PDF, for what no typesetter would write. `more` are further objects, numbered from 6."""

    def write(content, font=b"/Subtype/Type1/BaseFont/Helvetica", resources=b"", more=(), trailer=b""):
        packed = zlib.compress(content)
        objects = [
            b"<</Type/Catalog/Pages 2 0 R>>",
            b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
            b"/Resources<</Font<</F 5 0 R>>%s>>>>" % resources,
            b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(packed), packed),
            b"<</Type/Font%s>>" % font,
            *more,
        ]
        body = b"".join(b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(objects, 1))
        file = tmp_path / "raw.pdf"
        file.write_bytes(b"%%PDF-1.4\n%strailer\n<</Root 1 0 R%s>>\n%%%%EOF\n" % (body, trailer))
        return file

    return write


class Drafted:
    def __init__(self, folder, run, exported):
        self.folder, self.messages = folder, run.err
        self.entries, self.tables = exported["entries"], [table["rows"] for table in exported["tables"]]
        self.titles = [table["title"] for table in exported["tables"]]
        self.names = [entry["name"] for entry in self.entries]
        self.texts = {entry["name"]: " ".join(entry["text"].replace("*", "").split()) for entry in self.entries}

    @property
    def prose(self):
        from rulebinder.store.load import load_game

        return "\n\n".join(chapter.text for chapter in load_game(self.folder).game.chapters)


@pytest.fixture
def draft(cli, tmp_path):
    """Drafts a source, and holds the draft to its promises: it validates, and its recipe gives it again."""

    def run(source, *options):
        folder = tmp_path / "draft"
        drafted = cli("extract", source, "--out", folder, *options)
        assert drafted.status == 0, drafted.err
        for command in (["validate", folder, "--strict"], ["extract", source, "--game", folder, "--check"]):
            checked = cli(*command)
            assert checked.status == 0, checked.out + checked.err
        return Drafted(folder, drafted, cli("export", folder, "--format", "json").json)

    return run
