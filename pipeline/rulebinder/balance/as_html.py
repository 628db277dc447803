"""The report as one HTML file that needs no other, and no script."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulebinder.balance import phrases, scatter
from rulebinder.balance.counts import Count, FieldCounts, KindCounts
from rulebinder.balance.gains import GainTable
from rulebinder.balance.report import MARK, BalanceReport
from rulebinder.model.game import Entry
from rulebinder.store.files import RESOURCES
from rulebinder.store.icons import kind_colour_and_icon

_TEMPLATES = RESOURCES / "site_templates" / "balance"
# About as many digits as fit across a narrow phone, with gaps between the columns.
_CHARACTERS_ACROSS = 30


@dataclass(frozen=True, slots=True)
class CostsByGroup:
    """For each group of a kind, its copies in each bar of the cost curve."""

    label: str
    costs: list[Count]
    rows: dict[str, list[int]]
    most: int


def report_as_html(report: BalanceReport) -> str:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        phrases=phrases,
        scatter=scatter,
        share_of=_share_of,
        fits_in_columns=_fits_in_columns,
        costs_by_group=_costs_by_group,
        largest_gain=_largest_gain,
        colour_and_icon=partial(kind_colour_and_icon, report.game),
    )
    return environment.get_template("report.html").render(report=report, mark=MARK)


def _share_of(part: float | Fraction, whole: float | Fraction) -> str:
    """A bar's length, from 0 to 1."""
    return f"{abs(float(part)) / float(whole):.3f}" if whole else "0"


def _fits_in_columns(field: FieldCounts) -> bool:
    """Numbers stand side by side as a curve if their labels fit under them. Anything else is a list of rows."""
    width = sum(max(len(bar.label), len(str(bar.copies))) for bar in field.bars())
    return bool(field.numbers) and width <= _CHARACTERS_ACROSS


def _costs_by_group(kind: KindCounts) -> CostsByGroup | None:
    """None unless the kind has a cost, and more than one group with something to pay for."""
    groups = _grouping_field(kind)
    if kind.cost is None or groups is None:
        return None
    costs = kind.cost.bars()
    bar_of: dict[Entry, int] = {}
    for index, bar in enumerate(costs):
        bar_of |= dict.fromkeys(bar.entries, index)
    rows = {}
    for group in groups.bars():
        copies: Counter[int] = Counter()
        for entry in group.entries:
            if entry in bar_of:
                copies[bar_of[entry]] += entry.quantity
        if copies.total():
            rows[group.label] = [copies[index] for index in range(len(costs))]
    if len(rows) < 2:
        return None
    return CostsByGroup(groups.spec.label, costs, rows, most=max(map(max, rows.values())))


def _grouping_field(kind: KindCounts) -> FieldCounts | None:
    """The kind's `group_by`, or else its first choice."""
    named = [field for field in kind.fields if field.name == kind.kind.group_by]
    choices = [field for field in kind.fields if field.spec.type == "choice"]
    return next(iter(named + choices), None)


def _largest_gain(table: GainTable) -> Fraction:
    largest = Fraction()
    for row in table.rows:
        for gain in row.gains:
            largest = max(largest, abs(gain.per_point or Fraction()))
    return largest
