"""How often the search box has a right answer to a player's question in its top five.

An argument names a site that is already built, such as one from another release.
"""

import hashlib
import shutil
import sys
import tempfile
from pathlib import Path

import yaml
from measure import RULEBINDER, measure
from playwright.sync_api import Page, sync_playwright

TOP = 5
_RESULTS = """(question) => {
  const box = document.querySelector("[role=combobox]");
  box.value = question;
  box.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll("[role=option]")].map((option) => option.href);
}"""

# A game, a question, and the pages that answer it.
Question = tuple[str, str, list[str]]


def read_questions(name: str) -> list[Question]:
    """In the order of their SHA-256, which nobody chose."""
    by_game = yaml.safe_load(Path(__file__).with_name(name).read_text("utf-8"))
    questions = []
    for game, answers in by_game.items():
        questions += [(game, question, pages) for question, pages in answers.items()]
    return sorted(questions, key=lambda question: hashlib.sha256(question[1].encode()).hexdigest())


def rank_of(page: Page, site: Path, question: Question) -> int | None:
    """Where the first right answer comes, from 1, when asked on the game's own pages."""
    game, words, answers = question
    overview = (site / game / "index.html").as_uri()
    if page.url != overview:
        page.goto(overview)
        page.get_by_role("combobox").fill("e")
        page.wait_for_selector("[role=option]")
    folder = overview.removesuffix("index.html")
    for rank, address in enumerate(page.evaluate(_RESULTS, words)[:TOP], 1):
        if address.removeprefix(folder).replace(".html", "") in answers:
            return rank
    return None


def report(site: Path) -> None:
    questions = read_questions("site_questions.yaml")
    half = len(questions) // 2
    sets = {
        "tuning half": questions[:half],
        "held-out half": questions[half:],
        "second tuning set": read_questions("site_questions_second.yaml"),
        "unseen set": read_questions("site_questions_unseen.yaml"),
    }
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        page = playwright.chromium.launch(executable_path=program).new_page()
        for name, asked in sets.items():
            ranks = [rank_of(page, site, question) for question in sorted(asked)]
            found = len(ranks) - ranks.count(None)
            print(f"{name}: {found} of {len(ranks)} in the top {TOP}, {ranks.count(1)} first")


def main() -> None:
    if sys.argv[1:]:
        report(Path(sys.argv[1]).resolve())
        return
    with tempfile.TemporaryDirectory() as scratch:
        measure([*RULEBINDER, "build", "--no-cards", "--out", Path(scratch, "site")])
        report(Path(scratch, "site"))


if __name__ == "__main__":
    main()
