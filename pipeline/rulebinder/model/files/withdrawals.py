"""What a game leaves out of the game that it extends."""

from typing import Annotated

from pydantic import BeforeValidator

from rulebinder.model.files.record import Name, Record, as_list

_Ids = Annotated[tuple[Name, ...], BeforeValidator(as_list, json_schema_input_type=list[Name] | Name)]


class Withdrawals(Record):
    """The parts of the base that this game does without, by id."""

    entries: _Ids = ()
    """Entries, as `kind:id`. Each keeps a page that says so, for the base's links to lead to."""
    kinds: _Ids = ()
    """Kinds whose entries in the base are all withdrawn."""
    chapters: _Ids = ()
    """Chapters."""
    examples: _Ids = ()
    """Chapters that stay, without their dice examples."""
    rulings: _Ids = ()
    """Rulings."""
    symbols: _Ids = ()
    """Symbols."""
    decks: _Ids = ()
    """Named decks."""
    constraints: _Ids = ()
    """Rules that entries must obey."""
    procedures: _Ids = ()
    """Procedures."""
    builds: _Ids = ()
    """Saved builds, by the name of the file."""
    encounters: _Ids = ()
    """Encounters, by the name of the file."""
    balance: _Ids = ()
    """Curves, gains and bounds of balance.yaml."""
