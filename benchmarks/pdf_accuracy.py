"""How much of each book's truth.json a draft with no recipe gets right, beside two peers' tables.

The books are the folders of $RULEBINDER_SHARED/outside, and of whole-books/ within it. pymupdf4llm is under the AGPL,
so it is no dependency: install it in another environment, and set PYMUPDF4LLM_PYTHON to that environment's Python.
`--misses` lists what was missed.

An entry is right if it has the true name, all of the true text in order, and no sentence that belongs only to another
entry. A false entry stands on a page that the truth covers, under a name that the truth lacks. A row is right if every
cell is, in case and punctuation too; quotes, dashes, ligatures and runs of spaces are folded.

A whole book's truth was made from its typesetter's files, and promises only that nine in ten of an entry's words are
printed. So for these, the entries that have nine in ten of their words in order are counted too. Each book is drafted
with no options, and again with the first entry of each of its lists as an example.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from pathlib import Path

import pdfplumber
from rapidfuzz.distance import LCSseq

PEER_VARIABLE = "PYMUPDF4LLM_PYTHON"
SHORTEST_TELLING_SENTENCE = 6  # words
SHARE_OF_PRINTED_WORDS = 0.9
_PEER = (
    "import sys, pathlib, pymupdf4llm as p; pathlib.Path(sys.argv[2]).write_text(p.to_markdown(sys.argv[1]), 'utf-8')"
)
_FOLDS = str.maketrans("‘’“”–—−", "''\"\"---")


def folded(text):
    return " ".join(unicodedata.normalize("NFKC", text).translate(_FOLDS).split())


def words(text):
    """Letters and figures alone, so that Markdown's marks and a list's bullets do not count."""
    return re.findall(r"[^\W_]+", folded(text).replace("*", "").casefold())


def phrase(text):
    return f" {' '.join(words(text))} "


def has_text(found, true):
    """Whether every line of the true text is there, whole and in order."""
    found, at = phrase(found), 0
    for line in filter(words, true.split("\n")):
        at = found.find(phrase(line), at)
        if at < 0:
            return False
        at += len(phrase(line)) - 1
    return True


def has_most_of_text(found, true):
    return LCSseq.similarity(words(found), words(true)) >= SHARE_OF_PRINTED_WORDS * len(words(true))


def wrong_entries(entries, truth, has_text=has_text):
    """The true entries that no found entry matches. Each found entry can match only one.

    A true entry's `also` is text that is printed with it, such as its table, and so is not another's.
    """
    sentences = {
        phrase(sentence)
        for true in truth
        for sentence in re.split(r"(?<=[.!?])\s|\n", true["text"])
        if len(words(sentence)) >= SHORTEST_TELLING_SENTENCE
    }
    unused, wrong = list(entries), []
    for true in truth:
        own = phrase(true["text"]) + phrase(true.get("also", ""))
        foreign = [sentence for sentence in sentences if sentence not in own]
        for entry in (entry for entry in unused if words(entry["name"]) == words(true["name"])):
            text = phrase(entry["text"])
            if has_text(entry["text"], true["text"]) and not any(sentence in text for sentence in foreign):
                unused.remove(entry)
                break
        else:
            wrong.append(true)
    return wrong


def false_entries(entries, truth):
    pages, names = {true["page"] for true in truth}, {phrase(true["name"]) for true in truth}
    return [entry for entry in entries if entry["source"]["page"] in pages and phrase(entry["name"]) not in names]


def missed_rows(rows, true_tables):
    def counted(rows):
        return Counter(tuple(folded(cell or "") for cell in row) for row in rows)

    return list((counted(row for table in true_tables for row in table["rows"]) - counted(rows)).elements())


def rulebinder(*arguments):
    command = [sys.executable, "-m", "rulebinder", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def drafted(pdf, scratch, *options):
    rulebinder("extract", pdf, "--out", scratch / "draft", *options)
    return json.loads(rulebinder("export", scratch / "draft", "--format", "json"))


def pdfplumber_rows(pdf):
    with pdfplumber.open(pdf) as book:
        return [row for page in book.pages for table in page.extract_tables() for row in table]


def pymupdf4llm_rows(pdf, scratch):
    subprocess.run([os.environ[PEER_VARIABLE], "-c", _PEER, pdf, scratch / "peer.md"], check=True, capture_output=True)
    lines = re.findall(r"(?m)^\|(.*)\|\s*$", (scratch / "peer.md").read_text("utf-8"))
    return [[re.sub(r"[*_`]|</?\w+>", "", cell.replace("<br>", " ")) for cell in line.split("|")] for line in lines]


def read_truth(folder):
    """The true entries and tables."""
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    entries, tables = truth.get("entries", []), truth.get("tables", [])
    for entry in entries:
        own_tables = [table for table in tables if table["title"] == entry["name"]]
        entry["also"] = " ".join(" ".join(row) for table in own_tables for row in table["rows"])
    return entries, tables


def first_of_each_list(true_entries):
    firsts = {}
    for entry in true_entries:
        firsts.setdefault(entry["list"], entry["name"])
    return firsts


def score_whole_book(folder, scratch):
    true_entries, _ = read_truth(folder)
    examples = [f"--example={kind}={name}" for kind, name in first_of_each_list(true_entries).items()]
    score = {"true entries": len(true_entries)}
    for label, options in {"": [], " with examples": examples}.items():
        entries = drafted(folder / "source.pdf", scratch, *options)["entries"]
        wrong = wrong_entries(entries, true_entries)
        if "--misses" in sys.argv:
            print(*(entry["name"] for entry in wrong), sep="\n")
        score[f"drafted{label}"] = len(entries)
        score[f"right{label}"] = len(true_entries) - len(wrong)
        score[f"nine tenths{label}"] = len(true_entries) - len(wrong_entries(entries, true_entries, has_most_of_text))
    return score


def score_book(folder, scratch):
    pdf = folder / "source.pdf"
    true_entries, tables = read_truth(folder)
    draft = drafted(pdf, scratch)
    wrong, false = wrong_entries(draft["entries"], true_entries), false_entries(draft["entries"], true_entries)
    missed = missed_rows([row for table in draft["tables"] for row in table["rows"]], tables)
    if "--misses" in sys.argv:
        print(*(entry["name"] for entry in wrong), *(f"false: {e['name']}" for e in false), *missed, sep="\n")
    rows = sum(len(table["rows"]) for table in tables)
    score = {
        "true entries": len(true_entries),
        "right": len(true_entries) - len(wrong),
        "false": len(false),
        "on other pages": sum(e["source"]["page"] not in {t["page"] for t in true_entries} for e in draft["entries"]),
        "true rows": rows,
        "exact": rows - len(missed),
        "pdfplumber": rows - len(missed_rows(pdfplumber_rows(pdf), tables)),
    }
    if os.environ.get(PEER_VARIABLE):
        score["pymupdf4llm"] = rows - len(missed_rows(pymupdf4llm_rows(pdf, scratch), tables))
    return score


def round_trip(game, scratch):
    """A game's printed deck, drafted again: how many of its cards come back, and how many entries are not its cards."""
    from rulebinder.model.decks import decks_of
    from rulebinder.store.load import open_game

    rulebinder("cards", game, "--out", scratch / "deck.pdf")
    printed = {(entry.kind, entry.id) for entry in decks_of(open_game(game))[0].entries}
    exported = json.loads(rulebinder("export", game, "--format", "json"))["entries"]
    # A list's numbers are marks, like its bullets.
    truth = [
        {"name": entry["name"], "text": re.sub(r"(?m)^\s*\d+\. ", "", entry["text"])}
        for entry in exported
        if (entry["kind"], entry["id"]) in printed
    ]
    # A card repeats the text of the conditions that it names.
    conditions = [entry for entry in exported if entry["kind"] == "condition"]
    for true in truth:
        true["also"] = " ".join(each["text"] for each in conditions if each["name"] in true["text"])
    entries = drafted(scratch / "deck.pdf", scratch)["entries"]
    wrong = wrong_entries(entries, truth)
    if "--misses" in sys.argv:
        print(*(entry["name"] for entry in wrong), sep="\n")
    return f"{len(truth) - len(wrong)} of {len(truth)} cards came back, among {len(entries)} entries"


def print_scores(truths, score_one):
    scores = {}
    for truth in sorted(truths):
        with tempfile.TemporaryDirectory() as scratch:
            scores[truth.parent.name] = score_one(truth.parent, Path(scratch))
    if not scores:
        return
    columns = list(next(iter(scores.values())))
    scores["all"] = {column: sum(score[column] for score in scores.values()) for column in columns}
    print(f"{'':20}", *columns, sep="  ")
    for name, score in scores.items():
        print(f"{name:20}", *(f"{score[column]:>{len(column)}}" for column in columns), sep="  ")


def main():
    shared = os.environ.get("RULEBINDER_SHARED")
    if shared:
        print_scores(Path(shared).glob("outside/*/truth.json"), score_book)
        print_scores(Path(shared).glob("outside/whole-books/*/truth.json"), score_whole_book)
    else:
        print("No books were scored: set RULEBINDER_SHARED to the folder that holds outside/.")
    with tempfile.TemporaryDirectory() as scratch:
        print("Round trip of the Ghostfield deck:", round_trip("ghostfield", Path(scratch)))


if __name__ == "__main__":
    main()
