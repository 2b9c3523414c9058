"""A drop-down list of values with their titles."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from scout_ui.widgets.forms import Choice

T = TypeVar("T")


class Picker(Choice, Generic[T]):
    """Listen to `activated`, which only the user causes."""

    def __init__(
        self, name: str = "", titles: Mapping[T, str] | None = None, chosen: T | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._titles: list[tuple[T, str]] = []
        self.offer(titles or {}, chosen)

    @property
    def value(self) -> T | None:
        return self._titles[self.currentIndex()][0] if self._titles else None

    def offer(self, titles: Mapping[T, str], chosen: T | None = None) -> None:
        """Without `chosen`, what was chosen stays so if it is still there."""
        chosen = self.value if chosen is None else chosen
        if list(titles.items()) != self._titles:  # or a list that is open would close
            self._titles = list(titles.items())
            self.clear()
            self.addItems(list(titles.values()))
        self.setCurrentIndex(next((at for at, key in enumerate(titles) if key == chosen), 0))
