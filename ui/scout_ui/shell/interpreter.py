"""Tuning the interpreter for a window that shares it with workers, and stays open all day."""

import builtins
import gc
import sys

_SWITCH_SECONDS = 0.0005


def import_without_features() -> None:
    """PySide reads and keeps the source of every module, to see if it asks for `__feature__`. None does."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def favour_the_window() -> None:
    """Call it once the modules are loaded."""
    # Qt calls into Python dozens of times a frame, and each call waits one interval for a busy worker.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A full collection stops every thread, so spare it the modules, which are never garbage.
    gc.freeze()
    gc.enable()


def return_free_memory() -> None:
    gc.collect()
    if sys.platform == "linux":  # glibc keeps what was freed until it is asked; musl has no such call
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
