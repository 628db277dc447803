"""A 30-dice Strike: the page's recomputation after a tap against one frame, and Python's odds against icepool's."""

import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import icepool
from measure import RULEBINDER
from playwright.sync_api import sync_playwright

from rulebinder.engine.compile import program_of
from rulebinder.engine.inputs import read_inputs
from rulebinder.engine.odds import odds
from rulebinder.store.load import open_game

FRAME_MILLISECONDS = 16
DICE = 30
RUNS = 60
# Painting is left out: without a GPU it measures the machine.
COUNTED = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
# From a timer, since script that the debugger runs itself is not all counted as the page's.
TAP = """(label) => new Promise((done) => setTimeout(() => {
  document.querySelector(`[aria-label="${label}"]`).click();
  requestAnimationFrame(() => setTimeout(done));
}))"""
INPUTS = {"strike": "6", "action": "2", "bonus": "18", "defense": "2", "target": "swarm", "reroll": "true"}


def python_milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    for _ in range(RUNS):
        work()
    return (time.process_time() - start) / RUNS * 1000


def page_milliseconds(site: Path) -> list[float]:
    """For each tap, the main thread's CPU time: the odds with and without the power, the roll, the DOM and layout."""
    query = "&".join(f"strike.{name}={value}" for name, value in INPUTS.items())
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{(site / 'ghostfield/power/firestorm.html').as_uri()}?{query}")
        if page.locator(".rb-ex-die").count() != DICE:
            raise SystemExit(f"The page does not roll {DICE} dice.")
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent() -> float:
            metrics = meter.send("Performance.getMetrics")["metrics"]
            return sum(metric["value"] for metric in metrics if metric["name"] in COUNTED) * 1000

        times = []
        for run in range(RUNS):
            label = f"{'Decrease' if run % 2 else 'Increase'} Foe's Defense"
            before = spent()
            page.evaluate(TAP, label)
            times.append(spent() - before)
        return times


def main() -> None:
    game = open_game("ghostfield")
    program = program_of(game)
    strike = program.procedures["strike"]
    inputs = read_inputs(game, strike, INPUTS | {"powers": "firestorm"})
    ours = python_milliseconds(lambda: odds(program, strike, inputs))
    peer = python_milliseconds(lambda: (DICE @ (icepool.d6.reroll([1, 2], depth=1) >= 3)) // 2)
    print(
        f"Python, every rule of the Strike: {ours:.2f} ms; icepool, the dice alone: {peer:.2f} ms ({ours / peer:.1f}x)"
    )
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder) / "site"
        subprocess.run([*RULEBINDER, "build", "ghostfield", "--no-cards", "--out", site], check=True)
        times = page_milliseconds(site)
    median = statistics.median(times)
    print(f"Page, {RUNS} taps: median {median:.1f} ms, first {times[0]:.1f} ms, slowest {max(times):.1f} ms")
    print(f"The median is {median / FRAME_MILLISECONDS:.2f} of a {FRAME_MILLISECONDS} ms frame")


if __name__ == "__main__":
    main()
