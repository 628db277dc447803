"""The wall time of `build` on the bundled games with their cards, beside that of an earlier release.

Set RULEBINDER_EARLIER to the `rulebinder` program of that release. The two take turns, so that both meet the same
noise, and each run starts with an empty picture cache and no earlier output. The machine should be otherwise idle.
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import EARLIER_VARIABLE, RULEBINDER

from rulebinder.cards.pictures.cache import FOLDER_VARIABLE

RUNS = 15


def wall_seconds(program: list[str]) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        command = [*program, "build", "ghostfield", "untold", "--out", "site"]
        environment = os.environ | {FOLDER_VARIABLE: str(Path(scratch, "cache"))}
        started = time.monotonic()
        subprocess.run(command, cwd=scratch, env=environment, check=True, stderr=subprocess.DEVNULL)
        return time.monotonic() - started


def main() -> None:
    programs = {"this build": RULEBINDER}
    if os.environ.get(EARLIER_VARIABLE):
        programs["the earlier release"] = [os.environ[EARLIER_VARIABLE]]
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(RUNS):
        for name, program in programs.items():
            times[name].append(wall_seconds(program))

    medians = [statistics.median(seconds) for seconds in times.values()]
    for (name, seconds), median in zip(times.items(), medians, strict=True):
        print(f"{name}: median {median:.2f} s, from {min(seconds):.2f} to {max(seconds):.2f} s (wall clock)")
    if len(medians) == 2:
        print(f"ratio {medians[0] / medians[1]:.2f} on {os.cpu_count()} cores")
    else:
        print(f"Set {EARLIER_VARIABLE} to compare with an earlier release.")


if __name__ == "__main__":
    main()
