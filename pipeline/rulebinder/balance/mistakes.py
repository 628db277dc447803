"""Mistakes in balance.yaml, each as an InputError on its own line."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulebinder.model.files.kinds import NUMERIC_TYPES, FieldSpec
from rulebinder.model.filters import Term, parse_filter, spelling
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.game import Game


def mistake(message: str, place: Place, *, missing: tuple[str, ...] = ()) -> InputError:
    return InputError(RawFinding("bad-balance", message, place, missing=missing))


@contextmanager
def mistakes_at(place: Place) -> Iterator[None]:
    """Gives a place to the complaint of a function that knows of no files, such as one that reads a filter."""
    try:
        yield
    except UsageError as error:
        raise mistake(str(error), place, missing=error.missing) from None


def check_filter(game: Game, source: str, place: Place) -> None:
    """Besides an unreadable filter, refuses a term that no card could ever pass: a bound on it would guard nothing."""
    with mistakes_at(place):
        terms = parse_filter(game, source)
    for term in terms:
        specs = [kind.fields[term.field] for kind in game.kinds.values() if term.field in kind.fields]
        if not specs:
            continue
        if term.sign in (":", "="):
            _check_choices(term, specs, place)
        elif not any(spec.type in NUMERIC_TYPES for spec in specs):
            message = (
                f"'{term.field}' holds words, which cannot be compared with '{term.sign}'. "
                f"List the values that you want, as in {term.field}:0,1,2."
            )
            raise mistake(message, place)


def _check_choices(term: Term, specs: list[FieldSpec], place: Place) -> None:
    if any(spec.type != "choice" for spec in specs):
        return
    choices: list[str] = []
    for spec in specs:
        choices += [*spec.values, *spec.labels.values()]
    known = {spelling(choice) for choice in choices}
    for value in term.values:
        if spelling(value) not in known:
            raise mistake(
                f"'{value}' is not a value of '{term.field}'.{did_you_mean(value, choices)}", place.find(value)
            )
