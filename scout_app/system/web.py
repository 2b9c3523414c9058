"""Plain HTTP, kept to HTTPS on the domains that the caller names, redirects included."""

import asyncio
import logging
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import urljoin, urlsplit

from scout_app.markets.catalogue import is_within
from scout_app.markets.toolkit.charsets import codec_named
from scout_app.model.exchange import MAX_REPLY_BYTES, Outcome, Request, Unreachable
from scout_app.system.addresses import Addresses
from scout_app.system.public_hosts import public_address

if TYPE_CHECKING:  # httpx is slow to import, so it waits for the first request
    import httpx

log = logging.getLogger(__name__)

OFFLINE_MODE = "SCOUT_OFFLINE is set, so Scout connects to nothing outside this computer."
_USER_AGENT = "Scout/1 (a private buyer's saved searches)"
_MAX_REDIRECTS = 5


class Diverted(Unreachable):
    """Someone else answered, as a wifi login page does: a foreign redirect or a wrong certificate."""


@dataclass(frozen=True, slots=True)
class Download:
    url: str
    status: int
    headers: Mapping[str, str]
    cookies: Mapping[str, str]
    body: bytes
    charset: str

    @property
    def text(self) -> str:
        return self.body.decode(self.charset, errors="replace")


class Web:
    def __init__(self, addresses: Addresses, timeout_seconds: float = 30) -> None:
        self._addresses = addresses
        self._timeout_seconds = timeout_seconds
        self._client: httpx.AsyncClient | None = None
        self._said_offline = False

    @property
    def switched_off(self) -> bool:
        return self._addresses.offline and self._addresses.practice_port is None

    async def fetch(
        self,
        request: Request,
        domains: tuple[str, ...] | None,
        max_bytes: int = MAX_REPLY_BYTES,
        *,
        follow: bool = True,
    ) -> Download:
        """With `domains` None any public host will do. Unless it may `follow`, a redirect is the answer."""
        host = _allowed_host(request.url, domains)
        if host is None:
            raise Unreachable(Outcome.ERROR, "Scout does not open that address: it is not the site's own.")
        if self.switched_off:
            if not self._said_offline:
                self._said_offline = True
                log.warning(OFFLINE_MODE)
            raise Unreachable(Outcome.OFFLINE, OFFLINE_MODE)
        import httpx

        from scout_app.system.reply_limit import ReplyTooLarge

        try:
            async with asyncio.timeout(self._timeout_seconds):
                return await self._follow(request, domains, max_bytes, _MAX_REDIRECTS if follow else 0)
        except ReplyTooLarge as error:
            raise Unreachable(Outcome.ERROR, str(error)) from None
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            if is_about_a_certificate(error):
                raise Diverted(Outcome.ERROR, f"{host} showed a certificate that is not its own.") from error
            raise Unreachable(Outcome.OFFLINE, f"{host} could not be reached.") from error
        except (TimeoutError, httpx.TimeoutException) as error:
            raise Unreachable(Outcome.ERROR, f"{host} did not answer in time.") from error
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise Unreachable(Outcome.ERROR, f"The exchange with {host} broke off.") from error

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()
            self._client = None

    async def _follow(
        self, request: Request, domains: tuple[str, ...] | None, max_bytes: int, most_redirects: int
    ) -> Download:
        from scout_app.system.reply_limit import limit_reply

        cookies: dict[str, str] = {}
        redirects = 0
        while True:
            response = await self._send(request, pin_public=domains is None)
            try:
                cookies |= _cookies_of(response)
                # A circle of redirects is handed on as it is: on one site it means "removed".
                if not response.has_redirect_location or redirects == most_redirects:
                    await limit_reply(response, max_bytes)
                    body = await response.aread()
                    charset = codec_named(response.charset_encoding) or "utf-8"
                    return Download(
                        request.url, response.status_code, dict(response.headers), cookies, body, charset
                    )
            finally:
                await response.aclose()
            target = self._addresses.inward(urljoin(request.url, response.headers["location"]))
            host = _allowed_host(target, domains)
            if host is None:
                raise Diverted(Outcome.ERROR, f"The site sent Scout away to {urlsplit(target).hostname}.")
            redirects += 1
            # A token is for the host it was made for.
            request = Request(target, request.headers if host == urlsplit(request.url).hostname else ())

    async def _send(self, request: Request, *, pin_public: bool) -> "httpx.Response":
        import httpx

        url = httpx.URL(self._addresses.outward(request.url))
        headers = {"Host": url.netloc.decode(), **dict(request.headers)}
        extensions = {"sni_hostname": url.host}
        if self._addresses.practice_port is not None:
            url = url.copy_with(host="127.0.0.1")  # Windows does not resolve *.localhost
        elif pin_public:
            url = url.copy_with(host=await public_address(url.host, url.port or 443))
            headers["Connection"] = "close"  # pooled by address, it would serve another name next
        client = self._open_client()
        outgoing = client.build_request(
            "POST" if request.form else "GET",
            url,
            headers=headers,
            data=dict(request.form) or None,
            extensions=extensions,
        )
        return await client.send(outgoing, stream=True)

    def _open_client(self) -> "httpx.AsyncClient":
        from http.cookiejar import CookieJar, DefaultCookiePolicy

        import httpx

        from scout_app.system.reply_limit import ACCEPTED_PACKING

        if self._client is None:
            self._client = httpx.AsyncClient(
                headers={"User-Agent": _USER_AGENT, **ACCEPTED_PACKING},
                cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # scans run signed out
                timeout=httpx.Timeout(self._timeout_seconds, connect=10),
                http2=True,
                trust_env=self._addresses.practice_port is None,
            )
        return self._client


def _allowed_host(url: str, domains: tuple[str, ...] | None) -> str | None:
    try:
        parts = urlsplit(url)
        plain = parts.scheme == "https" and parts.username is None and parts.port in (None, 443)
    except ValueError:
        return None
    host = parts.hostname
    return host if plain and host and (domains is None or is_within(host, domains)) else None


def is_about_a_certificate(error: BaseException | None) -> bool:
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _cookies_of(response: "httpx.Response") -> dict[str, str]:
    pairs = (line.partition(";")[0].partition("=") for line in response.headers.get_list("set-cookie"))
    return {name.strip(): value.strip() for name, _, value in pairs if value.strip()}
