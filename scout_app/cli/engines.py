"""The engine as a buyer runs it, and as it runs against the practice marketplace."""

from collections.abc import Callable
from datetime import datetime

from scout_app.hunt.scout import Scout
from scout_app.system.addresses import Addresses, offline_requested
from scout_app.system.clock import Clock, SystemClock
from scout_app.system.paths import DataFolder
from scout_app.system.secrets import KeyringSecrets, PassingSecrets
from scout_automation.browser import UserBrowser

_PRACTICE_KEYS = dict.fromkeys(
    ("ebay_app_id", "ebay_cert_id", "gixen_username", "gixen_password"), "practice"
)


def real_scout(folder: DataFolder, now: Callable[[], datetime] | None = None) -> Scout:
    addresses = Addresses(offline=offline_requested())
    browser = UserBrowser(folder.browser_profiles, addresses)
    scout = Scout(
        folder, addresses=addresses, browser=browser, secrets=KeyringSecrets(), clock=SystemClock(), now=now
    )
    return _with_desks(scout, browser)


def scout_on_practice_port(
    folder: DataFolder, port: int, clock: Clock, now: Callable[[], datetime] | None = None
) -> Scout:
    """Only the addresses differ, and the keys; and a server of one's own needs no polite gaps."""
    addresses = Addresses(practice_port=port, offline=True)
    browser = UserBrowser(folder.browser_profiles, addresses)
    secrets = PassingSecrets(_PRACTICE_KEYS)
    scout = Scout(
        folder, addresses=addresses, browser=browser, secrets=secrets, clock=clock, now=now, gaps=False
    )
    return _with_desks(scout, browser)


def _with_desks(scout: Scout, browser: UserBrowser) -> Scout:
    from scout_app.cli.desks import attach_desks

    attach_desks(scout, browser)
    return scout
