"""The doctor in the window: try everything once, and save what was found."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from scout_app.hunt.sources.doctor import Finding, report_folder, save_report
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import heading_beside
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import IconLabel, Label, body, breakable
from scout_ui.widgets.layouts import clear, column, holder, row

_SUBJECT_WIDTH = 140
_LOOKS = {
    True: ("mdi6.check-circle-outline", Tone.GOOD, "Works"),
    False: ("mdi6.alert-circle", Tone.DANGER, "Fails"),
    None: ("mdi6.information-outline", Tone.MUTED, "Note"),
}


class CheckupCard(Card):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.findings: list[Finding] = []
        self.check = Button("Check everything", "primary", "mdi6.stethoscope")
        self.save = Button("Save report", icon="mdi6.content-save-outline")
        self.result = ResultBanner(services.engine)
        self._lines = column()
        self._list = holder(self._lines)
        about = "Tries each site that is on, the browser, the keyring and each key once."
        self.content.addLayout(heading_beside("Is everything working?", about, self.save, self.check))
        self.content.addWidget(self.result)
        self.content.addWidget(self._list)
        self._show([])
        self.check.clicked.connect(
            lambda: self.result.follow(self._examine(), "Checking. This can take a minute…", self.check)
        )
        self.save.clicked.connect(lambda: self.result.follow(self._save(), "", self.save))

    async def _examine(self) -> Result:
        scout = self._services.scout
        self._show([])
        self._show(await self._services.engine.run(scout.ownership.ask(scout.doctor.examine)))
        failing = dict.fromkeys(finding.subject for finding in self.findings if finding.works is False)
        return (
            (f"Needs attention: {', '.join(failing)}.", "error")
            if failing
            else ("Nothing failed.", "success")
        )

    async def _save(self) -> Result:
        scout = self._services.scout
        folder = report_folder(scout.folder.reports, scout.clock.now())
        await self._services.engine.call(save_report, self.findings, folder)
        self._services.open_path(folder)
        return f"Look through the report before you share it. It is in {folder}", "success"

    def _show(self, findings: list[Finding]) -> None:
        self.findings = findings
        clear(self._lines)
        for finding in findings:
            self._lines.addLayout(_line(finding))
        self._list.setVisible(bool(findings))
        self.save.setVisible(bool(findings))


def _line(finding: Finding) -> QHBoxLayout:
    icon, tone, meaning = _LOOKS[finding.works]
    mark, subject = IconLabel(icon, tone), Label(finding.subject, Type.STRONG, wrap=True)
    mark.setAccessibleName(meaning)
    subject.setFixedWidth(_SUBJECT_WIDTH)
    line = row()
    for part in (mark, subject):
        line.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
    line.addWidget(body(breakable(finding.text)), 1)
    return line
