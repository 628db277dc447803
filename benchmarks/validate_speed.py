"""`validate`, references included, beside check-jsonschema on the same files and our own schema."""

import sys
import tempfile
from pathlib import Path

from measure import RULEBINDER, measure, typical, write_game

SIZES = (250, 2_500, 25_000)


def main() -> None:
    bundled = typical([*RULEBINDER, "validate"])
    print(f"bundled games: {bundled.cpu_seconds:.2f} s, {bundled.peak_megabytes:.0f} MB")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            game = write_game(Path(scratch), size)
            measure([*RULEBINDER, "schemas", game])
            ours = typical([*RULEBINDER, "validate", game])
            schema, files = game / "schemas" / "spell.entries.schema.json", game.glob("authored/spells-*.yaml")
            peer = typical([sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *files])
        print(
            f"{size:>6,} entries: validate {ours.cpu_seconds:.2f} s, {ours.peak_megabytes:.0f} MB; check-jsonschema "
            f"{peer.cpu_seconds:.2f} s, {peer.peak_megabytes:.0f} MB; "
            f"ratio {peer.cpu_seconds / ours.cpu_seconds:.1f}"
        )


if __name__ == "__main__":
    main()
