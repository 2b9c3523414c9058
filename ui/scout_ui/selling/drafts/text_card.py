"""The condition, the user's notes, and the title and description that are drafted from them."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from scout_app.model.listing import MAX_TITLE
from scout_app.model.sale_draft import Author, Grade
from scout_app.resale.drafts.sheet import DraftSheet, Version
from scout_app.resale.drafts.shortening import length_of
from scout_ui.selling.drafts.open_draft import OpenDraft
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.picker import Picker

_GRADES = {
    None: "Not stated",
    Grade.NEW: "New, unused",
    Grade.LIKE_NEW: "Used, like new",
    Grade.USED: "Used",
    Grade.WORN: "Used, with signs of wear",
    Grade.BROKEN: "Faulty",
}
_AUTHORS = {
    Author.TEMPLATE: "From a template. Your notes go in untranslated.",
    Author.CLAUDE: "By Claude. Read it through.",
    Author.USER: "In your own words.",
}
_MOST_LEFT_OUT_SHOWN = 6


class TextCard(Card):
    def __init__(self, draft: OpenDraft) -> None:
        super().__init__()
        self._draft = draft
        self._shown: dict[object, object] = {}  # as last stored, so that what was not saved stays on show
        self._writing: set[int] = set()  # items
        self.grade = Picker("", _GRADES)
        self.language: Picker[str] = Picker()
        self.notes = QPlainTextEdit(
            tabChangesFocus=True, placeholderText="Why you sell, faults, what is included"
        )
        self.notes.setFixedHeight(58)
        self.title = QLineEdit(maxLength=MAX_TITLE)
        self.description = QPlainTextEdit(tabChangesFocus=True)
        self.description.setMinimumHeight(170)
        self.problem, self.warnings = Banner(), Banner()
        self._author, self._left_out = muted(), muted()
        self._claude = Button("Ask Claude", icon="mdi6.creation-outline")
        self._template = Button("Use template", "quiet")
        self._language_row, self._title_row = FormRow("Text for", self.language), FormRow("Title", self.title)
        self._no_site = muted("Add a site, and the text is drafted in its language.")
        origin = row(self._author, self._template, self._claude, gap=Space.XS, grow=0)
        notices = (self.problem, self.warnings, self._left_out)
        written = (self._title_row, FormRow("Description", self.description))
        self._text = holder(column(self._language_row, origin, *notices, *written))
        asked = column(FormRow("Condition", self.grade), FormRow("Your notes", self.notes))
        self.content.setSpacing(Space.S)
        self.content.addLayout(asked)
        for part in (Divider(), self._no_site, self._text):
            self.content.addWidget(part)
        self.content.setStretchFactor(self._text, 1)

        self.grade.currentIndexChanged.connect(self._describe)
        self.notes.textChanged.connect(self._describe)
        self.title.textEdited.connect(self._edit)
        self.description.textChanged.connect(self._edit)
        self.language.currentIndexChanged.connect(draft.reload)
        self._claude.clicked.connect(lambda: self.write_with_claude([self.language.value or ""]))
        self._template.clicked.connect(lambda: draft.services.engine.start(self, self._back_to_template()))
        draft.changed.connect(self._show)

    def write_with_claude(self, languages: list[str]) -> None:
        self.problem.show_message("")
        self._draft.services.engine.start(self, self._write(self._draft.item_id, languages), self._failed)

    def _show(self, sheet: DraftSheet) -> None:
        if self._is_new("item", sheet.item.id):
            self._shown = {"item": sheet.item.id}
            self.problem.show_message("")
        with QSignalBlocker(self.grade), QSignalBlocker(self.language):
            self.grade.setCurrentIndex(list(_GRADES).index(sheet.draft.grade))
            sites = [outlet.site for outlet in sheet.outlets.values()]
            self.language.offer(
                {
                    code: ", ".join(site.title for site in sites if site.language == code)
                    for code in sheet.versions
                }
            )
        self._put(self.notes, sheet.draft.notes)
        version = sheet.versions.get(self.language.value or "")
        self._language_row.setVisible(len(sheet.versions) > 1)
        self._text.setVisible(version is not None)
        self._no_site.setVisible(version is None)
        if version:
            self._show_version(version, sheet)

    def _show_version(self, version: Version, sheet: DraftSheet) -> None:
        text, writing = version.text, sheet.item.id in self._writing
        self._shown["language"] = version.language
        if self._is_new(self.title, text.title) and self.title.text().split() != text.title.split():
            self.title.setText(text.title)
            self.title.setCursorPosition(0)
        self._put(self.description, text.description)
        self._title_row.note.show_text(f"{length_of(text.title)} of {version.title_limit} characters")
        self.warnings.show_message("\n".join(version.warnings), "warning")
        left_out = "; ".join(each[:200] for each in text.left_out[:_MOST_LEFT_OUT_SHOWN])
        more = " and more" if len(text.left_out) > _MOST_LEFT_OUT_SHOWN else ""
        self._left_out.show_text(left_out and breakable(f"Left out: {left_out}{more}."))
        self._author.setText("Claude is writing…" if writing else _AUTHORS[text.author])
        self._claude.setVisible(sheet.has_claude)
        self._claude.setEnabled(not writing)
        self._template.setVisible(text.author is not Author.TEMPLATE)

    def _is_new(self, what: object, value: object) -> bool:
        was, self._shown[what] = self._shown.get(what), value
        return was != value

    def _put(self, box: QPlainTextEdit, text: str) -> None:
        if self._is_new(box, text) and box.toPlainText() != text:
            with QSignalBlocker(box):
                box.setPlainText(text)

    def _describe(self) -> None:
        draft = self._draft
        draft.change("notes", draft.drafts.describe, self.grade.value, self.notes.toPlainText())

    def _edit(self) -> None:
        draft, language = self._draft, str(self._shown["language"])
        draft.change(
            ("text", language), draft.drafts.edit, language, self.title.text(), self.description.toPlainText()
        )

    async def _may_replace(self, language: str) -> bool:
        await self._draft.saved()
        text = self._draft.sheet.draft.texts.get(language) if self._draft.sheet else None
        if text is None or text.author is not Author.USER:
            return True
        return await accepted(
            Notice(self, "Replace your text?", "Your own title and description will be lost.", "Replace")
        )

    async def _back_to_template(self) -> None:
        if await self._may_replace(language := self.language.value or ""):
            self._draft.change(("text", language), self._draft.drafts.use_template, language)

    async def _write(self, item_id: int, languages: list[str]) -> None:
        draft = self._draft
        try:
            for language in languages:
                if await self._may_replace(language):
                    self._writing.add(item_id)
                    draft.reload()
                    await draft.services.engine.run(draft.drafts.write_with_claude(item_id, language))
        finally:
            self._writing.discard(item_id)
        draft.reload()

    def _failed(self, problem: str) -> None:
        self.problem.show_message(f"Claude did not write this one. {problem}", "warning")
        self._draft.reload()
