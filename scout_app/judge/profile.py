"""Fit profiles: what a part must be to suit the buyer's machine."""

from datetime import date
from decimal import Decimal
from typing import Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from scout_app.judge.specs.kinds import SPEC_FIELDS, Kind, SpecField, bare
from scout_app.model.fit import SpecValue
from scout_app.model.money import Money
from scout_resources import FOLDER, shipped_yaml


class _Strict(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True, defer_build=True
    )


class Requirement(_Strict):
    """What one spec must be. With `only_if_stated`, a listing that is silent on it passes."""

    one_of: tuple[SpecValue, ...] = ()
    at_least: float | None = None
    at_most: float | None = None
    only_if_stated: bool = False

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not self.one_of and self.at_least is None and self.at_most is None:
            raise ValueError("a requirement needs one_of, at_least or at_most")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("the minimum is above the maximum")
        return self

    @field_serializer("at_least", "at_most")
    def _whole_where_possible(self, limit: float | None) -> int | float | None:
        return int(limit) if limit is not None and limit == int(limit) else limit

    def accepts(self, value: SpecValue) -> bool:
        if isinstance(value, str):
            return any(bare(value) == bare(str(choice)) for choice in self.one_of)
        return (
            (not self.one_of or value in self.one_of)
            and (self.at_least is None or value >= self.at_least)
            and (self.at_most is None or value <= self.at_most)
        )

    def text(self, spec: SpecField) -> str:
        """`3200 MT/s or more`, `16 GB or 32 GB`."""
        if self.one_of:
            return " or ".join(spec.text(value) for value in self.one_of if self.accepts(value))
        limits = [spec.text(limit) for limit in (self.at_least, self.at_most) if limit is not None]
        if len(limits) == 2:
            return " to ".join(limits)
        return f"{limits[0]} or {'less' if self.at_least is None else 'more'}"


class Reference(_Strict):
    """What a variant usually cost, delivered, around one date."""

    price: Decimal = Field(gt=0, lt=10**9)
    currency: str = Field(pattern=r"^[A-Z]{3}$")
    as_of: date


class Profile(_Strict):
    name: str = Field(min_length=1, max_length=60)
    title: str = Field(min_length=1, max_length=120)
    kind: Kind
    requirements: dict[str, Requirement] = {}  # by spec name
    references: dict[str, Reference] = {}  # by variant, such as "32 GB"
    unit: Literal["GB", "TB"] | None = None  # the price is also shown per unit
    capacities_are_variants: bool = False

    @field_validator("requirements")
    @classmethod
    def _suit_the_kind(cls, given: dict[str, Requirement], info: ValidationInfo) -> dict[str, Requirement]:
        if "kind" not in info.data:
            return given
        specs = SPEC_FIELDS[info.data["kind"]]
        if unknown := [name for name in given if name not in specs]:
            raise ValueError(f"“{unknown[0]}” is not a spec of this kind of part; use {', '.join(specs)}")
        return {name: _in_own_type(specs[name], requirement) for name, requirement in given.items()}

    def reference_for(self, variant: str | None) -> tuple[Money, date] | None:
        reference = self.references.get(variant or "")
        return (Money.of(reference.price, reference.currency), reference.as_of) if reference else None


def _in_own_type(spec: SpecField, requirement: Requirement) -> Requirement:
    if not spec.is_number and (requirement.at_least, requirement.at_most) != (None, None):
        raise ValueError(f"{spec.name} is not a number, so it has no minimum or maximum")
    values = [spec.coerce(value) for value in requirement.one_of]
    if None in values:
        hint = f"; use {', '.join(spec.choices)}" if spec.choices else ""
        raise ValueError(f"{spec.name} cannot be “{requirement.one_of[values.index(None)]}”{hint}")
    typed = requirement.model_copy(update={"one_of": tuple(values)})
    if values and not any(map(typed.accepts, typed.one_of)):
        raise ValueError(f"no listed value of {spec.name} lies within its limits")
    return typed


def shipped_profiles() -> dict[str, Profile]:
    names = sorted(path.stem for path in (FOLDER / "profiles").glob("*.yaml"))
    return {name: Profile.model_validate(shipped_yaml(f"profiles/{name}.yaml")) for name in names}
