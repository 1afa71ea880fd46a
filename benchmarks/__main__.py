"""Runs the sections that are named, or all of them, and prints their tables as Markdown."""

import argparse
import asyncio
import gc
import resource

from benchmarks import burst, charts, clubs, growth, imports, parts, shortcuts, stalls, throughput

SECTIONS = {
    "throughput": throughput.run,
    "shortcuts": shortcuts.run,
    "burst": burst.run,
    "memory": growth.memory,
    "history": growth.history,
    "parts": parts.run,
    "stalls": stalls.run,
    "imports": imports.run,
    "charts": charts.run,
    "clubs": clubs.run,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of: {', '.join(SECTIONS)}")
    chosen = parser.parse_args().sections or list(SECTIONS)
    if unknown := [name for name in chosen if name not in SECTIONS]:
        parser.error(f"no section {unknown[0]!r}; there are {', '.join(SECTIONS)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most_files), most_files))
    gc.set_threshold(100_000)  # The stand-in's own pauses must not be what is measured.
    for name in chosen:
        print(f"\n## {name}", flush=True)
        asyncio.run(SECTIONS[name]())


if __name__ == "__main__":
    main()
