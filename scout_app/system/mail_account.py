"""Where the buyer's mailbox is, and how far Scout has read it."""

from dataclasses import dataclass
from enum import StrEnum


class MailSecurity(StrEnum):
    TLS = "tls"
    STARTTLS = "starttls"
    NONE = "none"  # only for a bridge on this computer


@dataclass(frozen=True, slots=True)
class MailAccount:
    host: str
    port: int
    username: str
    folder: str = "INBOX"
    security: MailSecurity = MailSecurity.TLS


@dataclass(frozen=True, slots=True)
class MailPosition:
    uid_validity: int
    last_uid: int
