"""What the window last showed, kept so that the next start can show it before the engine has loaded."""

import json
from dataclasses import dataclass, is_dataclass
from datetime import date, datetime
from itertools import repeat
from pathlib import Path
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from scout_app.model.deal import Deal
from scout_ui.theme.theme import ThemeMode

FILE = "last-sight.json"
_MOST_BYTES = 4 * 2**20


@dataclass(frozen=True, slots=True, kw_only=True)
class LastSight:
    theme: ThemeMode
    watches: tuple[tuple[int, str], ...]  # id and name
    hidden_pages: tuple[str, ...]
    watch_id: int | None
    as_table: bool
    order: str
    deals: tuple[Deal, ...]
    site_titles: tuple[tuple[str, str, str], ...]  # site, edition and title
    photos: tuple[tuple[str, str], ...]  # address, and file within the data folder


def last_sight(folder: Path) -> LastSight | None:
    """None also for one that another version wrote in another form."""
    try:
        with (folder / FILE).open("rb") as file:
            sight: LastSight = _built(LastSight, json.loads(file.read(_MOST_BYTES)))
    except Exception:  # whatever is wrong with it, Scout starts without
        return None
    return sight


def _built(kind: Any, plain: Any) -> Any:
    """Reads what `store.codec` wrote. Loading pydantic for it would take a third of the whole start."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if plain is None else _built(parts[0], plain)
    if origin is Literal:
        return parts[parts.index(plain)]
    if origin is tuple:
        return tuple(map(_built, repeat(parts[0]) if parts[-1] is ... else parts, plain))
    if is_dataclass(kind) and isinstance(kind, type):
        return kind(**{name: _built(kind.__annotations__[name], value) for name, value in plain.items()})
    return kind.fromisoformat(plain) if kind in (date, datetime) else kind(plain)
