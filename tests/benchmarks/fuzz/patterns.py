"""Every regular expression that Scout compiles, held against the texts that would make it backtrack."""

import ast
import re
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from re import _constants as op
from re import _parser

from tests.benchmarks.fuzz.watchdog import Hung, patience

ROOT = Path(__file__).parents[3]
PACKAGES = (ROOT / "scout_app", ROOT / "ui" / "scout_ui", ROOT / "automation" / "scout_automation")
_ANCHORED = {"match", "fullmatch"}
_CALLS = _ANCHORED | {"compile", "search", "sub", "subn", "split", "findall", "finditer"}
_REPEATS = (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT)
_LETTERS = " a1.,-_/<>\"'\n(A€x:="
_MOST_WAYS = 12
_MOST_PUMPS = 60
_SHORT, _LONG = 500, 2000


@dataclass
class Use:
    pattern: re.Pattern
    place: str  # such as "scout_app/judge/text.py _WORD"
    methods: set[str] = field(default_factory=set)  # empty where the source does not show them

    def run(self, text):
        if self.methods and self.methods <= _ANCHORED:
            return self.pattern.fullmatch(text) if "fullmatch" in self.methods else self.pattern.match(text)
        return self.pattern.findall(text)


@dataclass(frozen=True)
class Pump:
    start: str
    piece: str

    def text(self, length):
        return f"{self.start}{self.piece * (length // len(self.piece))}\0"


@contextmanager
def recording(uses):
    """Notes what Scout's modules compile meanwhile, which includes the patterns made of word lists."""
    compile_ = re._compile

    def noting(pattern, flags):
        made, caller = compile_(pattern, flags), sys._getframe(2)
        module = caller.f_globals.get("__name__", "")
        if made not in uses and module.startswith("scout_") and ".practice." not in module:
            uses[made] = _use(made, Path(caller.f_code.co_filename), caller.f_lineno)
        return made

    re._compile = noting
    try:
        yield
    finally:
        re._compile = compile_


def stir_the_source():
    """Imports every module, and calls each function that only builds something once."""
    for package in PACKAGES:
        for file in _files(package):
            module = import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))
            for value in list(vars(module).values()):
                is_builder = hasattr(type(value), "cache_info") and not value.__wrapped__.__code__.co_argcount
                if is_builder and value.__module__ == module.__name__ and package.name != "scout_ui":
                    value()


def written_out():
    """The patterns that stand whole in the source, whether or not their line has run."""
    for file in (file for package in PACKAGES for file in _files(package)):
        for call in _calls(file):
            if isinstance(call.args[0], ast.Constant):
                written = [ast.unparse(each) for each in (*call.args[1:], *(k.value for k in call.keywords))]
                flags = sum(re.RegexFlag[name] for name in re.findall(r"\bre\.([A-Z]+)", " ".join(written)))
                yield _use(re.compile(call.args[0].value, flags), file, call.lineno)


def worst_growth(use):
    """How many times longer a text of four times the length takes, and that text. 4 is linear."""
    suspects = [(seconds(use, pump, _LONG), pump) for pump in _pumps(use.pattern)]
    if not suspects:
        return 4.0, None
    long, pump = max(suspects, key=lambda each: each[0])
    if long < 0.0005:
        return 4.0, None
    if long > 0.5:
        return float("inf"), pump
    # In turns, so that a busy moment slows both lengths.
    turns = [(seconds(use, pump, 2 * _SHORT), seconds(use, pump, 2 * _LONG)) for _ in range(5)]
    short, long = map(min, zip(*turns, strict=True))
    return long / max(short, 1e-6), pump


def seconds(use, pump, length):
    text = pump.text(length)
    text = text.encode() if isinstance(use.pattern.pattern, bytes) else text
    started = time.thread_time()
    with suppress(Hung), patience(1):
        use.run(text)
    return time.thread_time() - started


def _files(package):
    files = sorted(package.rglob("[!_]*.py"))
    return [file for file in files if "practice" not in file.parts]  # it answers only Scout


@cache
def _tree(file):
    return ast.parse(file.read_text(encoding="utf-8"))


@cache
def _calls(file):
    return [
        node
        for node in ast.walk(_tree(file))
        if isinstance(node, ast.Call)
        and isinstance(node.func, ast.Attribute)
        and getattr(node.func.value, "id", "") == "re"
        and node.func.attr in _CALLS
    ]


def _use(pattern, file, line):
    around = (node for node in _tree(file).body if node.lineno <= line <= node.end_lineno)
    owner = next(around, None)
    name = ast.unparse(owner.targets[0]) if isinstance(owner, ast.Assign) else getattr(owner, "name", "")
    methods = {call.func.attr for call in _calls(file) if call.lineno <= line <= call.end_lineno}
    if methods == {"compile"}:
        source = file.read_text(encoding="utf-8")
        methods = set(re.findall(rf"\b{re.escape(name)}(?:\([^()]*\))?\.(\w+)", source)) & _CALLS
    return Use(pattern, f"{file.relative_to(ROOT).as_posix()} {name}", methods)


def _pumps(pattern):
    """For each repeat: the way to it and then its piece over and over, or both over and over."""
    pumps = {}
    for start, pieces in _repeats(_parser.parse(pattern.pattern, pattern.flags), ""):
        for piece in filter(None, pieces):
            pumps |= dict.fromkeys(
                (Pump(start, piece), Pump("", start + piece), Pump("", f"{start}{piece} "))
            )
    return sorted(pumps, key=lambda pump: len(pump.start + pump.piece))[:_MOST_PUMPS]


def _repeats(items, start):
    for kind, value in items:
        if kind in _REPEATS and value[1] > 1:
            yield start, _examples(value[2])
        for inner in _inside(kind, value):
            yield from _repeats(inner, start)
        start += _examples([(kind, value)])[0]


def _inside(kind, value):
    if kind is op.BRANCH:
        return value[1]
    if kind is op.ATOMIC_GROUP:
        return [value]
    return [value[-1]] if kind in (*_REPEATS, op.SUBPATTERN, op.ASSERT, op.ASSERT_NOT) else []


def _examples(items):
    """A few short texts that the items match, the plainest first."""
    ways = [_ways(kind, value) or [""] for kind, value in items]
    most = min(max(map(len, ways), default=1), _MOST_WAYS)
    return ["".join(each[number % len(each)] for each in ways) for number in range(most)]


def _ways(kind, value):
    if kind is op.LITERAL:
        return [chr(value)]
    if kind in (op.ANY, op.NOT_LITERAL):
        return [letter for letter in _LETTERS[:4] if ord(letter) != value]
    if kind is op.IN:
        own = "".join(chr(each if part is op.LITERAL else each[0]) for part, each in value if _is_spelt(part))
        return [letter for letter in dict.fromkeys(_LETTERS + own) if _is_in(letter, value)][:4]
    if kind in _REPEATS:
        once = _examples(value[2])
        return [each * value[0] for each in once] if value[0] else ["", *once]
    if kind in (op.ASSERT, op.ASSERT_NOT):
        return []
    return [each for inner in _inside(kind, value)[:_MOST_WAYS] for each in _examples(inner)[:3]]


def _is_spelt(part):
    return part in (op.LITERAL, op.RANGE)


def _is_in(letter, parts):
    def holds(part, value):
        if part is op.CATEGORY:
            name = str(value)
            is_word = letter.isalnum() or letter == "_"
            is_one = letter.isdigit() if "DIGIT" in name else letter.isspace() if "SPACE" in name else is_word
            return is_one != ("NOT" in name)
        return value[0] <= ord(letter) <= value[1] if part is op.RANGE else ord(letter) == value

    return any(holds(*each) for each in parts if each[0] is not op.NEGATE) != (parts[0][0] is op.NEGATE)
