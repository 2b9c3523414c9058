"""The user's own changes to a site's recipe: one YAML file a site, laid over the shipped one."""

from pathlib import Path

from scout_app.markets.catalogue import shipped_recipe
from scout_app.markets.recipe import Recipe
from scout_app.model.errors import InvalidInput
from scout_app.system.datafiles import DataFile
from scout_resources import FOLDER, shipped_yaml

_STARTER = """\
# Your changes to how Scout reads {title}. Below is the recipe that came with Scout, switched off.
# To change a line, remove the "# " before it and before the heading it stands under, then edit it.
# Leave the rest as it is, so that new versions of Scout can still bring their own fixes.

"""


class RecipeFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: dict[str, str] = {}  # by site: why its file is not in use

    def path(self, site: str) -> Path:
        return self.folder / f"{site}.yaml"

    def load(self, site: str) -> Recipe:
        """A faulty file is left out whole, and named in `problems`."""
        try:
            recipe = self._overlaid(site) if self.path(site).exists() else shipped_recipe(site)
        except InvalidInput as error:
            self.problems[site] = str(error)
            return shipped_recipe(site)
        self.problems.pop(site, None)
        return recipe

    def overridden(self, site: str) -> bool:
        """Whether a sound file changes anything."""
        return self.path(site).exists() and self.load(site) != shipped_recipe(site)

    def start_override(self, site: str) -> Path:
        """The site's file, begun as a commented copy of the shipped recipe if there is none."""
        path = self.path(site)
        if not path.exists():
            shipped = (FOLDER / "sites" / f"{site}.yaml").read_text(encoding="utf-8")
            lines = "".join(f"# {line}".rstrip() + "\n" for line in shipped.splitlines())
            self.folder.mkdir(parents=True, exist_ok=True)
            path.write_text(_STARTER.format(title=shipped_recipe(site).title) + lines, encoding="utf-8")
        return path

    def _overlaid(self, site: str) -> Recipe:
        from scout_app.system.recipe_checks import faults

        file = DataFile(self.path(site))
        recipe = file.as_model(Recipe, shipped_yaml(f"sites/{site}.yaml"))
        for location, message in faults(recipe, shipped_recipe(site)):
            raise file.error(location, message)
        return recipe
