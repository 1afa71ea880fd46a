"""Keeps the process small after work that needed much memory for a moment."""

import ctypes
import sys


def give_back() -> None:
    """glibc keeps what a burst, a long record or a large list has freed, even where it cannot use it again."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
