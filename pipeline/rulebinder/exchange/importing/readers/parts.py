"""Which part of a file to read: one of a workbook's worksheets, or one of the lists in a JSON or YAML file."""

from collections.abc import Callable, Sequence

from rulebinder.exchange.export.records import LONGEST_TITLE
from rulebinder.exchange.importing.cell_values import quoted
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.text.names import plural_of, slug


def choose_part(titles: Sequence[str], wanted: str, kind: str, has_names: Callable[[str], bool]) -> tuple[str, str]:
    """The part's title, and a note about the others. `wanted` is what --sheet gives."""
    if wanted:
        return _wanted_part(titles, wanted), ""
    chosen = _likeliest_part(titles, kind, has_names)
    others = [quoted(title) for title in titles if title != chosen]
    if not others:
        return chosen, ""
    return chosen, f"Read '{chosen}', and not {', '.join(others)}. Choose with --sheet."


def _wanted_part(titles: Sequence[str], wanted: str) -> str:
    for title in titles:
        if title and slug(title) == slug(wanted):
            return title
    advice = did_you_mean(wanted, titles) or f" It has {', '.join(map(quoted, titles))}."
    raise UsageError(f"The file has no sheet '{wanted}'.{advice}")


def _likeliest_part(titles: Sequence[str], kind: str, has_names: Callable[[str], bool]) -> str:
    for title in titles:
        if slug(title) in (slug(kind), slug(plural_of(kind)), slug(f"{kind}s"), slug(kind[:LONGEST_TITLE])):
            return title
    return next(filter(has_names, titles), titles[0])
