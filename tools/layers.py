"""Checks that each include in lib/ goes down the layers.

lib/layers.txt orders the libraries, and lib/LIBRARY/layers.txt the folders of one. A line is a
layer, lowest first, and its folders may include those of earlier lines only. `Name: A B` is a
leaf, which may include the earlier layers but of the leaves only A and B. A folder stands for all
below it that is not listed, and `.` for a library's loose files. `#` starts a comment.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator

SUFFIXES = (".c", ".cpp", ".def", ".h", ".inc", ".m", ".mm", ".S")
INCLUDE = re.compile(r'^\s*#\s*(?:include|import)\s*"([^"]+)"')
# So many files there lower the same construct for another family that a name must tell them apart.
UNIQUE_NAMES = ("Lower",)


def sources_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix in SUFFIXES)


class Stack:
    """One layers.txt. A folder without one has only loose files."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.file = root / "layers.txt"
        self.may_include: dict[str, set[str]] = {}
        self.faults: list[str] = []
        layers: set[str] = set()
        text = self.file.read_text(encoding="utf-8-sig") if self.file.exists() else "."
        for number, line in enumerate(text.splitlines(), 1):
            before, is_leaf, after = line.partition("#")[0].partition(":")
            names, needed, earlier = before.split(), after.split(), set(self.may_include)
            self.faults += [f"{self.file}:{number}: {fault}" for fault in (
                *(f"'{name}' is not on an earlier line" for name in needed if name not in earlier),
                *(f"'{name}' is listed twice" for name in names if name in earlier),
                *(f"there is no folder '{name}'" for name in names if not (root / name).is_dir()))]
            for name in names:
                self.may_include[name] = layers | set(needed) if is_leaf else earlier
            if not is_leaf:
                layers.update(names)

    def folder_of(self, file: Path) -> str | None:
        folders = [str(parent) for parent in file.relative_to(self.root).parents]
        return next((name for name in folders[:-1] or ["."] if name in self.may_include), None)

    def objection(self, file: Path, included: Path) -> str | None:
        source, target = self.folder_of(file), self.folder_of(included)
        if not source or not target or source == target or target in self.may_include[source]:
            return None
        return f"{source} may not include {target} (see {self.file})"


def includes(file: Path, folders: list[Path]) -> Iterator[tuple[int, Path]]:
    """The line and the file of each include that names something in one of the folders."""
    for number, line in enumerate(file.read_text(errors="replace").splitlines(), 1):
        if found := INCLUDE.match(line):
            # The build makes `Name.h` mean one `Name-VARIANT.h`.
            patterns = (found[1], re.sub(r"(\.\w+)$", r"-*\1", found[1]))
            paths = (path for pattern in patterns for folder in folders
                     for path in folder.glob(pattern))
            if path := next((path for path in paths if path.is_file()), None):
                yield number, path.resolve()


def shared_names(library: Path) -> Iterator[str]:
    by_name = defaultdict(list)
    for file in sources_in(library):
        by_name[file.name].append(file)
    for first, *others in by_name.values():
        yield from (f"{other}: has the same name as {first}" for other in others)


def faults(lib: Path) -> Iterator[str]:
    outer = Stack(lib)
    yield from outer.faults
    libraries = sorted(folder for folder in lib.iterdir() if folder.is_dir())
    for library in libraries:
        inner = Stack(library)
        yield from inner.faults
        for file in sources_in(library):
            if not outer.folder_of(file):
                yield f"{library}: is not listed in {outer.file}"
            if not inner.folder_of(file):
                yield f"{file.parent}: is not listed in {inner.file}"
            for number, included in includes(file, [file.parent, library, lib, *libraries]):
                stack = inner if included.is_relative_to(library) else outer
                if included.is_relative_to(lib) and (why := stack.objection(file, included)):
                    yield f"{file}:{number}: {why}"
        if library.name in UNIQUE_NAMES:
            yield from shared_names(library)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "lib"
    sys.exit("\n".join(dict.fromkeys(faults(folder.resolve()))) or 0)
