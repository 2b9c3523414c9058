"""Reads a YAML file that the user edits, and names the line of whatever is wrong in it."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from scout_app.markets.toolkit.charsets import decoded
from scout_app.model.errors import InvalidInput

M = TypeVar("M", bound=BaseModel)
Location = Sequence[str | int]

MAX_FILE_BYTES = 256 * 1024
_MAX_DEPTH = 20
# By the start of pydantic's name for the error.
_EXPECTED = {
    "int_": "a whole number",
    "float_": "a number, written with a dot",
    "decimal_": "a number, written with a dot",
    "bool_": "true or false",
    "string_type": "text; put it in quotes",
    "list_type": "a list, such as [one, two]",
    "tuple_type": "a list, such as [one, two]",
    "dict_type": "indented lines of the form “name: value”",
    "model_type": "indented lines of the form “name: value”",
}


def read_text(path: Path) -> str:
    """In whichever encoding a Windows editor saved it. Raises `InvalidInput`."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"{path.name} cannot be read: {error.strerror}.") from None
    if len(raw) > MAX_FILE_BYTES:
        raise InvalidInput(f"{path.name} is larger than {MAX_FILE_BYTES // 1024} KB.")
    return decoded(raw)


def load_model(model: type[M], path: Path, base: Mapping[str, Any] | None = None) -> M:
    """The file merged deeply over `base`; lists are replaced whole. Raises `InvalidInput`."""
    return DataFile(path).as_model(model, base)


def suggestion(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    close = get_close_matches(name, list(known), n=1, cutoff=likeness)
    return f" Did you mean “{close[0]}”?" if close else ""


class DataFile:
    max_values = 50_000

    def __init__(self, path: Path, text: str | None = None) -> None:
        """With `text` the file is not read again."""
        self._path = path
        self._text = (read_text(path) if text is None else text).replace("\r\n", "\n").replace("\r", "\n")
        self.data = self._parse()

    def as_model(self, model: type[M], base: Mapping[str, Any] | None = None) -> M:
        try:
            return model.model_validate(_merged(base or {}, self.data))
        except ValidationError as failure:
            # A misspelt name also makes the right one "missing", and is the better clue.
            first = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
            raise self.error(first["loc"], _explain(first, model)) from None

    def error(self, location: Location, message: str) -> InvalidInput:
        """For a value such as `("urls", "search")`."""
        return self._error_at(self._line_of(location), message)

    def _error_at(self, line: int, message: str) -> InvalidInput:
        return InvalidInput(f"{self._path.name}, line {line}: {message}")

    def _parse(self) -> dict[Any, Any]:
        try:
            self._check_shape()
            data = self._yaml().load(self._text)
        except MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except ReaderError as error:
            line = self._text.count("\n", 0, error.position) + 1
            raise self._error_at(line, "this is not plain text.") from None
        except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
            raise InvalidInput(f"{self._path.name} holds a value that cannot be read: {error}.") from None
        return self._as_names(data)

    def _as_names(self, data: object) -> dict[Any, Any]:
        if not isinstance(data, dict | None):
            raise self._error_at(1, "expected lines of the form “name: value”.")
        return data or {}

    def _check_shape(self) -> None:
        """References to references can make a small file stand for millions of values."""
        values = 0
        sizes: dict[str | None, int] = {}
        opened: list[tuple[str | None, int]] = []
        for event in self._yaml().parse(self._text):
            if isinstance(event, AliasEvent):
                inside_itself = any(anchor == event.anchor for anchor, _ in opened)
                values += self.max_values if inside_itself else sizes.get(event.anchor, 1)
            elif isinstance(event, CollectionStartEvent):
                opened.append((event.anchor, values))
            elif isinstance(event, CollectionEndEvent):
                anchor, start = opened.pop()
                sizes[anchor] = values - start
            values += 1
            if len(opened) > _MAX_DEPTH or values > self.max_values:
                raise self._error_at(
                    event.start_mark.line + 1, "the values are too many or nested too deeply."
                )

    def _syntax_error(self, error: MarkedYAMLError) -> InvalidInput:
        # An unclosed quote or bracket is noticed lines after the place to mend.
        unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark or error.context_mark
        line = mark.line if mark else 0
        if "\t" in "".join(self._text.split("\n")[line : line + 1]):
            return self._error_at(line + 1, "this line holds a tab; indent with spaces instead.")
        if "duplicate key" in (error.problem or ""):
            return self._error_at(line + 1, "this name is given twice.")
        return self._error_at(line + 1, f"check the indentation, quotes and brackets ({error.problem}).")

    def _line_of(self, location: Location) -> int:
        node, line = self._yaml().compose(self._text), 0
        for step in location:
            if isinstance(node, MappingNode):
                entry = next((pair for pair in node.value if pair[0].value == str(step)), None)
                if entry:
                    line, node = entry[0].start_mark.line, entry[1]
            elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return line + 1

    def _yaml(self) -> YAML:
        return YAML(typ="safe", pure=True)


class _AsTyped(SafeConstructor):
    """A part number keeps its zeros, and a price never passes through a float."""


for _kind in ("int", "float", "timestamp", "value"):
    _AsTyped.add_constructor(f"tag:yaml.org,2002:{_kind}", SafeConstructor.construct_yaml_str)


class ImportedFile(DataFile):
    """Numbers stay text, and a bare list is found under the name "". It may be long, so C reads it."""

    max_values = 200_000

    def _as_names(self, data: object) -> dict[Any, Any]:
        return {"": data} if isinstance(data, list) else super()._as_names(data)

    def _yaml(self) -> YAML:
        yaml = YAML(typ="safe")
        yaml.Constructor = _AsTyped
        return yaml


def _merged(base: Mapping[Any, Any], changes: Mapping[Any, Any]) -> dict[Any, Any]:
    merged = dict(base)
    spelling = {str(key): key for key in base}
    for written, value in changes.items():
        key = spelling.get(str(written), written)
        old = merged.get(key)
        # A heading whose lines are all commented out changes nothing.
        if isinstance(old, Mapping) and isinstance(value, Mapping | None):
            merged[key] = _merged(old, value or {})
        else:
            merged[key] = value
    return merged


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    name = ".".join(str(step) for step in error["loc"] if isinstance(step, str))
    if error["type"] == "extra_forbidden":
        known = model.model_fields if len(error["loc"]) == 1 else ()
        return f"Scout knows no “{name}”.{suggestion(name, known)}"
    if error["type"] == "missing":
        return f"“{name}” is missing."
    for start, expected in _EXPECTED.items():
        if error["type"].startswith(start):
            return f"“{name}” should be {expected}."
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    if message.startswith("Input "):
        return f"“{name}” {message.removeprefix('Input ')}."
    return f"“{name}”: {message}." if name else f"{message}."
