"""What an import did with each column, and hints about what the designer may have meant."""

from collections import defaultdict
from collections.abc import Iterator

from rulebinder.exchange.importing.cell_values import as_text, listed, quoted
from rulebinder.exchange.importing.fields.built_in import BUILT_IN_HEADERS
from rulebinder.exchange.importing.fields.columns import Column, is_renamed
from rulebinder.exchange.importing.fields.infer import describe_field
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.numbers import COMMA, read_number
from rulebinder.exchange.importing.readers.exported import is_export
from rulebinder.exchange.importing.spreadsheet import column_letters, fold
from rulebinder.model.files.kinds import BUILT_IN_FIELDS, PLAIN_NUMBER_TYPES
from rulebinder.model.text.names import counted, slug

# These folded headers often mean copies. They may as well mean something in the rules, so they get only a hint.
_COPIES_HEADERS = (
    *("duplication", "duplicate", "duplicates", "amount", "amt", "copy", "frequency", "howmany", "indeck"),
    *("numberindeck", "cardcount", "deckcount", "printcount"),
)
# So does any header that holds one of these, such as "# of copies" or "Print Qty".
_COPIES_WORDS = ("copies", "qty", "quantity", "ofcards")
# Hardly any deck has more of one card.
_MOST_COPIES = 30


def describe_columns(job: ImportJob) -> Iterator[str]:
    """One line for each column: the field that it fills, and the type if that was inferred. Then the hints."""
    width = max(len(_title(column)) for column in job.columns)
    for column in job.columns:
        yield f"  {_title(column):<{width}}  → {_describe(job, column)}"
    spreadsheet = job.spreadsheet
    empty = [header for index, header in enumerate(spreadsheet.headers) if header and spreadsheet.is_empty(index)]
    if empty and not is_export(spreadsheet):
        yield f"Left out the empty columns: {', '.join(empty)}."
    yield from _describe_privacy(job)
    yield from _hints(job)


def _title(column: Column) -> str:
    return column.header or f"column {column_letters(column.index)}"


def _describe(job: ImportJob, column: Column) -> str:
    about = column.field
    if column.inferred:
        about += f": {describe_field(column.spec)} (inferred)"
    if column.spec.private:
        about += "; private"
    if column.spec.identifies:
        about += "; identifies each row"
    if is_renamed(column):
        about += f"; renamed, because every entry has a '{slug(column.header)}' of its own"
    if column.spec.type in PLAIN_NUMBER_TYPES:
        if column.spec.format:
            about += f"; shown as in {as_text(job.spreadsheet.values_in(column.index)[0])}"
        elif any(isinstance(cell, str) and COMMA in cell for cell in job.spreadsheet.column(column.index)):
            about += "; commas are " + ("decimal marks" if column.mark == COMMA else "thousands separators")
    return about


def _describe_privacy(job: ImportJob) -> Iterator[str]:
    hidden = [column for column in job.columns if column.index in job.spreadsheet.hidden]
    private = [_title(column) for column in hidden if column.spec.private]
    if private:
        yield (
            f"Hidden columns are private fields, which no page, card or patch note shows: {listed(private)}. To "
            "publish one, declare it with `private: false` in game.yaml."
        )
    declared = job.destination.declared
    once_hidden = []
    for column in job.columns:
        is_declared_so = column.field in declared and declared[column.field].private
        if column.spec.private and column not in hidden and not is_declared_so:
            once_hidden.append(_title(column))
    if once_hidden:
        yield f"These fields stay private until game.yaml declares them with `private: false`: {listed(once_hidden)}."
    needed = [_title(column) for column in hidden if column.field in BUILT_IN_FIELDS]
    if needed:
        yield f"These hidden columns are published all the same, since the cards need them: {listed(needed)}."


def _hints(job: ImportJob) -> Iterator[str]:
    fields = {column.field for column in job.columns}
    public = [column for column in job.columns if column.inferred and not column.spec.private]
    prose = [column for column in public if column.spec.type == "markdown"]
    if prose and "text" not in fields:
        yield f"No column gives the rules text. If {quoted(_title(prose[0]))} holds it, head that column Text."
    for column in job.columns:
        if column.inferred and "quantity" not in fields and _may_count_copies(job, column):
            yield f"Each card is printed once. If {quoted(column.header)} counts its copies, head that column Qty."
    for column in public:
        if "art" not in fields and fold(column.header) in BUILT_IN_HEADERS["art"]:
            yield (
                f"{quoted(column.header)} is kept as text, because most of its cells are not the paths of pictures in "
                "the game folder, such as art/ember.png."
            )


def _may_count_copies(job: ImportJob, column: Column) -> bool:
    header = fold(column.header)
    sounds_like_copies = header in _COPIES_HEADERS or any(word in header for word in _COPIES_WORDS)
    if not sounds_like_copies or column.spec.type != "integer":
        return False
    numbers = [read_number(cell, column.mark) or 0 for cell in job.spreadsheet.values_in(column.index)]
    return all(0 <= number <= _MOST_COPIES for number in numbers)


def describe_namesakes(job: ImportJob) -> Iterator[str]:
    """Rows that share a name and differ in another cell are normal, so they get one line in all."""
    by_name: dict[str, list[RowRecord]] = defaultdict(list)
    for record in job.records:
        if not record.states_id:
            by_name[record.name.casefold()].append(record)
    groups = [group for group in by_name.values() if len(group) > 1]
    telling = []
    for column in job.columns:
        if column.field != "name" and any(_differs(group, column) for group in groups):
            telling.append(_title(column))
    if telling:
        rows = counted(sum(map(len, groups)), "row")
        ids = " and ".join(f"'{record.id}'" for record in groups[0][:2])
        yield f"{rows} share their names, and are told apart by {listed(telling)}. Each has its own id, as in {ids}."


def _differs(group: list[RowRecord], column: Column) -> bool:
    first = group[0].row.cells[column.index]
    return any(record.row.cells[column.index] != first for record in group)
