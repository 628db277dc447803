"""Sentences that the terminal and the page both show."""

from collections import defaultdict

from rulebinder.balance.counts import FieldCounts, KindCounts
from rulebinder.balance.gains import Comparison, Gain, GainTable
from rulebinder.balance.numbers import rounded
from rulebinder.balance.pools import CardPool
from rulebinder.model.text.names import counted

_MOST_NAMES = 5


def kind_size(kind: KindCounts) -> str:
    entries = counted(len(kind.entries), "entry")
    return entries if kind.copies == len(kind.entries) else f"{entries}, {counted(kind.copies, 'copy')}"


def field_note(field: FieldCounts) -> str:
    parts = []
    if field.average is not None:
        parts.append(f"average {rounded(field.average, 2)}")
    if field.unset.copies:
        parts.append(f"not set on {field.unset.copies:,}")
    return ", ".join(parts)


def single_values(kind: KindCounts) -> str:
    """A sentence on the fields that have only one value, each with its copies. Empty if there are none."""
    parts = []
    for field in kind.all_fields:
        if not field.varies:
            parts += [f"{field.spec.label}: {bar.label} ({bar.copies:,})" for bar in field.bars()]
    return f"Fields with one value. {'; '.join(parts)}." if parts else ""


def left_out_notes(pool: CardPool) -> list[str]:
    names_by_reason: dict[str, list[str]] = defaultdict(list)
    for entry, reason in pool.left_out.items():
        names_by_reason[reason].append(entry.name)
    notes = []
    for reason, names in names_by_reason.items():
        shown = ", ".join(names[:_MOST_NAMES])
        if len(names) > _MOST_NAMES:
            shown += f" and {len(names) - _MOST_NAMES:,} more"
        notes.append(f"Left out for having {reason}: {shown}.")
    return notes


def gain_legend(comparison: Comparison) -> str:
    return (
        f"{comparison.roll.label}: what each entry adds for each point of {comparison.price_label}, "
        "with its whole gain in brackets."
    )


def gain_figures(comparison: Comparison, gain: Gain) -> tuple[str, str]:
    """The gain for each point, and the whole gain in brackets."""
    if gain.total is None:
        return "refused", ""
    per_point = "–" if gain.per_point is None else comparison.in_words(gain.per_point)
    return per_point, f"({comparison.in_words(gain.total)})"


def refusal_notes(table: GainTable) -> list[str]:
    notes = []
    for row in table.rows:
        notes += [f"{row.entry.name} is refused: {gain.refusal}" for gain in row.gains if gain.refusal]
    return list(dict.fromkeys(notes))


def price_in_words(price: float | None) -> str:
    return "–" if price is None else rounded(price, 2)
