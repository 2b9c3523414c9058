"""Adding a site that Scout does not know, and removing it."""

from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.resale.drafts.sites import SellingSite
from scout_app.resale.drafts.templates import languages
from scout_ui.selling.drafts.open_draft import OpenDraft
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.settings.section import side_by_side
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.picker import Picker

_ADDRESS = "The page where a new listing starts."


class SiteDialog(FormDialog):
    def __init__(self, parent: QWidget, draft: OpenDraft, currencies: list[str]) -> None:
        super().__init__(parent, draft.services, "Sell on another site", "Add the site", width=460)
        self._draft = draft
        self.address = QLineEdit(placeholderText="https://")
        sheet = draft.sheet
        self.language = Picker("", languages(), next(iter(sheet.versions), None) if sheet else None)
        self.currency = Picker("", {code: code for code in currencies}, sheet.currency if sheet else None)
        self.content.addWidget(FormRow("Address of its selling form", self.address, _ADDRESS))
        self.content.addLayout(
            side_by_side(FormRow("Its language", self.language), FormRow("Its currency", self.currency))
        )

    async def save(self) -> None:
        draft = self._draft
        typed = self.address.text(), self.language.value or "", self.currency.currentText()
        await draft.services.engine.call(draft.drafts.add_site, draft.item_id, *typed)


async def add_site(parent: QWidget, draft: OpenDraft) -> None:
    currencies = await draft.services.engine.call(draft.services.scout.preferences.currencies)
    if await accepted(SiteDialog(parent, draft, currencies)):
        draft.reload()


async def remove_site(parent: QWidget, draft: OpenDraft, site: SellingSite) -> None:
    text = "Scout takes it off your drafts and forgets its form. Your listings and sales stay in the ledger."
    if await accepted(Notice(parent, f"Remove {site.title}?", text, "Remove", "danger")):
        draft.change(("site", site.key), draft.drafts.remove_site, site.key)
