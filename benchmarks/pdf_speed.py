"""The CPU time of a draft beside pymupdf4llm's conversion of the same books, and the memory that 500 pages take.

Each time is a whole command's, start-up and workers included. The books are the folders of $RULEBINDER_SHARED/outside.
For the peer, set PYMUPDF4LLM_PYTHON to the Python of an environment that has it. To compare the wall time of each whole
book with an earlier release's, set RULEBINDER_EARLIER to its program. Memory is that of the largest process.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from measure import EARLIER_VARIABLE, RULEBINDER, measure

LONG_BOOK_PAGES = 500
_PEER = "import sys, pymupdf4llm; pymupdf4llm.to_markdown(sys.argv[1])"
_LONG_BOOK = """
#set page(columns: 2, margin: 2cm, header: [A Long Book], numbering: "1")
#set text(9.5pt)
#set par(justify: true)
= Spells
#for sheet in range(PAGES) {
  pagebreak(weak: true)
  for n in range(6) [
    == Spell #sheet #n
    *Range:* #n feet \\ *Duration:* #sheet rounds

    #lorem(80 + calc.rem(sheet + n, 9))
  ]
  table(columns: 3, stroke: none, [*Roll*], [*Result*], [*Cost*], ..range(6).map(n => ([#n], lorem(3), [2])).flatten())
}
"""
# In a process of its own, because a child's peak memory starts from its parent's.
_TYPESET = "import sys, typst; typst.compile(sys.argv[1].encode(), output=sys.argv[2], ignore_system_fonts=True)"


def draft_cost(pdf):
    with tempfile.TemporaryDirectory() as scratch:
        return measure([*RULEBINDER, "extract", pdf, "--out", Path(scratch, "draft")])


def wall_seconds(command, pdf):
    with tempfile.TemporaryDirectory() as scratch:
        started = time.perf_counter()
        measure([*command, "extract", pdf, "--out", Path(scratch, "draft")])
        return time.perf_counter() - started


def compare_whole_books(shared):
    other = os.environ.get(EARLIER_VARIABLE)
    for pdf in sorted(shared.glob("outside/whole-books/*/source.pdf")):
        ours = wall_seconds(RULEBINDER, pdf)
        theirs = wall_seconds([other], pdf) if other else 0
        beside = f"; the earlier release {theirs:.1f} s; ratio {ours / theirs:.2f}" if other else ""
        print(f"{pdf.parent.name}: {ours:.1f} s of wall time on {os.cpu_count()} cores{beside}")


def main():
    shared, peer = os.environ.get("RULEBINDER_SHARED"), os.environ.get("PYMUPDF4LLM_PYTHON")
    for pdf in sorted(Path(shared).glob("outside/*/source.pdf")) if shared else ():
        ours = draft_cost(pdf).cpu_seconds
        theirs = measure([peer, "-c", _PEER, pdf]).cpu_seconds if peer else 0
        beside = f"; pymupdf4llm {theirs:.1f} s; ratio {ours / theirs:.2f}" if theirs else ""
        print(f"{pdf.parent.name}: {ours:.1f} s{beside}")
    if shared:
        compare_whole_books(Path(shared))
    with tempfile.TemporaryDirectory() as scratch:
        pdf = Path(scratch, "long.pdf")
        measure([sys.executable, "-c", _TYPESET, _LONG_BOOK.replace("PAGES", str(LONG_BOOK_PAGES)), pdf])
        cost = draft_cost(pdf)
    print(f"{LONG_BOOK_PAGES} pages: {cost.cpu_seconds:.0f} s, {cost.peak_megabytes:.0f} MB at most")


if __name__ == "__main__":
    main()
