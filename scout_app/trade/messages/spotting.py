"""Figures and contact details in a message."""

import re
import unicodedata
from collections.abc import Iterator

from scout_app.judge.text import Text

_ENDINGS = (
    "com|net|org|info|eu|de|at|ch|nl|be|fr|es|it|pl|uk|me|ly|io|co|cc|app|shop|site|online|top|xyz|link"
)
# In small letters only: "Hola.Es" lacks a space, and is no address.
BARE_LINK = re.compile(
    rf"(?<![\w@./-])(?:[A-Za-z0-9-]{{1,63}}\.){{1,6}}(?:(?:{_ENDINGS})(?![\w@-]|\.\w)|[a-z]{{2,24}}(?=/\w))"
)
_LABELLED_CODE = re.compile(
    r"(?i)\b(?:ean|upc|gtin|[sp]/?n|serial|serien\w*|part|artikel\w*|item)"
    r"(?: number| no\.?| nr\.?)?:? ?\d{8,14}"
)
_DETAILS = {  # compiled at first use, which spares the start
    "a bank account": (
        r"(?i)\b[a-z]{2}\d\d ?[a-z\d]{4}(?: ?\d){8,26}\b|\b\d\d(?: ?\d{4}){6}\b"  # Poles leave the PL out
    ),
    "a card number": r"\b[2-6]\d{3}(?:[ -]?\d{4}){3}\b",
    "a phone number": (
        r"(?<!\w)(?<![A-Z\d]-)(?:(?:\+|0) ?\d(?:[ ./()-]{0,3}\d){7,13}"
        r"|[2-9]\d\d\)?[ .-]?\d{3}[ .-]?\d{3,4}|[6-9]\d\d(?: \d\d){3})(?![\w-])"
    ),
    "an e-mail address": (
        r"(?i)\b[\w.-]{1,64}(?: ?(?:@|[(\[]at[)\]]) ?| (?:at|arroba|arobase|chiocciola|małpa|apenstaartje) )"
        r"(?:[a-z][\w-]{1,62}(?:\.| ?[(\[]dot[)\]] ?| (?:dot|punkt|punt|point|punto|kropka) )[a-z]{2,24}"
        r"|gmail|hotmail|outlook|yahoo|gmx|icloud|proton)"
    ),
    "a user name elsewhere": r"(?<!\S)@[^\W\d][\w.]{2,30}",
    "a link": (
        rf"(?i:(?:h[tx]{{2}}ps?://|\bwww\.)\S{{0,40}}|\b[\w-]{{1,63}}\.(?:com|net|org)\b)|{BARE_LINK.pattern}"
    ),
    "a street address": (
        r"(?i:\b\w{0,30}(?:stra(?:ß|ss)e|str\.|gasse|allee|straat|laan|gracht) ?\d{1,4}\b"
        r"|\b\d{1,4},? (?:rue|avenue|boulevard|impasse) \w+|\b\d{1,4} \w+ (?:street|road|avenue|lane)\b"
        r"|\b(?:calle|avenida|piazza|viale|ulica|ul\.)(?: [^\W\d]+){1,3},? \d{1,4}\b)"
    ),
}
_DATE = re.compile(r"\b[0-3]?\d[./-][01]?\d(?:[./-]20\d\d\b|\.(?= ))(?![./-]\d)")


def tidy(text: str) -> str:
    """As a site's form would hold it: one line, without control or invisible characters."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def gist(text: str) -> tuple[str, ...]:
    """Equal for texts that differ only in case, spacing and punctuation."""
    return tuple(Text(text).words) or (tidy(text),)


def shows(bubble: str, text: str) -> bool:
    """A site's bubble may add a name or the time to the text."""
    shown, sent = (f" {' '.join(gist(each))} " for each in (bubble, text))
    return sent in shown and len(shown) <= max(2 * len(sent), len(sent) + len("12 01 pm"))


def contact_details(text: str) -> dict[str, str]:
    """Each kind that the text holds, with the first of it."""
    rest, details = _DATE.sub("#", _LABELLED_CODE.sub("#", unicodedata.normalize("NFKC", text))), {}
    for name, pattern in _DETAILS.items():
        if found := re.search(pattern, rest):
            details[name], rest = found[0], re.sub(pattern, "#", rest)
    return details


def figures(text: str) -> Iterator[str]:
    return (word for word in Text(text).words if word[0].isdigit())
