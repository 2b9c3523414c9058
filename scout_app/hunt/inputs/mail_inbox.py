"""Reading the sites' saved-search mails from the buyer's mailbox."""

import asyncio

from scout_app.hunt.inputs.offering import Offering
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.sources.connection import ConnectionProbe, Line
from scout_app.hunt.sources.health import HealthBook
from scout_app.model.errors import ScoutError
from scout_app.model.exchange import Outcome, Reading, Unreachable
from scout_app.model.scan import Health
from scout_app.store import values
from scout_app.store.database import Database
from scout_app.system.addresses import Addresses
from scout_app.system.clock import Clock
from scout_app.system.mail_account import MailAccount, MailPosition, MailSecurity
from scout_app.system.secrets import Secrets

MAIL = "mail"  # its name as a source


class MailInbox:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        offering: Offering,
        health: HealthBook,
        probe: ConnectionProbe,
        secrets: Secrets,
        addresses: Addresses,
        clock: Clock,
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._offering = offering
        self._health = health
        self._probe = probe
        self._secrets = secrets
        self._addresses = addresses
        self._clock = clock
        self._one_at_a_time = asyncio.Lock()

    def account(self) -> MailAccount | None:
        """None until a server and a user name are set."""
        chosen = self._rulebook.settings()
        if not (chosen.mail_host and chosen.mail_username):
            return None
        security = MailSecurity(chosen.mail_security)
        return MailAccount(
            chosen.mail_host, chosen.mail_port, chosen.mail_username, chosen.mail_folder, security
        )

    def health(self) -> Health:
        return self._health.of(MAIL)

    async def check(self) -> str:
        """Signs in once and says what it found, or raises what went wrong."""
        from scout_app.system import mailbox

        account = self.account()
        if account is None:
            raise ScoutError("Enter your mail server and user name first.")
        try:
            found = await asyncio.to_thread(lambda: mailbox.check(account, self._password(), self._addresses))
        except Unreachable as error:
            raise ScoutError(error.problem) from error
        await asyncio.to_thread(self._health.resume, MAIL)
        return found

    async def collect(self) -> int:
        """Takes in the mails that have come since last time, and returns how many listings were new."""
        account = self.account()
        if account is None or self.health().is_paused(self._clock.now()):
            return 0
        async with self._one_at_a_time:
            try:
                readings, position = await asyncio.to_thread(self._fetch, account)
            except Unreachable as error:
                await self._note_failure(error)
                return 0
            listings = [listing for reading in readings for listing in reading.listings]
            new = sum((await self._offering.offer(listings, MAIL)).values())
            # Only now: a mail read twice costs nothing, one never read may cost a deal.
            await asyncio.to_thread(self._note_success, account, position, readings)
            return new

    def _fetch(self, account: MailAccount) -> tuple[list[Reading], MailPosition]:
        from scout_app.markets.mail import read_mail, sender_domains
        from scout_app.system import mailbox

        catalogue = self._rulebook.catalogue
        with self._database.reading() as connection:
            position = values.recall(connection, _position_key(account), MailPosition)
        mails, position = mailbox.fetch_new(
            account, self._password(), position, sender_domains(catalogue), self._addresses
        )
        return [read_mail(mail, catalogue, self._clock.now()) for mail in mails], position

    def _password(self) -> str:
        password = self._secrets.get("mail_password")
        if not password:
            raise Unreachable(Outcome.SIGN_IN_NEEDED, "Enter your mailbox's app password in Settings.")
        return password

    async def _note_failure(self, error: Unreachable) -> None:
        outcome = error.outcome
        if outcome is Outcome.OFFLINE and await self._probe.line() is Line.ONLINE:
            outcome = Outcome.ERROR
        await asyncio.to_thread(self._health.failed, MAIL, outcome, error.problem)

    def _note_success(self, account: MailAccount, position: MailPosition, readings: list[Reading]) -> None:
        with self._database.writing() as connection:
            values.remember(connection, _position_key(account), position)
        unread = [f"A mail could not be read. {r.problem}" for r in readings if not r.outcome.healthy]
        if not unread and not any(reading.listings for reading in readings):
            unread = list(self.health().notes)  # only an alert that is read shows that the trouble is over
        outcome = Outcome.OK if readings else Outcome.EMPTY
        self._health.succeeded(
            MAIL, outcome, route="imap", notes=unread, fallback="nothing" if unread else ""
        )


def _position_key(account: MailAccount) -> str:
    return f"mail position {account.username} {account.host} {account.folder}"
