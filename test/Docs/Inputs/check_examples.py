"""usage: check_examples.py PAGE SCRATCH COMPILER

The page's first `objc` block is a header for the others. Each later one is an example, and the
`cpp` block after it is an excerpt of its output, in which spaces do not count and `…` stands for
anything. Words after `objc` are flags, or `statements` to put the example in a function.
"""

import re
import subprocess
import sys
from pathlib import Path

FENCED = re.compile(r"^```(objc|cpp)([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FUNCTION = "void example(Person *p, NSArray<Person *> *people) {{\n{}}}\n"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def missing_part(excerpt: str, output: str) -> str | None:
    rest = "".join(output.split())
    for part in excerpt.split("…"):
        wanted = "".join(part.split())
        if wanted not in rest:
            return part
        rest = rest[rest.index(wanted) + len(wanted):]
    return None


def main(page: str, scratch: str, compiler: str) -> None:
    text = Path(page).read_text()
    header, *blocks = FENCED.finditer(text)
    source, rewritten = Path(scratch + ".m"), Path(scratch + ".cpp")
    cxxflags = output_of("objc-rewrite", "--cxxflags").split()
    failures = []
    for example, excerpt in zip(blocks[::2], blocks[1::2], strict=True):
        assert (example[1], excerpt[1]) == ("objc", "cpp")
        words = example[2].split()
        body = FUNCTION.format(example[3]) if "statements" in words else example[3]
        source.write_text(header[3] + body)
        output_of("objc-rewrite", *(word for word in words if word != "statements"), "-w", source,
                  "-o", rewritten)
        output_of(compiler, "-fsyntax-only", *cxxflags, rewritten)
        output = rewritten.read_text()
        if missing := missing_part(excerpt[3], output):
            line = text.count("\n", 0, excerpt.start()) + 1
            failures.append(f"{page}:{line}: the output lacks\n{missing}\nIt is\n{output}")
    if failures:
        sys.exit("\n".join(failures))


main(*sys.argv[1:])
