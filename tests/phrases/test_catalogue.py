"""The shipped phrases, against each other and against the source."""

import ast
import re

import pytest
import yaml
from jinja2 import Environment

from rulebinder.store.phrases import blanks_of
from support import ROOT

TEMPLATES = ROOT / "site_templates"
LITERAL = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
PLAIN_CALL = re.compile(rf"\bphrase(?:Parts)?\(\s*{LITERAL}")
COUNTED_CALL = re.compile(rf'\bcounted(?:_p|P)hrase\([^,"]+,\s*{LITERAL},\s*{LITERAL}')


def shipped(language):
    return yaml.load((TEMPLATES / "phrases" / f"{language}.yaml").read_text("utf-8"), yaml.CBaseLoader)


def test_the_english_file_lists_just_the_phrases_that_are_used():
    used = set()
    for file in [*(ROOT / "pipeline").rglob("*.py"), *TEMPLATES.rglob("*.html"), *TEMPLATES.rglob("*.js")]:
        source = file.read_text("utf-8")
        for call in [*PLAIN_CALL.finditer(source), *COUNTED_CALL.finditer(source)]:
            used.update(map(ast.literal_eval, call.groups()))
    assert shipped("en") == {key: key for key in used}


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_a_language_has_every_phrase_with_the_same_blanks(language):
    blanks = {key: blanks_of(wording) for key, wording in shipped(language).items() if wording}
    assert blanks == {key: blanks_of(key) for key in shipped("en")}


def test_no_template_has_words_of_its_own():
    templates = [file for folder in ("pages", "theme", "examples") for file in (TEMPLATES / folder).glob("*.html")]
    loose = {}
    for file in templates:
        tokens = Environment().lex(file.read_text("utf-8"))
        html = "".join(text for _, kind, text in tokens if kind == "data")
        labels = re.findall(r' (?:aria-label|placeholder|alt|title)="([^"]*)"', html)
        words = re.findall(r"[A-Za-z]{2,}", " ".join([re.sub(r"<[^>]*>|&\w+;|data-\w+=", " ", html), *labels]))
        if words:
            loose[file.name] = set(words)
    # The second is a message of `rulebinder serve`.
    assert loose == {"decks.html": {"PDF"}, "served-notice.html": {"Home"}}
