"""Numbers and dates as the user's region writes them."""

import re
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale, QTime

from scout_app.model.formatting import PLAIN, Notation

_SHORT = QLocale.FormatType.ShortFormat


def notation_of(locale: QLocale) -> Notation:
    if locale.language() == QLocale.Language.C or locale.zeroDigit() != "0":
        return PLAIN
    sample = locale.toCurrencyString(1.5, "€")
    symbol_last = sample.find("€") > sample.find("1")
    return Notation(locale.decimalPoint(), locale.groupSeparator(), symbol_last, date_text, moment_text)


def date_text(moment: date) -> str:
    locale, local = QLocale(), moment.astimezone() if isinstance(moment, datetime) else moment
    unset = locale.language() == QLocale.Language.C
    pattern = "d MMM yyyy" if unset else re.sub("y+", "yyyy", locale.dateFormat(_SHORT))
    return locale.toString(QDate(local.year, local.month, local.day), pattern)


def moment_text(moment: datetime, *, seconds: bool = False) -> str:
    locale, local = QLocale(), moment.astimezone()
    pattern = re.sub(r"([:.])mm(?:[:.]ss)?", r"\1mm\1ss" if seconds else r"\1mm", locale.timeFormat(_SHORT))
    time = locale.toString(QTime(local.hour, local.minute, local.second), pattern)
    return f"{date_text(moment)}, {time}"
