"""Keystroke to laid-out results in Chromium at 2,500 entries, and the size of the bundled games' search data."""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path

from measure import RULEBINDER, measure, write_game
from playwright.sync_api import sync_playwright

ENTRIES = 2_500
QUERIES = ("ember frost 12", "thron vail", "state", "how do i lose health", "school:fire cost<=2", "sparks at dusk")


def data_kilobytes(site: Path) -> float:
    return sum(len(gzip.compress(file.read_bytes())) for file in site.glob("assets/search/*")) / 1000


def keystroke_delays(page_file: Path) -> tuple[float, list[float]]:
    """The page's CPU milliseconds from opening to the first results, and then for each keystroke, drawing included."""
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        page = playwright.chromium.launch(executable_path=program).new_page()
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        page.goto(page_file.as_uri())
        box = page.locator("[role=combobox]")
        box.fill("e")
        page.wait_for_selector("[role=option]")
        ready, delays = busy(), []
        for query in QUERIES:
            box.clear()
            for key in query:
                before = busy()
                page.keyboard.press(key)
                delays.append(busy() - before)
            assert page.locator("[role=option]").count(), query
        return ready, sorted(delays)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bundled, large = Path(scratch, "bundled"), Path(scratch, "large")
        measure([*RULEBINDER, "build", "--no-cards", "--out", bundled])
        print(f"bundled games: {data_kilobytes(bundled):.1f} kB of gzipped search data")
        measure([*RULEBINDER, "build", write_game(Path(scratch, "game"), ENTRIES), "--no-cards", "--out", large])
        ready, delays = keystroke_delays(large / "bench" / "index.html")
    print(
        f"{ENTRIES:,} entries, {len(delays)} keystrokes: median {statistics.median(delays):.1f} ms, 95th percentile "
        f"{delays[len(delays) * 95 // 100]:.1f} ms, slowest {delays[-1]:.1f} ms; {ready:.0f} ms to get ready (CPU time)"
    )


if __name__ == "__main__":
    main()
