"""Handing one mail to an SMTP server, and what its refusals mean."""

import base64
import smtplib
import ssl
from contextlib import closing, suppress
from datetime import timedelta

from scout_app.alerts.channel import Fault, Message, Setup, Undelivered
from scout_app.alerts.channels.letter import compose
from scout_app.alerts.post import TIMEOUT_SECONDS, Post

_USUAL_PORTS = {"tls": 465, "starttls": 587, "none": 25}
_QUOTA_PAUSE = timedelta(hours=2)
_GREETS_AS = "[127.0.0.1]"  # smtplib would look up, and give away, this computer's name


def hand_over(message: Message, setup: Setup, post: Post) -> str:
    """Blocks. Gives the mail's id, or raises `Undelivered`."""
    sender = setup["username"] if "@" in setup["username"] else setup["to"]
    try:
        letter = compose(message, sender, setup["to"])
        with closing(_connect(setup, post)) as server:
            if setup["security"] == "starttls":
                server.starttls(context=post.tls)
            if setup["password"]:
                _sign_in(server, setup["username"] or setup["to"], setup["password"])
            server.send_message(letter)
            with suppress(OSError):  # the mail has been taken
                server.quit()
    except (OSError, UnicodeError) as error:  # smtplib's errors are OSErrors too
        raise _failure(setup["host"], error) from None
    return str(letter["Message-ID"])


def _connect(setup: Setup, post: Post) -> smtplib.SMTP:
    host, port = setup["host"], int(setup["port"] or _USUAL_PORTS[setup["security"]])
    if setup["security"] == "tls":
        return smtplib.SMTP_SSL(host, port, _GREETS_AS, timeout=TIMEOUT_SECONDS, context=post.tls)
    return smtplib.SMTP(host, port, _GREETS_AS, timeout=TIMEOUT_SECONDS)


def _sign_in(server: smtplib.SMTP, username: str, password: str) -> None:
    server.ehlo_or_helo_if_needed()
    if "PLAIN" not in server.esmtp_features.get("auth", "").upper().split():
        server.login(username, password)
        return
    # `login` takes only ASCII, and tries a refused password once for each mechanism.
    code, reply = server.docmd("AUTH PLAIN", base64.b64encode(f"\0{username}\0{password}".encode()).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, reply)


def _failure(host: str, error: Exception) -> Undelivered:
    match error:
        case smtplib.SMTPRecipientsRefused():
            code, reply = next(iter(error.recipients.values()))
            return _answered(host, code, reply, f"{host} does not take mail for that address.")
        case smtplib.SMTPAuthenticationError():
            return _answered(host, error.smtp_code, error.smtp_error, _refused_sign_in(host, error))
        case smtplib.SMTPDataError():
            return _answered(host, error.smtp_code, error.smtp_error, "")
        case smtplib.SMTPResponseException():
            problem = f"{host} refused to send for you. Check the user name, password and security."
            return _answered(host, error.smtp_code, error.smtp_error, problem)
        case smtplib.SMTPNotSupportedError() | UnicodeError():
            return Undelivered(Fault.REJECTED, f"{host} does not offer this kind of security or sign-in.")
        case ssl.SSLCertVerificationError():
            problem = f"The certificate of {host} is not trusted, so Scout did not send the password."
        case ssl.SSLError():
            problem = f"{host} does not speak TLS on that port. Check the port, or try STARTTLS."
        case _:
            problem = f"Scout could not reach {host}, or lost the connection."
    return Undelivered(Fault.UNREACHED, problem)


def _answered(host: str, code: int, reply: bytes | str, wrong_setup: str) -> Undelivered:
    if "5.4.5" in str(reply):  # Gmail's daily quota, which passes despite its code
        return Undelivered(Fault.BUSY, f"{host} takes no more mail from you today.", _QUOTA_PAUSE)
    if code < 500:
        return Undelivered(Fault.PASSING, f"{host} is not taking mail just now (answer {code}).")
    if wrong_setup:
        return Undelivered(Fault.REJECTED, wrong_setup)
    return Undelivered(Fault.REFUSED, f"{host} refused a message (answer {code}).")


def _refused_sign_in(host: str, error: smtplib.SMTPAuthenticationError) -> str:
    if "5.7.139" in str(error.smtp_error):
        return "Microsoft takes no passwords for this account, not even app passwords. Send through another."
    return f"{host} refused the user name or password. Most providers want an app password here."
