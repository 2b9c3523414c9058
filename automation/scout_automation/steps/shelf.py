"""The shipped recipes, and the lessons that complete or override them."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scout_app.model.site_pages import Purpose
from scout_app.system.datafiles import load_model
from scout_app.system.whole_files import whole_text, writing_to
from scout_automation.steps.recipe import StepRecipe
from scout_resources import FOLDER, shipped_yaml


@dataclass(frozen=True, slots=True)
class RecipeKey:
    site: str
    purpose: Purpose
    language: str  # labels differ between a site's editions


class RecipeShelf:
    def __init__(self, lessons: Path) -> None:
        self._lessons = lessons

    def load(self, key: RecipeKey) -> StepRecipe:
        """Perhaps not whole. Raises `InvalidInput`, naming the line, for a lesson that was spoilt."""
        path = self._path(key)
        if path.exists():
            return load_model(StepRecipe, path, _shipped(key))
        return StepRecipe.model_validate(_shipped(key))

    def save(self, key: RecipeKey, recipe: StepRecipe) -> None:
        """Only what differs, so that later mends to the shipped recipe still arrive."""
        from ruamel.yaml import YAML

        shipped = _as_data(StepRecipe.model_validate(_shipped(key)))
        taught = _changes(_as_data(recipe), shipped)
        if "elements" in taught:
            taught["elements"] = _changes(taught["elements"], shipped.get("elements", {}))
        path = self._path(key)
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with whole_text(path) as file:
            YAML().dump(taught, file)

    def has_lessons(self, site: str) -> bool:
        return any((self._lessons / site).glob("*.yaml"))

    def forget(self, site: str) -> None:
        if (self._lessons / site).is_dir():
            with writing_to(self._lessons / site):
                shutil.rmtree(self._lessons / site)

    def _path(self, key: RecipeKey) -> Path:
        return self._lessons / key.site / f"{key.purpose}-{key.language}.yaml"


def _shipped(key: RecipeKey) -> dict[str, Any]:
    name = f"steps/{key.site}.yaml"
    site = shipped_yaml(name) if (FOLDER / name).exists() else {}
    recipe = site.get(key.purpose, {})
    if key.language not in recipe.get("languages", [key.language]):
        recipe = {}
    return {**recipe, "elements": {**site.get("elements", {}), **recipe.get("elements", {})}}


def _as_data(recipe: StepRecipe) -> dict[str, Any]:
    return recipe.model_dump(mode="json", exclude_defaults=True)


def _changes(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old.get(name)}
