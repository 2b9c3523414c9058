"""Makes docs/images/dark.png and light.png: the real window on a fresh demo. Needs no display.

.venv/bin/python docs/screenshots.py
"""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from qasync import QEventLoop

from scout_app.cli.demo import fill_demo
from scout_app.cli.wiring import Options
from scout_app.hunt.scout import Scout
from scout_ui.shell.desk import Desk
from scout_ui.shell.process import start_qt
from scout_ui.shell.window import USUAL, MainWindow
from scout_ui.theme.theme import Theme

IMAGES = Path(__file__).parent / "images"
_QUIET_SECONDS = 3


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110 - widgets set no events
            await asyncio.sleep(0.1)


async def photos_painted(desk: Desk) -> None:
    """Photos are asked for as they are painted, so wait until a while has brought no more."""
    arrived = [""]
    link = desk.window.services.photos.ready.connect(lambda url: arrived.append(url))
    while arrived:
        arrived.clear()
        await asyncio.sleep(_QUIET_SECONDS)
    desk.disconnect(link)


async def shoot(scout: Scout, theme: Theme) -> None:
    desk = Desk(scout, MainWindow(theme, demo=True))
    window, view = desk.window, desk.window.deals.view
    try:
        await desk.engine.run(fill_demo(scout))
        window.resize(*USUAL)
        window.go((await desk.engine.call(scout.watches.all))[0].id)
        desk.open()
        await until(lambda: view.grid.deals)
        view.select(view.grid.deals[0].offer.id)
        for mode in ("dark", "light"):
            await desk.engine.call(scout.preferences.change, {"theme": mode})
            await until(lambda mode=mode: theme.mode == mode)
            await photos_painted(desk)
            window.grab().save(str(IMAGES / f"{mode}.png"))
            shrink(IMAGES / f"{mode}.png")
    finally:
        await desk.close()


def shrink(path: Path) -> None:
    """Rounds each colour to seven bits, which the eye misses and which keeps the file small."""
    with Image.open(path) as image:
        rounded = image.convert("RGB").point(lambda value: value | 1)
    rounded.save(path, optimize=True)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    IMAGES.mkdir(exist_ok=True)
    app = start_qt()
    with (
        TemporaryDirectory() as folder,
        Options(Path(folder), demo=True).opened("screenshots") as scout,
        QEventLoop(app) as loop,
    ):
        loop.run_until_complete(shoot(scout, Theme(app)))


if __name__ == "__main__":
    main()
