"""A game's procedures, chapters, rulings and other parts, laid over its base's."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel

from rulebinder.model.files.builds import build_id
from rulebinder.model.files.mechanics import MechanicsFile
from rulebinder.model.files.record import Placed
from rulebinder.model.files.site_settings import SiteFile
from rulebinder.model.game import Chapter, Game
from rulebinder.store.extending.merging import MergedPlace, as_written, laid_over, mapping_at, merged
from rulebinder.store.folder import Document, Folder

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")


def read_settings(folder: Folder, model: type[M], name: str, inherited: Placed[M] | None) -> Placed[M] | None:
    """A file that a game has only one of, such as balance.yaml."""
    own = folder.document(name)
    if own is None:
        return inherited
    if inherited is None:
        return folder.checked(model, own)
    return folder.checked(model, laid_over(own, Placed(as_written(inherited.value), inherited.place)))


def read_mechanics(folder: Folder, inherited: Iterable[Placed[MechanicsFile]]) -> tuple[Placed[MechanicsFile], ...]:
    """What changes an item of the base is merged into the base's file, so that the items keep their order."""
    base_files = list(inherited)
    own_files = []
    for own in folder.documents_in("procedures"):
        rest = own.value
        changed_files = []
        for file in base_files:
            changes, rest = _divide(rest, file.value)
            changed_files.append(_with_changes(folder, file, Placed(changes, own.place)) if changes else file)
        base_files = [file for file in changed_files if file]
        own_files.append(folder.checked(MechanicsFile, Placed(rest, own.place)))
    return tuple(file for file in (*base_files, *own_files) if file)


def _divide(written: Any, record: BaseModel) -> tuple[dict[str, Any], Any]:
    """The items of some data that a record has too, such as a procedure of the same id, and the rest of the data."""
    if not isinstance(written, dict):
        return {}, written
    shared, rest = {}, dict(written)
    for name, held in record:
        items = mapping_at(written, name)
        in_both: dict[str, Any] = {}
        if items and isinstance(held, BaseModel):
            in_both, rest[name] = _divide(items, held)
        elif items and isinstance(held, dict):
            in_both = {key: item for key, item in items.items() if key in held}
            rest[name] = {key: item for key, item in items.items() if key not in held}
        if in_both:
            shared[name] = in_both
    return shared, rest


def _with_changes(folder: Folder, file: Placed[MechanicsFile], changes: Document) -> Placed[MechanicsFile] | None:
    lower = Placed(as_written(file.value), file.place)
    place = MergedPlace(file.place.file, documents=(changes, lower))
    return folder.checked(MechanicsFile, Placed(merged(changes.value, lower.value), place))


def with_inherited(own: Game, base: Game) -> Game:
    """Adds the base's parts that are replaced whole, or not at all."""
    # An entry of the game's own may take the id of one that it has withdrawn.
    withdrawn = tuple(entry for entry in base.withdrawn if own.entry(entry.kind, entry.id) is None)
    return replace(
        own,
        withdrawn=withdrawn,
        chapters=_chapters(own, base),
        tables=_in_place_of(base.tables, own.tables, lambda table: table.id),
        errata=base.errata + own.errata,
        rulings=_in_place_of(base.rulings, own.rulings, lambda ruling: ruling.value.id),
        builds=_in_place_of(base.builds, own.builds, build_id),
        encounters=_in_place_of(base.encounters, own.encounters, lambda encounter: encounter.place.file.stem),
        site=_with_synonyms(own.site, base.site),
    )


def _in_place_of(inherited: Iterable[T], own: Iterable[T], id_of: Callable[[T], str]) -> tuple[T, ...]:
    """Each of the game's own takes the place of the base's with its id, or else comes after them all."""
    items = list(inherited)
    positions = {id_of(item): position for position, item in enumerate(items)}
    for item in own:
        if id_of(item) in positions:
            items[positions.pop(id_of(item))] = item
        else:
            items.append(item)
    return tuple(items)


def _chapters(own: Game, base: Game) -> tuple[Chapter, ...]:
    originals = {chapter.id: chapter for chapter in base.chapters}
    marked = []
    for chapter in own.chapters:
        original = originals.get(chapter.id)
        if original is None:
            marked.append(replace(chapter, added_by=own.id))
            continue
        only_translates = own.config.language != base.config.language and not chapter.changed
        changed_by = original.changed_by if only_translates else own.id
        sources = chapter.sources or original.sources
        marked.append(replace(chapter, sources=sources, added_by=original.added_by, changed_by=changed_by))
    return _in_place_of(base.chapters, marked, lambda chapter: chapter.id)


def _with_synonyms(site: Placed[SiteFile] | None, inherited: Placed[SiteFile] | None) -> Placed[SiteFile] | None:
    """Unlike other lists, a game's synonyms add to its base's."""
    if site is None or inherited is None:
        return site
    synonyms = tuple(dict.fromkeys(site.value.synonyms + inherited.value.synonyms))
    return Placed(site.value.model_copy(update={"synonyms": synonyms}), site.place)
