"""Connections to the services that carry alerts. Their addresses hold secrets, so no error names one."""

import asyncio
import logging
import math
import ssl
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from scout_app.alerts.channel import Fault, Undelivered
from scout_app.system.addresses import Addresses, is_loopback
from scout_app.system.web import is_about_a_certificate

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 20
_USER_AGENT = "Scout/1 (a private buyer's alerts)"
_LONGEST_WAIT_SECONDS = 10**6


class Post:
    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses
        logging.getLogger("httpx").setLevel(logging.WARNING)  # below that it logs each address

    @cached_property
    def tls(self) -> ssl.SSLContext:
        """Also trusts what the system does, such as a home server's own authority. Slow at first use."""
        import httpx

        context = httpx.create_ssl_context()
        context.load_default_certs()
        return context

    def require_allowed(self, host: str, service: str) -> None:
        if not is_loopback(host) and (self._addresses.offline or self._addresses.practice_port is not None):
            reason = "SCOUT_OFFLINE is set" if self._addresses.practice_port is None else "This is the demo"
            raise Undelivered(Fault.UNREACHED, f"{reason}, so Scout did not connect to {service}.")

    async def send(
        self, service: str, url: str, *, seconds: float = TIMEOUT_SECONDS, **content: Any
    ) -> "httpx.Response":
        """A POST with httpx's `json`, `data`, `files` or `headers`. No redirect is followed."""
        import httpx

        from scout_app.system.reply_limit import ACCEPTED_PACKING, ReplyTooLarge, limit_reply

        try:
            host = httpx.URL(url).host
            self.require_allowed(host, service)
            client = httpx.AsyncClient(
                headers={"User-Agent": _USER_AGENT, **ACCEPTED_PACKING},
                event_hooks={"response": [limit_reply]},
                verify=await asyncio.to_thread(lambda: self.tls),
                timeout=httpx.Timeout(seconds, connect=10),
                trust_env=url.startswith("https:") and not is_loopback(host),
            )
            async with client, asyncio.timeout(seconds):
                return await client.post(url, **content)
        except ReplyTooLarge as error:
            raise Undelivered(Fault.UNREACHED, f"{service} did not answer as it should. {error}") from None
        except (httpx.HTTPError, TimeoutError) as error:
            raise Undelivered(Fault.UNREACHED, _in_plain_words(service, error)) from None
        except (httpx.InvalidURL, ValueError):
            raise Undelivered(Fault.REJECTED, f"The address or key for {service} is not valid.") from None


def body_of(response: "httpx.Response") -> dict[str, Any]:
    """Empty unless it is a JSON object."""
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return {}
    return body if isinstance(body, dict) else {}


def wait_asked(response: "httpx.Response", seconds: object = None) -> timedelta | None:
    """`seconds` as the reply's body gave them, else its Retry-After header."""
    try:
        wait = float(str(response.headers.get("retry-after") if seconds is None else seconds))
    except ValueError:
        return None
    return timedelta(seconds=min(max(wait, 0), _LONGEST_WAIT_SECONDS)) if math.isfinite(wait) else None


def _in_plain_words(service: str, error: Exception) -> str:
    import httpx

    if is_about_a_certificate(error):
        return f"The certificate of {service} is not trusted, so Scout sent nothing."
    if isinstance(error, TimeoutError | httpx.TimeoutException):
        return f"Scout had no answer from {service} in time."
    return f"Scout could not reach {service}, or lost the connection."
