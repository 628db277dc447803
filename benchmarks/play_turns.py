"""Taps for a usual turn on the play page, and the time from each tap to its drawn answer, in a phone-sized Chromium."""

import shutil
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from measure import RULEBINDER, measure
from playwright.sync_api import Locator, Page, sync_playwright

PLAYERS = ("Ilsa Marrow",) * 3
FOES = ("Average Opponent",) * 3
ROUNDS = 8
# Every run rolls the same dice: a linear congruential generator, with the constants of Park and Miller.
SEEDED_DICE = "{ let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"


class Thumb:
    """Taps, and notes the page's CPU milliseconds for each: script, layout, painting and the driver's checks."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.delays: dict[str, list[float]] = defaultdict(list)
        self.count = 0
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy(self) -> float:
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def tap(self, step: str, button: Locator) -> None:
        before = self.busy()
        button.click()
        self.delays[step].append(self.busy() - before)
        self.count += 1


def take_turn(thumb: Thumb, member: Locator, wants_to_strike: bool) -> int:
    """Gives the number of taps. A Strike is aimed at someone other than the suggested target, if there is anyone."""
    page = thumb.page
    first_tap = thumb.count
    thumb.tap("who", member)
    strike = page.locator('[data-key="action:strike"]:not([data-refused])')
    if wants_to_strike and strike.count():
        thumb.tap("action", strike)
        others = page.locator('[data-key^="option:@targets"][aria-pressed=false]')
        if others.count():
            thumb.tap("target", others.first)
    else:
        thumb.tap("action", page.locator('[data-key="action:maneuver"]'))
    thumb.tap("roll", page.locator("[data-key=main]"))
    return thumb.count - first_tap


def play(page_file: Path) -> None:
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, reduced_motion="reduce")
        page.add_init_script(SEEDED_DICE)
        page.goto(page_file.as_uri())
        for name in ("Add to the cast", *PLAYERS, *FOES, "Done"):
            page.locator(".rb-play-dock").get_by_role("button", name=name, exact=True).click()

        thumb = Thumb(page)
        taps = []
        for number in range(ROUNDS):
            for member in page.locator(".rb-play-member").all():
                if member.get_attribute("data-out") is None:
                    taps.append(take_turn(thumb, member, wants_to_strike=number % 3 == 2))
        page.reload()
        reopening = thumb.busy()

    print(f"{len(taps)} turns with {len(PLAYERS + FOES)} in the cast: {min(taps)} to {max(taps)} taps each")
    for step, delays in thumb.delays.items():
        print(
            f"  {step}: median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms of {len(delays)} taps"
        )
    print(f"  opening that fight again: {reopening:.0f} ms (all are CPU time)")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        measure([*RULEBINDER, "build", "ghostfield", "--no-cards", "--out", site])
        play(site / "ghostfield" / "play.html")


if __name__ == "__main__":
    main()
