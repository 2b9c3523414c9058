"""What each model costs."""

import math
import re
from decimal import Decimal
from functools import cache

from pydantic import BaseModel

from scout_resources import shipped_yaml

_LONG_REQUEST_TOKENS = 100_000
_SNAPSHOT_DATE = re.compile(r"-\d{8}$")


class Rate(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """Dollars per million tokens, which is millionths of a dollar per token."""

    input: Decimal
    output: Decimal
    long: "Rate | None" = None
    effort: bool = False

    def microdollars(self, input_tokens: int, output_tokens: int) -> int:
        rate = self.long if self.long and input_tokens > _LONG_REQUEST_TOKENS else self
        return math.ceil(input_tokens * rate.input + output_tokens * rate.output)


def known_rate(model: str) -> Rate | None:
    return _rates().get(_SNAPSHOT_DATE.sub("", model))


def rate_of(model: str) -> Rate:
    """The dearest known for a model that is not, so that the caps err on the buyer's side."""
    rates = _rates().values()
    return known_rate(model) or Rate(input=max(r.input for r in rates), output=max(r.output for r in rates))


@cache
def _rates() -> dict[str, Rate]:
    return {model: Rate.model_validate(rate) for model, rate in shipped_yaml("claude/prices.yaml").items()}
