"""Anthropic's service through its SDK, which is imported only once there is something to ask."""

import asyncio
import base64
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from scout_app.claude.failures import Cause, ClaudeFailed
from scout_app.claude.prices import rate_of
from scout_app.claude.prompt import Prompt
from scout_app.system.addresses import Addresses, is_loopback

if TYPE_CHECKING:
    from anthropic import AsyncAnthropic
    from anthropic.types import ModelInfo

URL_VARIABLE = "SCOUT_CLAUDE_URL"
_URL = "https://api.anthropic.com"
_TIMEOUT_SECONDS = 90
_MODELS_LISTED = 200
_NEVER_SENT = ("ConnectError", "ConnectTimeout")
_BAD_KEY = "Anthropic does not accept your key. Enter a new one in Settings, under Claude."
_NO_CREDIT = "Your Anthropic account has no credit left. Add some in Anthropic's console."


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    stop_reason: str
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True, slots=True)
class Model:
    id: str
    name: str
    retires: date | None = None


class Api:
    """Each method makes one request and never repeats it. Every failure is a `ClaudeFailed`."""

    def __init__(self, addresses: Addresses) -> None:
        self._offline = addresses.offline or addresses.practice_port is not None

    def url(self) -> str:
        """The key goes to Anthropic or stays on this computer."""
        stand_in = os.environ.get(URL_VARIABLE, "").strip()
        if stand_in and not _is_local(stand_in):
            raise ClaudeFailed(Cause.SETUP, f"{URL_VARIABLE} may only name a server on this computer.")
        if self._offline and not stand_in:
            raise ClaudeFailed(
                Cause.SETUP, "Scout does not contact Anthropic in the demo or in offline mode."
            )
        return stand_in or _URL

    async def complete(self, key: str, model: str, prompt: Prompt[Any]) -> Completion:
        async with self._client(key, model) as client:
            from anthropic import transform_schema

            output: Any = {"format": {"type": "json_schema", "schema": transform_schema(prompt.form)}}
            message = await client.messages.create(
                model=model,
                max_tokens=prompt.max_tokens,
                system=prompt.system,
                messages=[{"role": "user", "content": _content(prompt)}],
                output_config=output | ({"effort": "low"} if rate_of(model).effort else {}),
            )
            text = "".join(block.text for block in message.content if block.type == "text")
            usage = message.usage
            return Completion(
                text, message.stop_reason or "", int(usage.input_tokens), int(usage.output_tokens)
            )

    async def models(self, key: str) -> list[Model]:
        """Those that can do Scout's tasks, the newest first."""
        async with self._client(key) as client:
            listed = await client.models.list(limit=_MODELS_LISTED)
            return [
                Model(info.id, info.display_name, info.retires_at.date() if info.retires_at else None)
                for info in listed.data
                if _is_suitable(info)
            ]

    @asynccontextmanager
    async def _client(self, key: str, model: str = "") -> AsyncIterator["AsyncAnthropic"]:
        if not key.isascii():
            raise ClaudeFailed(Cause.SETUP, _BAD_KEY)
        client = await asyncio.to_thread(_new_client, key, self.url())
        import anthropic

        from scout_app.system.reply_limit import ReplyTooLarge

        try:
            async with client, asyncio.timeout(_TIMEOUT_SECONDS):
                yield client
        except anthropic.APIStatusError as error:
            raise _refusal(error.status_code, _explanation(error.body, key), model) from None
        except (anthropic.APIConnectionError, TimeoutError, ReplyTooLarge) as error:
            if isinstance(cause := error.__cause__ or error, ReplyTooLarge):
                raise ClaudeFailed(Cause.OUTAGE, str(cause), maybe_billed=True) from None
            sent = type(error.__cause__).__name__ not in _NEVER_SENT
            raise ClaudeFailed(Cause.OUTAGE, "Anthropic could not be reached.", maybe_billed=sent) from None
        except (anthropic.AnthropicError, AttributeError, TypeError, ValueError) as error:
            # The SDK does not validate a reply, so a hotel's login page fails only when it is used.
            problem = "The reply did not come in Anthropic's format."
            raise ClaudeFailed(Cause.OUTAGE, problem, maybe_billed=True) from error


def _new_client(key: str, url: str) -> "AsyncAnthropic":
    """Blocks: the import takes seconds. The SDK's own retries would spend without a reservation."""
    import anthropic
    import httpx2  # the SDK's own fork of httpx

    from scout_app.system.reply_limit import ACCEPTED_PACKING, LimitedStream

    class Limited(LimitedStream, httpx2.AsyncByteStream):
        pass

    async def limit_reply(response: httpx2.Response) -> None:
        response.stream = Limited(response)

    http = anthropic.DefaultAsyncHttpxClient(
        follow_redirects=False, trust_env=url == _URL, event_hooks={"response": [limit_reply]}
    )
    return anthropic.AsyncAnthropic(
        api_key=key,
        base_url=url,
        max_retries=0,
        timeout=_TIMEOUT_SECONDS,
        http_client=http,
        default_headers=ACCEPTED_PACKING,
    )


def _is_local(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False


def _content(prompt: Prompt[Any]) -> list[Any]:
    blocks: list[Any] = []
    for number, photo in enumerate(prompt.photos, 1):
        source = {"type": "base64", "media_type": "image/jpeg", "data": base64.b64encode(photo).decode()}
        blocks += [{"type": "text", "text": f"Photo {number}"}, {"type": "image", "source": source}]
    return [*blocks, {"type": "text", "text": prompt.material}]


def _is_suitable(info: "ModelInfo") -> bool:
    can = info.capabilities
    able = can is None or (can.image_input.supported and can.structured_outputs.supported)
    return able and info.lifecycle != "retired"


def _explanation(body: object, key: str) -> str:
    """It is shown and stored, so without the key, which a gateway may quote."""
    error = body.get("error") if isinstance(body, dict) else None
    said = str(error.get("message", "")) if isinstance(error, dict) else ""
    return " ".join(said.replace(key, "[your key]").split())[:200]


def _refusal(status: int, explanation: str, model: str) -> ClaudeFailed:
    if status == 401:
        return ClaudeFailed(Cause.SETUP, _BAD_KEY)
    if status == 402 or "credit balance" in explanation:
        return ClaudeFailed(Cause.SETUP, _NO_CREDIT)
    if status == 403:
        return ClaudeFailed(
            Cause.SETUP, f"Anthropic does not allow this with your key. {explanation}".strip()
        )
    if status == 404 and model:
        gone = f"The model “{model}” is retired or unknown. Pick another in Settings, under Claude."
        return ClaudeFailed(Cause.SETUP, gone)
    if status in (400, 413, 422):
        return ClaudeFailed(Cause.ANSWER, f"Anthropic turned the request down. {explanation}".strip())
    if status == 429:
        return ClaudeFailed(Cause.OUTAGE, "Anthropic is limiting how often your key may ask.")
    return ClaudeFailed(Cause.OUTAGE, f"Anthropic is overloaded or out of order (status {status}).")
