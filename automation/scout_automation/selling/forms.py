"""Selling forms in the user's own browser. Playwright is loaded on first use."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from scout_app.hunt.scout import Scout
from scout_app.system.whole_files import writing_to
from scout_automation.browser import UserBrowser

if TYPE_CHECKING:
    from scout_app.resale.drafts.forms import FormJob, FormWindow
    from scout_app.resale.drafts.sites import SellingSite


class BrowserSellingForms:
    """Implements `scout_app.resale.drafts.forms.SellingForms`."""

    def __init__(self, browser: UserBrowser, scout: Scout) -> None:
        self._browser = browser
        self._addresses = scout.addresses
        self._lessons = scout.folder.lessons / "selling"

    def window(self, job: FormJob) -> FormWindow:
        from scout_automation.selling.window import BrowserFormWindow

        return BrowserFormWindow(self._browser, self._addresses, job, self._lesson(job.site))

    def was_taught(self, site: SellingSite) -> bool:
        return self._lesson(site).exists()

    def forget(self, site: SellingSite) -> None:
        with writing_to(self._lesson(site)):
            self._lesson(site).unlink(missing_ok=True)

    def _lesson(self, site: SellingSite) -> Path:
        return self._lessons / f"{site.host}.yaml"
