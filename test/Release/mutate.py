"""Feeds the rewriter damaged copies of the test programs.

It must never crash or hang, and whatever it rewrites must compile. One input for each kind of
fault is kept in BUILD/mutants/.
"""

import argparse
import collections
import os
import random
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

from Harness.toolchain import CLANG, CLANG_C, GCC

TESTS = Path(__file__).resolve().parent.parent
TOKEN = re.compile(rb'@?"(?:\\.|[^"\\\n])*"|@?[A-Za-z_]\w*|\d[\w.]*|\s+|.', re.S)
TYPES = b"id int long char double BOOL Class SEL void unsigned".split()
INSERTIONS = (b"const volatile static __block __weak __strong __unsafe_unretained _Nullable "
              b"( ) [ ] { } ^ @ * & ! - , ; : ? /**/ \\\n \x00 \xff").split(b" ")
SECONDS_PER_RUN = 60
# Clang's libraries are not instrumented, and would trip over what the inline parts poison.
SANITIZER = "allow_user_poisoning=0:detect_container_overflow=0:detect_leaks=0:exitcode=99"


def mutate(text: bytes, rng: random.Random) -> bytes:
    """Makes one change. Most kinds have a fair chance of leaving the program valid."""
    lines = text.splitlines(keepends=True)
    tokens: list[bytes] = TOKEN.findall(text)
    line, other_line = rng.randrange(len(lines)), rng.randrange(len(lines))

    def pick(pattern: bytes) -> int:
        matches = [i for i, token in enumerate(tokens) if re.fullmatch(pattern, token)]
        return rng.choice(matches or [0])

    name = rb"[A-Za-z_]\w*"
    match rng.randrange(9):
        case 0:
            return b"".join(lines[:line] + lines[line + 1:])
        case 1:
            return b"".join(lines[:line] + [lines[other_line]] + lines[line:])
        case 2:
            return text[:rng.randrange(len(text))]
        case 3:
            tokens[pick(name)] = tokens[pick(name)]
        case 4:
            tokens[pick(b"|".join(TYPES))] = rng.choice(TYPES)
        case 5:
            tokens.insert(pick(rb"\s+"), b" " + rng.choice(INSERTIONS))
        case 6:
            del tokens[pick(rb"\S+")]
        case 7:
            at = pick(name + rb"|\d+")
            tokens[at] = rng.choice([b"(%s)", b"({ %s; })", b"(1 ? %s : 0)", b"^{ return %s; }()",
                                     b"(0, %s)"]) % tokens[at]
        case _:
            at = pick(rb"\S+")
            definition = b"#define MUTANT " + tokens[at] + b"\n"
            tokens[at] = b" MUTANT "
            tokens.insert(0, definition)
    return b"".join(tokens)


def run(command: list[str]) -> tuple[int, str]:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace",
                          timeout=SECONDS_PER_RUN, env=os.environ | {"ASAN_OPTIONS": SANITIZER})
    return done.returncode, done.stderr


def first_error(messages: str) -> str:
    found = re.search(r"(?:error:|SUMMARY:|Assertion) .*", messages)
    return re.sub(r"[‘'].*[’']", "…", found[0]) if found else "no message"


class Judge:
    def __init__(self, build: Path) -> None:
        self.rewriter = str(build / "bin/objc-rewrite")
        self.cxx_flags = self.printed("--cxxflags")
        self.native_flags = self.printed("--native-flags")

    def printed(self, option: str) -> list[str]:
        return shlex.split(subprocess.check_output([self.rewriter, option], text=True))

    def verdict(self, source: Path, flags: list[str], compiler: str) -> str:
        """Returns "refused", "compiled", "crashes Clang too", or a fault."""
        output = str(source.with_suffix(".cpp"))
        try:
            status, messages = run([self.rewriter, *flags, str(source), "-o", output])
        except subprocess.TimeoutExpired:
            return "fault: hang"
        if status == 1 and "internal error" not in messages:
            return "refused"
        if status != 0:
            _, native = run([CLANG_C, "-fsyntax-only", "-fno-crash-diagnostics",
                             *self.native_flags, *flags, str(source)])
            if "Stack dump" in native:
                return "crashes Clang too"
            return f"fault: crash: {first_error(messages)}"
        status, messages = run([compiler, "-fsyntax-only", "-w", "-std=gnu++20", *self.cxx_flags,
                                output])
        return f"fault: {compiler}: {first_error(messages)}" if status else "compiled"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    judge = Judge(args.build)
    kept = args.build / "mutants"
    kept.mkdir(exist_ok=True)
    programs = sorted(path for path in TESTS.rglob("*") if path.suffix in (".m", ".mm")
                      and path.with_suffix(".out").exists())
    counts: collections.Counter[str] = collections.Counter()
    deadline = time.monotonic() + args.seconds
    while time.monotonic() < deadline:
        program = rng.choice(programs)
        text = program.read_bytes()
        own_flags = re.search(rb"^// FLAGS:(.*)", text, re.M)
        flags = [f"-I{program.parent}", *shlex.split(own_flags[1].decode() if own_flags else "")]
        mutant = kept / f"current{program.suffix}"
        mutant.write_bytes(mutate(text, rng))
        verdict = judge.verdict(mutant, flags, rng.choice([GCC, CLANG]))
        counts[verdict] += 1
        if verdict.startswith("fault") and counts[verdict] == 1:
            print(mutant.rename(kept / f"{counts.total()}-{program.name}"), verdict, flush=True)

    for verdict, count in counts.most_common():
        print(f"{count:6} {verdict}")
    return any(verdict.startswith("fault") for verdict in counts)


if __name__ == "__main__":
    sys.exit(main())
