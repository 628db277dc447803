"""What a schema says of each entry, as findings on the lines of the values concerned."""

from collections.abc import Iterator

from jsonschema import ValidationError
from jsonschema.exceptions import best_match
from referencing.exceptions import Unresolvable

from rulebinder.checks.json_schema.validator import EndlessSchemaError, OwnSchema
from rulebinder.exchange.export.records import json_record
from rulebinder.model.findings import InputError, Place, RawFinding, in_quotes
from rulebinder.model.game import Entry, Game
from rulebinder.store.files import root_holding

# jsonschema's messages start with the whole value, which may be a long text or the entry itself.
_LONGEST_VALUE = 60


def check_entries(game: Game, kind_id: str, typed: str) -> Iterator[RawFinding]:
    try:
        schema = OwnSchema(
            root_holding(game, typed.replace("\\", "/")), typed, game.config_place.at("kinds", kind_id, "schema")
        )
        for entry in game.entries_of(kind_id):
            for error in _errors(schema, game, entry):
                yield from _findings(entry, best_match([error]), typed)
    except InputError as error:
        yield from error.findings


def _errors(schema: OwnSchema, game: Game, entry: Entry) -> list[ValidationError]:
    """Raises InputError if the schema itself is at fault, since it would be for every entry."""
    try:
        return schema.errors_in(json_record(game, entry))
    except Unresolvable as error:
        cause: BaseException | None = error
        while cause is not None and not isinstance(cause, InputError):
            cause = cause.__cause__
        if cause:
            raise cause from None
        message = f"The reference '{error.ref}' leads nowhere."
        raise InputError(RawFinding("bad-schema", message, Place(schema.file).find(error.ref))) from None
    except EndlessSchemaError as error:
        message = f"The schema cannot be applied to {entry.name}: {error}. Simplify it."
    except Exception as error:  # A reference can lead to anything, and jsonschema then fails in any way.
        message = f"The schema cannot be applied to {entry.name}: {error}. Check its references and patterns."
    raise InputError(RawFinding("bad-schema", message, Place(schema.file)))


def _findings(entry: Entry, error: ValidationError, typed: str) -> Iterator[RawFinding]:
    keys = list(error.absolute_path)
    field = str(keys[0]) if keys else ""
    if error.validator == "required" and _was_refused(entry, error):
        return
    place = entry.place(field, *keys[1:])
    if not keys and error.validator in ("additionalProperties", "unevaluatedProperties"):
        place = _place_of_unwanted_field(entry, error)
    value = repr(error.instance)
    words = error.message
    if len(value) > _LONGEST_VALUE:
        words = words.replace(value, in_quotes(str(error.instance)) if keys else "the entry")
    where = f"{entry.name}, '{field}'" if field else entry.name
    yield RawFinding("broken-schema", f"{where}: {words}, says {typed}.", place, subject=entry.key)


def _was_refused(entry: Entry, error: ValidationError) -> bool:
    """Whether the field that the schema misses was written, with a value that has been reported already."""
    written: set[str] = set()
    for layer in entry.layers:
        written.update(layer.values)
    if error.absolute_path:
        return False
    # jsonschema names the missing field only in its message.
    return any(error.message.startswith(f"{name!r} ") for name in written)


def _place_of_unwanted_field(entry: Entry, error: ValidationError) -> Place:
    """jsonschema names such fields only in its message."""
    for name in entry.fields:
        if repr(name) in error.message:
            return entry.place(name).key()
    return entry.place()
