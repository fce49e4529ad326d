"""Runs the commands of a page's `console` blocks here, and checks what the page shows of them.

In what is shown, `…` stands for any text within a line, or alone for any lines. The amount of
space between words does not count.
"""

import re
import subprocess
import sys
from pathlib import Path


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def pattern(shown):
    return "".join(r"(?:.*\n)*?" if line == "…"
                   else ".*".join(map(re.escape, line.split("…"))) + "\n"
                   for line in squeezed(shown))


steps = [step for block in re.findall(r"^```console\n(.*?)^```", Path(sys.argv[1]).read_text(),
                                      re.MULTILINE | re.DOTALL)
         for step in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)]
failures = 0
for command, shown in steps:
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    printed = "".join(line + "\n" for line in squeezed(done.stdout))
    if done.returncode or not re.fullmatch(pattern(shown), printed):
        failures += 1
        print(f"$ {command}\nexit status {done.returncode}; the page shows\n{shown}"
              f"and the command prints\n{done.stdout}")
sys.exit(failures > 0 or not steps)
