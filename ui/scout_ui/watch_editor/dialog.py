"""Adding or editing a watch."""

import asyncio
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from scout_app.hunt.watch_rules import WatchFault
from scout_app.model.errors import InvalidInput
from scout_app.model.watch import Watch
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.watch_editor.claude_help import ClaudeHelp
from scout_ui.watch_editor.form import BLANK, WatchForm
from scout_ui.watch_editor.options import CLAUDE_KEY, missing_keys, site_options
from scout_ui.watch_editor.preview import PreviewPane
from scout_ui.watch_editor.tab_order import TabbedAsLaidOut
from scout_ui.watch_editor.wanted import WantedBox
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Divider
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_WIDTH, _HEIGHT = 1040, 700
_FORM_WIDTH, _PREVIEW_WIDTH = 680, 300
_SCREEN_MARGIN = 70  # room for the title bar


class WatchEditor(TabbedAsLaidOut):
    """Show it with `open()`; it deletes itself when closed. A watch with id 0 is a draft."""

    saved = Signal(Watch)

    def __init__(self, services: Services, watch: Watch | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._engine, self._scout = services.engine, services.scout
        self._services = services
        self._opened = watch or BLANK
        self._saving = False
        self.form = WatchForm(services)
        self.form.fill(self._opened)
        self.preview = PreviewPane(services, self.form, self._opened)
        self.problem = Banner()
        start = "Start researching" if self._opened.research else "Start watching"
        self.save_button = Button("Save" if self._opened.id else start, "primary")
        self.cancel_button = Button("Cancel")
        self._lay_out()
        self.loading = self._engine.start(self, self._load(), self._show_problem)
        self._wanted = WantedBox(services, self.form, self._opened, self.loading)
        self.save_button.clicked.connect(self._submit)
        self.cancel_button.clicked.connect(self.reject)

    def reject(self) -> None:
        if not self._saving:
            super().reject()

    def _lay_out(self) -> None:
        new = "New research watch" if self._opened.research else "New watch"
        self.setWindowTitle("Edit watch" if self._opened.id else new)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        footer = column(self.problem, row(STRETCH, self.cancel_button, self.save_button))
        footer.setContentsMargins(Space.XL, Space.M, Space.XL, Space.M)
        self.preview.setFixedWidth(_PREVIEW_WIDTH)
        self.preview.setContentsMargins(Space.S, Space.XL, Space.XL, Space.M)
        self.setLayout(column(row(self.form, self.preview, gap=0), Divider(), footer, gap=0))
        self.save_button.setDefault(True)
        self.form.wanted.edit.setFocus()
        room = self.screen().availableSize()
        self.setMinimumSize(_FORM_WIDTH + _PREVIEW_WIDTH, _HEIGHT // 2)
        self.resize(min(_WIDTH, room.width()), min(_HEIGHT, room.height() - _SCREEN_MARGIN))

    async def _load(self) -> None:
        self.form.use_settings(await self._engine.call(self._scout.preferences.get))
        sites = await self._engine.call(site_options, self._scout)
        self.form.sites.offer(sites, stored=bool(self._opened.id))
        watches = await self._engine.call(self._scout.watches.all)
        self.form.offer_lenders([watch.name for watch in watches if watch.id != self._opened.id])
        self.form.count_what_is_set()
        await self.form.profile.load()

        async def look_for_keys() -> None:
            missing = await self._engine.call(missing_keys, self._scout, sites)
            self.form.sites.set_missing_keys(missing)
            if CLAUDE_KEY in missing:
                self.form.claude_note.show_message("No Claude key is set, so checks are kept but not run.")
            else:
                self._claude_help = ClaudeHelp(self._services, self.form, self._opened, self.loading)

        self._engine.start(self, look_for_keys(), self._show_problem)

    def _submit(self) -> None:
        if self._wanted.holds_link():
            self._wanted.read_link()  # the buyer sees what became of it before anything is saved
        elif not self._saving:
            self._set_saving(True)
            self._engine.start(self, self._save(), self._show_problem)

    async def _save(self) -> None:
        self.problem.show_message("")
        try:
            await asyncio.shield(self.loading)
            await self._wanted.follow_words()
            values = self.form.read()
            await self._keep_postcode()
            sites = [site.name for site in self.form.sites.to_turn_on()]
            watch = await self._engine.call(self._store, values, sites)
        except WatchFault as fault:
            self.form.point_at(fault)
            return
        finally:
            self._set_saving(False)
        self.saved.emit(watch)
        self.accept()

    async def _keep_postcode(self) -> None:
        if postcode := self.form.postcode.read():
            try:
                await self._engine.call(self._scout.preferences.change, {"postcode": postcode})
            except InvalidInput as error:
                raise WatchFault("postcode", str(error)) from error

    def _store(self, values: dict[str, Any], sites_to_turn_on: list[str]) -> Watch:
        """Blocks. Only what was edited is written: Scout may have proposed variants in the meantime."""
        edited = {name: value for name, value in values.items() if value != getattr(self._opened, name)}
        current = self._scout.watches.get(self._opened.id) if self._opened.id else self._opened
        watch = self._scout.watches.save(replace(current, **edited))
        for site in sites_to_turn_on:
            self._scout.preferences.turn_site(site, True)
        return watch

    def _set_saving(self, saving: bool) -> None:
        self._saving = saving
        self.cancel_button.setEnabled(not saving)
        self.save_button.setEnabled(not saving)

    def _show_problem(self, message: str) -> None:
        self.problem.show_message(message, "error")
