"""`build --no-cards` beside a bare MkDocs Material build of as many pages, and how it grows with the game."""

import sys
import tempfile
from pathlib import Path

from measure import RULEBINDER, typical, write_game

SIZES = (250, 2_500, 25_000)
# The peer at its fastest: pages kept out of the navigation, and no search index.
_BARE = """site_name: Bare
theme: {name: material, font: false}
plugins: []
nav: [index.md]
use_directory_urls: false
validation: {nav: {omitted_files: ignore}}
"""


def write_bare_site(folder: Path, pages: int) -> Path:
    (folder / "docs").mkdir(parents=True)
    for name in ("index", *range(1, pages)):
        text = f"# Spell {name}\n\n**Cost:** 3\n\nThe target is in [State 0](index.md) until{' the ember fades' * 7}.\n"
        (folder / "docs" / f"{name}.md").write_text(text, "utf-8")
    (folder / "mkdocs.yml").write_text(_BARE, "utf-8")
    return folder / "mkdocs.yml"


def main() -> None:
    for size in map(int, sys.argv[1:]) if sys.argv[1:] else SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            game, site = write_game(Path(scratch, "game"), size), Path(scratch, "site")
            ours = typical([*RULEBINDER, "build", game, "--no-cards", "--out", site])
            pages = sum(1 for _ in site.rglob("*.html"))
            megabytes = sum(file.stat().st_size for file in site.rglob("*") if file.is_file()) / 2**20
            peer = typical(
                [sys.executable, "-m", "mkdocs", "build", "-f", write_bare_site(Path(scratch, "bare"), pages)]
            )
        print(
            f"{size:>6,} entries, {pages:,} pages, {megabytes:.1f} MB of output: build {ours.cpu_seconds:.1f} s, "
            f"{ours.peak_megabytes:.0f} MB; bare Material {peer.cpu_seconds:.1f} s, {peer.peak_megabytes:.0f} MB; "
            f"ratio {ours.cpu_seconds / peer.cpu_seconds:.2f}"
        )


if __name__ == "__main__":
    main()
