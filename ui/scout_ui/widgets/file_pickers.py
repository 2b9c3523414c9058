"""Asking for a file to open or to write. None: the buyer thought better of it."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QSplitter, QToolButton, QWidget

from scout_ui.theme.icons import icon
from scout_ui.widgets.dialogs import accepted

_ICONS = {
    "backButton": "mdi6.arrow-left",
    "forwardButton": "mdi6.arrow-right",
    "toParentButton": "mdi6.arrow-up",
    "newFolderButton": "mdi6.folder-plus-outline",
    "listModeButton": "mdi6.view-grid-outline",
    "detailModeButton": "mdi6.format-list-bulleted",
}
_SIZE, _PLACES_AND_FILES = (780, 480), (170, 590)
_NAMES = {"lookInCombo": "Folder", "fileNameEdit": "File name", "fileTypeCombo": "Kind of file"}


async def files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    picker = _picker(parent, title, _documents(), f"{kinds};;All files (*)")
    picker.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return [Path(name) for name in picker.selectedFiles()] if await accepted(picker) else []


async def file_to_open(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    picker = _picker(parent, title, folder or _documents(), f"{kinds};;All files (*)")
    picker.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(picker.selectedFiles()[0]) if await accepted(picker) else None


async def file_to_write(parent: QWidget, title: str, stem: str, endings: Mapping[str, str]) -> Path | None:
    """`endings` holds each kind's name and its ending, such as `{"Spreadsheet": "csv"}`."""
    kinds = {f"{name} (*.{ending})": ending for name, ending in endings.items()}
    picker = _picker(parent, title, _documents() / stem, ";;".join(kinds))
    picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    picker.setDefaultSuffix(next(iter(kinds.values())))
    picker.filterSelected.connect(lambda kind: picker.setDefaultSuffix(kinds[kind]))
    return Path(picker.selectedFiles()[0]) if await accepted(picker) else None


def _picker(parent: QWidget, title: str, start: Path, kinds: str) -> QFileDialog:
    """Where the system lends no picker, Qt draws its own, with black arrows and unnamed fields."""
    picker = QFileDialog(parent, title, str(start), kinds)
    for button in picker.findChildren(QToolButton):
        if button.objectName() in _ICONS:
            button.setIcon(icon(_ICONS[button.objectName()]))
    for name, spoken in _NAMES.items():
        if field := picker.findChild(QWidget, name):
            field.setAccessibleName(spoken)
    if splitter := picker.findChild(QSplitter):
        splitter.setSizes(_PLACES_AND_FILES)
        picker.resize(*_SIZE)
    return picker


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
