"""Naming and writing thousands of rows at a time."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, func, select

_FEW = 50


def is_among(column: ColumnElement[int], numbers: Collection[int]) -> ColumnElement[bool]:
    """`IN` for any count. Many go as one parameter, which spares SQLAlchemy its work on each."""
    if len(numbers) <= _FEW:
        return column.in_(list(numbers))
    return column.in_(select(func.json_each(json.dumps(list(numbers))).table_valued("value").c.value))


def insert_rows(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], on_conflict: str = ""
) -> None:
    """Every row has the same keys in the same order. `on_conflict` is what follows those words in SQL.

    SQLAlchemy's own `executemany` spends longer preparing a row than SQLite does storing it.
    """
    if not rows:
        return
    columns = []
    for name in rows[0]:
        values = [row[name] for row in rows]
        convert = table.c[name].type.dialect_impl(connection.dialect).bind_processor(connection.dialect)
        columns.append(map(lru_cache(maxsize=1)(convert), values) if convert else values)
    statement = f"INSERT INTO {table.name} ({', '.join(rows[0])}) VALUES ({', '.join('?' * len(columns))})"
    if on_conflict:
        statement += f" ON CONFLICT {on_conflict}"
    connection.exec_driver_sql(statement, list(zip(*columns, strict=True)))
