"""Settings, and the small things Scout remembers for itself."""

import json
from typing import TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection, Table, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from scout_app.model.settings import Settings
from scout_app.store import tables
from scout_app.store.codec import decode

T = TypeVar("T")

# Built once: building a statement takes longer than running one of these.
_SETTINGS = select(tables.settings)
_STATE = select(tables.state.c.value).where(tables.state.c.key == bindparam("key"))


def read_settings(connection: Connection) -> Settings:
    stored = {row.key: json.loads(row.value) for row in connection.execute(_SETTINGS)}
    return decode(Settings, json.dumps(stored))


def has_setting(connection: Connection, key: str) -> bool:
    return connection.scalar(select(tables.settings.c.key).where(tables.settings.c.key == key)) is not None


def write_setting(connection: Connection, key: str, value: object) -> None:
    _put(connection, tables.settings, key, value)


def recall(connection: Connection, key: str, kind: type[T]) -> T | None:
    text = connection.scalar(_STATE, {"key": key})
    return None if text in (None, "null") else decode(kind, text)


def remember(connection: Connection, key: str, value: object) -> None:
    _put(connection, tables.state, key, value)


def _put(connection: Connection, table: Table, key: str, value: object) -> None:
    text = to_json(value).decode()
    row = insert(table).values(key=key, value=text)
    connection.execute(row.on_conflict_do_update(index_elements=["key"], set_={"value": text}))
