"""Cards with real art: peak memory in every format, and what a photograph adds to a PDF.

Every card has a 2400 x 1800 JPEG of its own, and every command starts with an empty picture cache. Memory is the most
that the command and all the processes under it hold at once. An argument sets the number of cards; the default needs
6 GB of disk. With RULEBINDER_EARLIER set to the `rulebinder` program of an earlier release, the same deck without art
is also timed beside that.
"""

import io
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from measure import CONDITIONS, EARLIER_VARIABLE, RULEBINDER, write_game
from PIL import Image

from rulebinder.cards.pictures.cache import FOLDER_VARIABLE

CARDS = 2_000
PHOTO_SIZE = (2400, 1800)
# Noise at several scales, each with its weight, has detail at every size as a painting has, and compresses as badly.
NOISE_LAYERS = ((40, 0.35), (200, 0.25), (800, 0.18))
PAINTINGS = 8
SAMPLE_SECONDS = 0.05
RUNS_WITHOUT_ART = 5


@dataclass(frozen=True)
class Usage:
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float

    def __str__(self) -> str:
        return f"{self.peak_megabytes:.0f} MB, {self.wall_seconds:.1f} s wall clock, {self.cpu_seconds:.1f} s CPU"


def noise(chance: random.Random, width: int) -> Image.Image:
    height = width * PHOTO_SIZE[1] // PHOTO_SIZE[0]
    small = Image.frombytes("RGB", (width, height), chance.randbytes(3 * width * height))
    return small.resize(PHOTO_SIZE, Image.Resampling.BICUBIC)


def painting(seed: int) -> bytes:
    chance = random.Random(seed)
    image = noise(chance, 8)
    for width, weight in NOISE_LAYERS:
        image = Image.blend(image, noise(chance, width), weight)
    file = io.BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


def add_art(game: Path) -> None:
    """Each file ends differently, so that no two are known to be alike and each is scaled and embedded."""
    paintings = [painting(seed) for seed in range(PAINTINGS)]
    (game / "art").mkdir()
    number = 0
    for file in sorted(game.glob("authored/spells-*.yaml")):
        lines = []
        for line in file.read_text("utf-8").splitlines():
            lines.append(line)
            if line.startswith("  - name:"):
                number += 1
                (game / f"art/{number}.jpg").write_bytes(paintings[number % PAINTINGS] + b"%d" % number)
                lines.append(f"    art: art/{number}.jpg")
        file.write_text("\n".join(lines) + "\n", "utf-8")


def megabytes_under(process: psutil.Process) -> float:
    total = 0
    with suppress(psutil.NoSuchProcess):
        for each in (process, *process.children(recursive=True)):
            total += each.memory_info().rss
    return total / 1e6


def run(command: list[str | Path], cache: Path) -> Usage:
    started = time.monotonic()
    environment = os.environ | {FOLDER_VARIABLE: str(cache)}
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    watched = psutil.Process(process.pid)
    peak = 0.0
    while True:
        ended, status, usage = os.wait4(process.pid, os.WNOHANG)
        if ended:
            break
        peak = max(peak, megabytes_under(watched))
        time.sleep(SAMPLE_SECONDS)
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} failed")
    # The system's own record for the largest process catches a peak that falls between two samples.
    peak = max(peak, usage.ru_maxrss * 1024 / 1e6)
    return Usage(time.monotonic() - started, usage.ru_utime + usage.ru_stime, peak)


def with_art(game: Path, count: int, scratch: Path) -> None:
    cache, pdf, folder = scratch / "cache", scratch / "deck.pdf", scratch / "pictures"
    commands = {
        "validate --fit": ["validate", game, "--fit"],
        "png": ["cards", game, "--format", "png", "--out", folder],
        "tts": ["cards", game, "--format", "tts", "--out", folder],
        "pages": ["cards", game, "--format", "pages", "--out", pdf],
    }
    for design in ("framed", "full-art", "stat-block"):
        commands[f"pdf in {design}, with backs"] = ["cards", game, "--design", design, "--duplex", "long", "--out", pdf]
    commands["tts in full-art"] = [*commands["tts"], "--design", "full-art"]
    commands["pdf"] = ["cards", game, "--out", pdf]
    for name, arguments in commands.items():
        for left_over in (cache, folder):
            shutil.rmtree(left_over, ignore_errors=True)
        print(f"{count:,} cards with art, {name}: {run([*RULEBINDER, *arguments], cache)}", flush=True)
    print(f"pdf again, with the art cached: {run([*RULEBINDER, *commands['pdf']], cache)}")
    print(f"The PDF has {pdf.stat().st_size / count / 1000:.0f} kB a card.", flush=True)


def without_art(game: Path, count: int, scratch: Path) -> None:
    """The programs take turns, so that both meet the same noise."""
    programs = {"this build": RULEBINDER}
    if os.environ.get(EARLIER_VARIABLE):
        programs["the earlier release"] = [os.environ[EARLIER_VARIABLE]]
    usages: dict[str, list[Usage]] = {name: [] for name in programs}
    for _ in range(RUNS_WITHOUT_ART):
        for name, program in programs.items():
            usages[name].append(run([*program, "cards", game, "--out", scratch / "plain.pdf"], scratch / "cache"))
    medians = []
    for name, runs in usages.items():
        median = Usage(
            statistics.median(usage.wall_seconds for usage in runs),
            statistics.median(usage.cpu_seconds for usage in runs),
            statistics.median(usage.peak_megabytes for usage in runs),
        )
        medians.append(median)
        print(f"{count:,} cards without art, {name}: {median}", flush=True)
    if len(medians) == 2:
        ours, earlier = medians
        wall, cpu = ours.wall_seconds / earlier.wall_seconds, ours.cpu_seconds / earlier.cpu_seconds
        print(f"ratio {wall:.2f} by the wall clock and {cpu:.2f} by CPU, on {os.cpu_count()} cores")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else CARDS
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        game = write_game(scratch / "game", count + CONDITIONS)
        without_art(game, count, scratch)
        add_art(game)
        with_art(game, count, scratch)


if __name__ == "__main__":
    main()
