"""The report as JSON, for scripts."""

import json
from fractions import Fraction
from typing import Any

from rulebinder.balance.bounds import Bound
from rulebinder.balance.counts import Count, FieldCounts, KindCounts
from rulebinder.balance.curves import Curve, Outlier
from rulebinder.balance.dominance import DominatedCard
from rulebinder.balance.gains import GainRow, GainTable
from rulebinder.balance.report import MARK, BalanceReport
from rulebinder.model.game import Entry

Json = dict[str, Any]

# A fitted figure is an estimate, and its last digits would differ between machines.
_FITTED_PLACES = 4


def report_as_json(report: BalanceReport) -> str:
    outliers = []
    dominated = []
    for curve in report.curves:
        outliers += [_outlier(curve, outlier) for outlier in curve.outliers]
        dominated += [_dominated(curve, card) for card in curve.dominated]
    data = {
        "generator": MARK,
        "game": report.game.id,
        "outliers": outliers,
        "dominated": dominated,
        "curves": [_curve(curve) for curve in report.curves],
        "gains": [_gain_table(table) for table in report.gains],
        "bounds": [_bound(bound) for bound in report.bounds],
        "kinds": [_kind(kind) for kind in report.kinds],
    }
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _entry(entry: Entry) -> Json:
    return {"kind": entry.kind, "id": entry.id, "name": entry.name}


def _number(number: float | None) -> float | None:
    """A whole number is written without a point."""
    if number is not None and number == int(number):
        return int(number)
    return number


def _fitted(number: float) -> float | None:
    return _number(round(number, _FITTED_PLACES))


def _exact(value: Fraction | None) -> str | None:
    return None if value is None else str(value)


def _outlier(curve: Curve, outlier: Outlier) -> Json:
    figures = curve.pool.as_printed(outlier.sample.figures)
    return _entry(outlier.entry) | {
        "curve": curve.pool.id,
        "verdict": outlier.verdict,
        "price": _number(outlier.sample.price),
        "fair_price": _fitted(outlier.fair_price),
        "figures": {name: _number(figure) for name, figure in figures.items()},
        "reason": outlier.reason,
    }


def _dominated(curve: Curve, card: DominatedCard) -> Json:
    return _entry(card.entry) | {"curve": curve.pool.id, "by": card.by.id, "reason": card.reason}


def _curve(curve: Curve) -> Json:
    pool = curve.pool
    fit = None
    if curve.fit:
        formula = curve.fit.formula
        fit = {
            "formula": curve.formula,
            "base": _fitted(formula.base),
            "weights": {name: _fitted(weight) for name, weight in pool.as_printed(formula.weights).items()},
            "bend": _fitted(formula.bend),
            "tolerance": _fitted(curve.fit.tolerance),
            "explained": _fitted(curve.fit.explained),
        }
    return {
        "id": pool.id,
        "kind": pool.kind_id,
        "price": pool.settings.price,
        "cards": len(pool.samples),
        "fit": fit,
        "notes": curve.notes,
        "left_out": [_entry(entry) | {"reason": reason} for entry, reason in pool.left_out.items()],
    }


def _gain_table(table: GainTable) -> Json:
    comparison = table.comparison
    return {
        "id": comparison.id,
        "title": comparison.title,
        "figure": comparison.roll.label,
        "baselines": {situation.name: _exact(situation.baseline) for situation in comparison.situations},
        "entries": [_gain_row(table, row) for row in table.rows],
    }


def _gain_row(table: GainTable, row: GainRow) -> Json:
    situations = {}
    for situation, gain in zip(table.comparison.situations, row.gains, strict=True):
        situations[situation.name] = {
            "gain": _exact(gain.total),
            "per_point": _exact(gain.per_point),
            "refused": gain.refusal or None,
        }
    return _entry(row.entry) | {"price": _number(row.price), "situations": situations}


def _bound(bound: Bound) -> Json:
    return {
        "id": bound.id,
        "title": bound.title,
        "figure": bound.figure,
        "value": _exact(bound.value),
        "within": bound.within,
        "holds": bound.holds,
    }


def _kind(kind: KindCounts) -> Json:
    return {
        "kind": kind.id,
        "entries": len(kind.entries),
        "copies": kind.copies,
        "cost": _field(kind.cost) if kind.cost else None,
        "fields": [_field(field) for field in kind.fields],
    }


def _field(field: FieldCounts) -> Json:
    return {
        "field": field.name,
        "average": None if field.average is None else _fitted(field.average),
        "counts": [_count(count) for count in field.numbers + field.words],
        "unset": field.unset.copies,
    }


def _count(count: Count) -> Json:
    value = count.label if count.number is None else _number(count.number)
    return {"value": value, "entries": len(count.entries), "copies": count.copies}
