"""Scout-Setup-<version>.exe."""

import os
import sys
from pathlib import Path

from project import COPYRIGHT, HERE, ICONS, VERSION, call, tool
from wine import STAND_INS

_MOST_BYTES = 150_000_000


def require_tools() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return tool("makensis", "Install NSIS 3.", usual)


def pack(frozen: Path, staged: Path, out: Path, *, quick: bool) -> list[Path]:
    files = [file for file in (frozen / "Scout").rglob("*") if file.is_file()]
    if strays := [file for file in files if file.name.lower() in STAND_INS]:
        sys.exit(f"{strays[0]} must not be shipped: it would hide Windows' own.")
    secrets = (frozen / "secret-names.txt").read_text(encoding="utf-8").split()
    forget = staged / "secrets.nsh"
    forget.write_text("".join(f'!insertmacro Forget "{name}@Scout"\n' for name in secrets), encoding="utf-8")
    installer = out / f"Scout-Setup-{VERSION}.exe"
    settings = {
        "VERSION": VERSION,
        "COPYRIGHT": COPYRIGHT,
        "EVERYTHING": frozen / "Scout" / "*",
        "KILOBYTES": sum(file.stat().st_size for file in files) // 1024,
        "ICON": ICONS / "scout.ico",
        "SECRETS": forget,
        "OUT": installer,
        "COMPRESSOR": "zlib" if quick else "lzma",
        # NSIS for Windows has 32-bit stubs only, and a 64-bit Wine runs none of those.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    call(require_tools(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "windows" / "scout.nsi")
    if not quick and installer.stat().st_size >= _MOST_BYTES:
        sys.exit(f"{installer} has grown past {_MOST_BYTES // 10**6} MB.")
    return [installer]
