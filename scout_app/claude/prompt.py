"""One request to Claude, and the closed form that its answer must have."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from scout_app.claude.failures import Cause, ClaudeFailed
from scout_app.claude.photos import MOST_TOKENS_A_PHOTO
from scout_resources import shipped_yaml

_FRAMING_TOKENS = 1000  # what the service adds of its own


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


F = TypeVar("F", bound=Form)


@dataclass(frozen=True, slots=True)
class Prompt(Generic[F]):
    form: type[F]
    system: str
    material: str
    max_tokens: int
    photos: tuple[bytes, ...] = ()  # JPEG

    @property
    def most_input_tokens(self) -> int:
        """No token is shorter than a byte."""
        return len(self._text()) + len(self.photos) * MOST_TOKENS_A_PHOTO + _FRAMING_TOKENS

    def key(self, model: str) -> str:
        return hashlib.sha256(b"\0".join((model.encode(), self._text(), *self.photos))).hexdigest()

    def read(self, answer: str) -> F:
        """Exactly one object of the form, bare or in a code fence."""
        text = answer.strip()
        if text.startswith("```") and text.endswith("```"):
            text = text[3:-3].removeprefix("json")
        try:
            return self.form.model_validate_json(text)
        except ValidationError:
            raise ClaudeFailed(Cause.ANSWER, "Its answer could not be understood.") from None

    def _text(self) -> bytes:
        return "\0".join((self.system, self.material, json.dumps(self.form.model_json_schema()))).encode()


def prompt_for(
    task: str,
    form: type[F],
    material: Mapping[str, object],
    *,
    from_buyer: Mapping[str, object] | None = None,
    photos: tuple[bytes, ...] = (),
) -> Prompt[F]:
    """Only Scout and the buyer speak in the instructions. As JSON, `material` cannot pose as them."""
    prompts = shipped_yaml("claude/prompts.yaml")
    parts = (
        prompts[task]["instructions"],
        _as_json(from_buyer) if from_buyer else "",
        prompts["untrusted"] if prompts[task].get("untrusted") else "",
    )
    system = "\n\n".join(filter(None, parts))
    return Prompt(form, system, _as_json(material), prompts[task]["max_tokens"], photos)


def _as_json(data: Mapping[str, object]) -> str:
    # Half an emoji, which a site's cut may leave, cannot be sent.
    return json.dumps(data, ensure_ascii=False).encode(errors="replace").decode()
