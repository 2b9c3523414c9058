"""The shipped fit profiles together with the user's own, one YAML file each."""

import re
from functools import cached_property, lru_cache
from pathlib import Path

from ruamel.yaml import YAML

from scout_app.judge.profile import Profile, shipped_profiles
from scout_app.model.errors import InvalidInput, ScoutError
from scout_app.system.datafiles import DataFile, read_text
from scout_app.system.whole_files import whole_text, writing_to

_SAFE_NAME = re.compile(r"[^\W_](?:[\w -]*[^\W_])?")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)
_MAX_NAME_BYTES = 200


class ProfileFiles:
    """A file of a shipped profile's name replaces it. Names are the same in any letter case."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.problems: dict[str, str] = {}  # profile name → what is wrong with its file, as of the last read

    def all(self) -> dict[str, Profile]:
        """A shipped profile stands in for a bad file of its name."""
        profiles = dict(self._shipped)
        problems = {}
        for path in self._files():
            name = self._shipped_name(path.stem) or path.stem
            try:
                profiles[name] = _load(path, name, read_text(path))
            except InvalidInput as error:
                problems[name] = str(error)
        self.problems = problems
        return profiles

    def get(self, name: str) -> Profile:
        profiles = self.all()
        if found := next((profile for known, profile in profiles.items() if _same(known, name)), None):
            return found
        if problem := next((problem for known, problem in self.problems.items() if _same(known, name)), None):
            raise InvalidInput(f"The profile “{name}” cannot be used. {problem}")
        raise InvalidInput(f"There is no profile “{name}”. The profiles are: {', '.join(profiles)}.")

    def save(self, profile: Profile) -> None:
        _check_name(profile.name)
        path = self._file_of(profile.name) or self._folder / f"{profile.name}.yaml"
        with writing_to(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        yaml = YAML()
        yaml.default_flow_style = None
        fields = profile.model_dump(mode="json", exclude_defaults=True, exclude_none=True, exclude={"name"})
        with whole_text(path) as file:
            yaml.dump(fields, file)

    def delete(self, name: str) -> None:
        """Removes the user's file, which brings back a shipped profile as it was."""
        path = self._file_of(name)
        if path is None:
            self.get(name)
            return
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise ScoutError(f"{path} could not be deleted: {error.strerror}.") from None

    def is_shipped(self, name: str) -> bool:
        return self._shipped_name(name) is not None

    def is_edited(self, name: str) -> bool:
        """Whether a file of the user's replaces the shipped profile of this name."""
        return self.is_shipped(name) and self._file_of(name) is not None

    @cached_property
    def _shipped(self) -> dict[str, Profile]:
        return shipped_profiles()

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob("*.yaml"))

    def _file_of(self, name: str) -> Path | None:
        return next((path for path in self._files() if _same(path.stem, name)), None)

    def _shipped_name(self, name: str) -> str | None:
        return next((shipped for shipped in self._shipped if _same(shipped, name)), None)


def _same(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()


@lru_cache(maxsize=64)  # every ranking asks for its profile, and YAML is slow to parse
def _load(path: Path, name: str, text: str) -> Profile:
    """The file's name is the profile's, so that a copied file is a new profile."""
    file = DataFile(path, text)
    file.data["name"] = name
    return file.as_model(Profile, {"title": name})


def _check_name(name: str) -> None:
    if not _SAFE_NAME.fullmatch(name) or len(name.encode()) > _MAX_NAME_BYTES:
        raise InvalidInput("A profile's name may hold letters and digits, with spaces, - and _ between them.")
    if _WINDOWS_DEVICE.fullmatch(name):
        raise InvalidInput(f"Windows reserves the name “{name}”. Choose another.")
