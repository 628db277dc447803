"""The report for a terminal. What needs attention comes last, where it stays on the screen."""

from collections.abc import Iterator

from rulebinder.balance import phrases
from rulebinder.balance.bounds import Bound
from rulebinder.balance.counts import FieldCounts, KindCounts
from rulebinder.balance.curves import Curve
from rulebinder.balance.gains import GainTable
from rulebinder.balance.report import MARK, BalanceReport
from rulebinder.model.text.plain import without_control_characters

_BAR_WIDTH = 30
_LONGEST_LABEL = 40


def report_as_text(report: BalanceReport) -> str:
    lines = [f"{MARK}: {report.game.title}"]
    for kind in report.kinds:
        lines += _kind(kind)
    for table in report.gains:
        lines += _gains(table)
    for curve in report.curves:
        lines += _curve(curve)
    if report.bounds:
        lines += ["", "Bounds", *[_bound(bound) for bound in report.bounds]]
    if report.summary():
        lines += ["", report.summary()]
    if report.suggested_curve():
        lines += ["", "To find mispriced cards, start a balance.yaml beside game.yaml:"]
        lines += ["  curves:", f"    {report.suggested_curve()}"]
    return "".join(without_control_characters(line).rstrip() + "\n" for line in lines)


def _kind(kind: KindCounts) -> Iterator[str]:
    yield ""
    yield f"{kind.kind.plural}: {phrases.kind_size(kind)}"
    if kind.cost and kind.cost.varies:
        yield from _field(f"{kind.cost.spec.label} curve", kind.cost)
    for field in kind.fields:
        if field.varies:
            yield from _field(field.spec.label, field)
    if phrases.single_values(kind):
        yield f"  {phrases.single_values(kind)}"


def _field(heading: str, field: FieldCounts) -> Iterator[str]:
    note = phrases.field_note(field)
    yield f"  {heading} ({note})" if note else f"  {heading}"
    bars = field.bars()
    most = max((bar.copies for bar in bars), default=0)
    rows = [[_shortened(bar.label), f"{bar.copies:,}"] for bar in bars]
    for line, bar in zip(_aligned(rows), bars, strict=True):
        yield f"    {line}  {_bar(bar.copies, most)}"


def _bar(copies: int, most: int) -> str:
    if not copies:
        return ""
    return "█" * max(1, round(_BAR_WIDTH * copies / most))


def _gains(table: GainTable) -> Iterator[str]:
    comparison = table.comparison
    yield ""
    yield comparison.title
    if comparison.settings.description:
        yield f"  {comparison.settings.description}"
    yield f"  {phrases.gain_legend(comparison)}"
    names = [_shortened(situation.name) for situation in comparison.situations]
    baselines = [comparison.in_words(situation.baseline, signed=False) for situation in comparison.situations]
    rows = [["", comparison.price_label, *names], ["With none", "", *baselines]]
    for row in table.rows:
        cells = [" ".join(phrases.gain_figures(comparison, gain)).strip() for gain in row.gains]
        rows.append([_shortened(row.entry.name), phrases.price_in_words(row.price), *cells])
    for line in _aligned(rows) + phrases.refusal_notes(table):
        yield f"  {line}"


def _curve(curve: Curve) -> Iterator[str]:
    yield ""
    yield f"{curve.pool.title}: {curve.formula or 'no curve'}"
    for note in curve.notes + phrases.left_out_notes(curve.pool):
        yield f"  {note}"
    if curve.outliers:
        yield "  Far off the curve:"
    for outlier in curve.outliers:
        yield f"    {outlier.entry.name} is {outlier.verdict}. {outlier.reason}"
    if curve.dominated:
        yield "  Beaten or equalled:"
    for card in curve.dominated:
        yield f"    {card.entry.name}: {card.reason}"


def _bound(bound: Bound) -> str:
    verdict = "holds " if bound.holds else "BROKEN"
    return f"  {verdict}  {bound.title}. {bound.in_words()}"


def _shortened(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def _aligned(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for label, *figures in rows:
        cells = [figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=True)]
        lines.append("  ".join([label.ljust(widths[0]), *cells]))
    return lines
