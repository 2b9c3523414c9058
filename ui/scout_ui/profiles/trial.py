"""Try a title against the profile as it stands, point by point."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from scout_app.hunt.profiles import try_title
from scout_app.judge.profile import Profile
from scout_app.model.errors import InvalidInput
from scout_app.model.fit import FitPoint, FitReport
from scout_ui.bridge import Engine, Reloader
from scout_ui.deals.sections import icon_row
from scout_ui.deals.wording import FIT_MARKS, dotted
from scout_ui.profiles.lines import NamedLine
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.chips import Chip
from scout_ui.widgets.frames import Card, ScrollColumn
from scout_ui.widgets.labels import Label, breakable, muted
from scout_ui.widgets.layouts import clear, column
from scout_ui.widgets.notices import Banner


class TitleTrial(Card):
    """`draft` gives the profile, or raises `InvalidInput`. Call `refresh` when it may have changed."""

    def __init__(self, engine: Engine, draft: Callable[[], Profile]) -> None:
        super().__init__("Try a title", "Type or paste a listing's title, and see how it would be judged.")
        self._engine = engine
        self._draft = draft
        self.report: FitReport | None = None
        self.title = NamedLine("A title to try", "A listing's title")
        self._lines = ScrollColumn(gap=Space.S)
        self.content.addWidget(self.title)
        self.content.addWidget(self._lines, 1)
        self.refresh = Reloader(engine, self, self._judge)
        self.title.textChanged.connect(lambda: self.refresh())

    async def _judge(self) -> None:
        title, self.report, problem = self.title.text().strip(), None, ""
        try:
            self.report = await self._engine.call(try_title, self._draft(), title) if title else None
        except InvalidInput as error:
            problem = str(error)
        clear(self._lines.content)
        if self.report:
            self._show(self.report)
        elif problem:
            self._lines.content.addWidget(muted(breakable(problem)))

    def _show(self, report: FitReport) -> None:
        lines = self._lines.content
        confidence = Label(f"{report.confidence.capitalize()} confidence", Type.SMALL, Tone.MUTED)
        lines.addLayout(column(Chip(FIT_MARKS[report.fit]), confidence, gap=Space.XS))
        for warning in report.warnings:
            lines.addWidget(Banner(breakable(warning), "warning"))
        for point in report.points:
            lines.addLayout(_line(point))


def _line(point: FitPoint) -> QLayout:
    mark, found = FIT_MARKS[point.fit], f"{point.label}: {point.found or 'not stated'}"
    note = dotted(f"Wanted: {point.needed}", f"from “{point.quote}”" if point.quote else "")
    return icon_row(mark.icon, mark.tone, found, note, mark.text)
