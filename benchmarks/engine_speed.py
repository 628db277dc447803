"""A 30-dice Strike and a 7-card draw from 300: the page after a tap against one frame, and Python against icepool."""

import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import icepool
from measure import RULEBINDER
from playwright.sync_api import Page, sync_playwright

from rulebinder.engine.questions import odds_of
from rulebinder.store.load import open_game

FRAME_MILLISECONDS = 16
DICE = 30
HAND = 7
COSTS = [number % 10 for number in range(300)]
RUNS = 60
# Painting is left out: without a GPU it measures the machine.
COUNTED = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
# From a timer, since script that the debugger runs itself is not all counted as the page's.
TAP = """(label) => new Promise((done) => setTimeout(() => {
  document.querySelector(`[aria-label="${label}"]`).click();
  requestAnimationFrame(() => setTimeout(done));
}))"""
STRIKE = {"strike": "6", "action": "2", "bonus": "18", "defense": "2", "target": "swarm", "reroll": "true"}
DECK_GAME = {
    "game.yaml": "{format: 1, id: deck, title: Deck, kinds: {card: {card: true, fields: {cost: {type: integer}}}}}",
    "authored/cards.yaml": "kind: card\nentries:\n"
    + "".join(f"  - {{name: Card {number}, cost: {cost}}}\n" for number, cost in enumerate(COSTS)),
    "procedures/hand.yaml": f"""
procedures:
  hand:
    explains: ["card:card-0"]
    inputs: {{limit: {{default: 2}}}}
    steps: [{{draw: {HAND}, from: all, tally: {{cheap: card.cost <= limit}}}}]
    result: {{value: cheap, label: Cheap cards}}
""",
}


def python_milliseconds(work: Callable[[], object]) -> float:
    work()  # The first call compiles the game's procedures.
    start = time.process_time()
    for _ in range(RUNS):
        work()
    return (time.process_time() - start) / RUNS * 1000


def compare_in_python(name: str, ours: Callable[[], object], peer: Callable[[], object]) -> None:
    our_time, peer_time = python_milliseconds(ours), python_milliseconds(peer)
    print(
        f"{name}, Python: {our_time:.2f} ms; icepool, with no rules: {peer_time:.2f} ms ({our_time / peer_time:.1f}x)"
    )


def time_taps(name: str, page: Page, control: str, pieces: int) -> None:
    """For each tap, the main thread's CPU time: the odds, any comparison, the roll, the DOM and layout."""
    if page.locator(".rb-ex-die, .rb-ex-card").count() != pieces:
        raise SystemExit(f"The page does not show {pieces} dice or cards.")
    meter = page.context.new_cdp_session(page)
    meter.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = meter.send("Performance.getMetrics")["metrics"]
        return sum(metric["value"] for metric in metrics if metric["name"] in COUNTED) * 1000

    times = []
    for run in range(RUNS):
        before = spent()
        page.evaluate(TAP, f"{'Decrease' if run % 2 else 'Increase'} {control}")
        times.append(spent() - before)
    median = statistics.median(times)
    print(f"{name}, page, {RUNS} taps: median {median:.1f} ms, first {times[0]:.1f} ms, slowest {max(times):.1f} ms")
    print(f"  The median is {median / FRAME_MILLISECONDS:.2f} of a {FRAME_MILLISECONDS} ms frame")


def main(folder: Path) -> None:
    for name, text in DECK_GAME.items():
        (folder / "deck" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "deck" / name).write_text(text, "utf-8")
    ghostfield, deck = open_game("ghostfield"), open_game(folder / "deck")
    compare_in_python(
        "Strike",
        lambda: odds_of(ghostfield, "strike", STRIKE | {"powers": "firestorm"}),
        lambda: (DICE @ (icepool.d6.reroll([1, 2], depth=1) >= 3)) // 2,
    )
    compare_in_python(
        "Draw", lambda: odds_of(deck, "hand", {}), lambda: icepool.Deck(COSTS).map(lambda c: c <= 2).deal(HAND).sum()
    )

    site = folder / "site"
    subprocess.run([*RULEBINDER, "build", "ghostfield", folder / "deck", "--no-cards", "--out", site], check=True)
    query = "&".join(f"strike.{name}={value}" for name, value in STRIKE.items())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.goto(f"{(site / 'ghostfield/power/firestorm.html').as_uri()}?{query}")
        time_taps("Strike", page, "Foe's Defense", DICE)
        page = browser.new_page()
        page.goto(f"{(site / 'deck/card/card-0.html').as_uri()}?hand.limit=2")
        time_taps("Draw", page, "Limit", HAND)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
