"""Csmith's C programs, taken as Objective-C."""

import tempfile
from pathlib import Path

from Generator.fragment import Fragment
from Harness.toolchain import call

FLAGS = "// FLAGS: -w -I/usr/include/csmith\n"


def generate(seed: int) -> Fragment:
    """The program is one fragment: with any part cut out it might not be well-defined."""
    with tempfile.TemporaryDirectory() as folder:  # Csmith leaves a platform.info behind.
        text = call("csmith", ["csmith", "--seed", str(seed)], Path(folder))
    return Fragment("program", [Fragment("item", [FLAGS, text])])
