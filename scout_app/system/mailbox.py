"""Fetches the marketplaces' mails over IMAP and changes nothing in the mailbox. Every call blocks."""

import imaplib
import logging
import ssl
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from imap_tools.errors import ImapToolsError, MailboxFolderSelectError, MailboxLoginError
from imap_tools.mailbox import BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.query import AND, UidRange

from scout_app.markets.catalogue import is_within
from scout_app.model.exchange import Outcome, Unreachable
from scout_app.system.addresses import Addresses, is_loopback
from scout_app.system.mail_account import MailAccount, MailPosition, MailSecurity

FIRST_RUN_DAYS = 3
MAX_MAILS = 200  # looked at in one call; the next call goes on from there
MAX_MAIL_BYTES = 2 * 1024 * 1024
TIMEOUT_SECONDS = 30
_PASSING_TROUBLE = ("[UNAVAILABLE]", "[LIMIT]", "[INUSE]", "[SERVERBUG]")  # RFC 5530

_log = logging.getLogger(__name__)


def fetch_new(
    account: MailAccount,
    password: str,
    position: MailPosition | None,
    sender_domains: Iterable[str],
    addresses: Addresses,
) -> tuple[list[bytes], MailPosition]:
    """The mails from those domains after `position`, oldest first, and where to go on next time."""
    with _opened(account, password, addresses) as mailbox:
        validity = _announced(mailbox, "UIDVALIDITY")
        newest = max(_announced(mailbox, "UIDNEXT") - 1, 0)
        # A new validity means that the server has renumbered the folder.
        last_uid = position.last_uid if position and position.uid_validity == validity else 0
        waiting = _uids_after(mailbox, last_uid)
        batch = waiting[:MAX_MAILS]
        mails = list(_download(mailbox, batch, tuple(sender_domains)))
    reached = batch[-1] if len(waiting) > len(batch) else max(last_uid, newest, *batch)
    return mails, MailPosition(validity, reached)


def check(account: MailAccount, password: str, addresses: Addresses) -> str:
    with _opened(account, password, addresses) as mailbox:
        count = _announced(mailbox, "EXISTS")
    return f"Signed in to {account.host}. “{account.folder}” holds {count} mail{'' if count == 1 else 's'}."


def _uids_after(mailbox: BaseMailBox, last_uid: int) -> list[int]:
    if last_uid:
        criteria = AND(uid=UidRange(str(last_uid + 1), "*"))
    else:
        criteria = AND(date_gte=(datetime.now(UTC) - timedelta(days=FIRST_RUN_DAYS)).date())
    # "n:*" always includes the newest mail, even one below n.
    return sorted(uid for uid in map(int, mailbox.uids(criteria, charset=None)) if uid > last_uid)


def _download(mailbox: BaseMailBox, uids: list[int], domains: tuple[str, ...]) -> Iterator[bytes]:
    """Senders are compared here: a server's search for one also finds display names and look-alikes."""
    if not uids:
        return
    for head in list(
        mailbox.fetch(uid_list=list(map(str, uids)), headers_only=True, mark_seen=False, bulk=50)
    ):
        if not head.uid or not is_within(head.from_.rpartition("@")[2].lower(), domains):
            continue
        if head.size_rfc822 > MAX_MAIL_BYTES:
            _log.warning("Skipped a mail of %d bytes, too large for an alert", head.size_rfc822)
            continue
        status, parts = mailbox.client.uid("FETCH", head.uid, "(BODY.PEEK[])")
        if status != "OK":
            raise imaplib.IMAP4.error("a mail could not be fetched")
        yield from (part[1] for part in parts if isinstance(part, tuple))


def _announced(mailbox: BaseMailBox, name: str) -> int:
    """A figure that the server gave when the folder was opened."""
    _, values = mailbox.client.response(name)
    return int(values[-1] or 0)


@contextmanager
def _opened(account: MailAccount, password: str, addresses: Addresses) -> Iterator[BaseMailBox]:
    _require_allowed(account, password, addresses)
    try:
        mailbox = _connect(account)
        try:
            _sign_in(mailbox, account, password)
            mailbox.folder.set(account.folder, readonly=True)
            yield mailbox
            with suppress(OSError, imaplib.IMAP4.error, ImapToolsError):
                mailbox.logout()
        finally:
            with suppress(OSError):
                mailbox.client.shutdown()
    except (OSError, ValueError, imaplib.IMAP4.error, ImapToolsError) as error:
        raise _in_plain_words(account, error) from error


def _require_allowed(account: MailAccount, password: str, addresses: Addresses) -> None:
    if not account.host.strip() or not 0 < account.port < 65536:
        raise Unreachable(Outcome.ERROR, "The mail server's name or port is missing or not valid.")
    if not password or not (account.username + password).isprintable():
        problem = "The mail user name or app password is empty or holds a line break. Enter it again."
        raise Unreachable(Outcome.SIGN_IN_NEEDED, problem)
    if is_loopback(account.host):
        return
    if account.security == MailSecurity.NONE:
        problem = f"Scout does not send a password to {account.host} unencrypted. Choose TLS or STARTTLS."
        raise Unreachable(Outcome.ERROR, problem)
    if addresses.offline or addresses.practice_port is not None:
        reason = "SCOUT_OFFLINE is set" if addresses.offline else "This is the demo"
        raise Unreachable(Outcome.OFFLINE, f"{reason}, so Scout did not connect to {account.host}.")


def _connect(account: MailAccount) -> BaseMailBox:
    if account.security == MailSecurity.NONE:
        return MailBoxUnencrypted(account.host, account.port, TIMEOUT_SECONDS)
    kind = MailBoxStartTls if account.security == MailSecurity.STARTTLS else MailBox
    # imaplib's own default would accept any certificate.
    return kind(account.host, account.port, TIMEOUT_SECONDS, ssl_context=ssl.create_default_context())


def _sign_in(mailbox: BaseMailBox, account: MailAccount, password: str) -> None:
    log_in = mailbox.login if (account.username + password).isascii() else mailbox.login_utf8
    try:
        log_in(account.username, password, initial_folder=None)
    except imaplib.IMAP4.abort:
        raise
    except (MailboxLoginError, imaplib.IMAP4.error) as error:
        if any(code in str(error) for code in _PASSING_TROUBLE):
            raise Unreachable(Outcome.ERROR, f"{account.host} is not taking sign-ins just now.") from error
        raise Unreachable(
            Outcome.SIGN_IN_NEEDED,
            f"{account.host} refused the user name or password. "
            "Most providers want an app password here, not the usual one.",
        ) from error


def _in_plain_words(account: MailAccount, error: Exception) -> Unreachable:
    server = f"{account.host} (port {account.port})"
    match error:
        case MailboxFolderSelectError():
            return Unreachable(Outcome.ERROR, f"The mailbox has no folder “{account.folder}”.")
        case ssl.SSLCertVerificationError():
            problem = f"The certificate of {server} is not trusted, so Scout did not send the password."
            return Unreachable(Outcome.ERROR, problem)
        case ssl.SSLError():
            return Unreachable(
                Outcome.ERROR, f"{server} does not speak TLS. Check the port, or try STARTTLS."
            )
        case TimeoutError():
            return Unreachable(Outcome.OFFLINE, f"{server} did not answer in time.")
        case imaplib.IMAP4.abort() if "TLS not supported" in str(error):
            return Unreachable(Outcome.ERROR, f"{server} does not offer STARTTLS. Try TLS on port 993.")
        case OSError() | imaplib.IMAP4.abort():
            return Unreachable(Outcome.OFFLINE, f"Scout could not reach {server}, or lost the connection.")
    return Unreachable(Outcome.ERROR, f"{server} did not answer as a mail server does. Check the settings.")
