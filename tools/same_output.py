"""Checks that a refactoring changed no output.

Rewrites the tests' sources and the libraries with this build's rewriter and with another, against
this checkout's headers, and compares the C++, the diagnostics and the exit status.
"""

import argparse
import difflib
import itertools
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = (".m", ".mm", ".c")
MODES: tuple[list[str], ...] = ([], ["-O2", "-g"], ["-O2"], ["-g"])
SHOWN_LINES = 30
SECONDS = 600


@dataclass(frozen=True)
class Job:
    origin: Path  # The checkout's file: the source itself, or the test that holds it.
    source: Path
    flags: list[str]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def build_revision(revision: str, cache: Path) -> Path:
    commit = output_of("git", "rev-parse", "--verify", revision + "^{commit}").strip()
    rewriter, tree = cache / f"{commit}.rewriter", cache / commit
    if not rewriter.exists():
        print(f"Building the rewriter of {commit[:12]}", file=sys.stderr)
        if not tree.exists():
            output_of("git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, tree)
        output_of("git", "-C", tree, "checkout", "--quiet", "--detach", commit)
        output_of("cmake", "-S", tree, "--preset", "default", "-DOBJC_REWRITE_BUILD_TESTS=OFF",
                  "-DOBJC_REWRITE_BUILD_FOUNDATION=OFF")
        subprocess.run(["cmake", "--build", tree / "build", "--target", "objc-rewrite",
                        "--parallel", str(os.cpu_count())], check=True, stdout=sys.stderr)
        (tree / "build/bin/objc-rewrite").rename(rewriter)
        shutil.rmtree(tree)
    return rewriter


def library_jobs(build: Path) -> Iterator[Job]:
    """Each library source, with the flags that the build gives it."""
    rewriter = str(build / "bin/objc-rewrite")
    for line in output_of("ninja", "-C", build, "-t", "commands").splitlines():
        if found := re.search(rf'&& "?{re.escape(rewriter)}"? (.*) -MD -MF (.*)', line):
            source = Path(shlex.split(found[2])[1])
            yield Job(source, source, [flag for flag in shlex.split(found[1]) if flag != "-O2"])


def test_jobs(scratch: Path) -> Iterator[Job]:
    """Each source of the tests and examples, also those that a test splits from itself."""
    for name in output_of("git", "ls-files", "-z", "test", "docs/examples").split("\0"):
        test = ROOT / name
        if test.suffix not in (*SUFFIXES, ".test") or not test.exists():
            continue
        whole, *parts = re.split(rb"^(?:#|//)--- (\S+)\n", test.read_bytes(), flags=re.MULTILINE)
        sources = [] if parts else [test]
        for part, contents in zip(parts[::2], parts[1::2]):
            sources.append(scratch / name / part.decode())
            sources[-1].parent.mkdir(parents=True, exist_ok=True)
            sources[-1].write_bytes(contents)
        for source in sources:
            if source.suffix in SUFFIXES:
                own = re.search(rb"^// FLAGS:(.*)$", source.read_bytes(), re.MULTILINE)
                flags = shlex.split(own[1].decode()) if own else []
                yield Job(test, source, flags)
                if "-fobjc-arc" not in flags and re.search(rb"RUN:.*-fobjc-arc\b", whole):
                    yield Job(test, source, [*flags, "-fobjc-arc"])


def rewrite(rewriter: Path, job: Job) -> bytes:
    done = subprocess.run([rewriter, *job.flags, job.source.name, "-o", "-"], capture_output=True,
                          cwd=job.source.parent, timeout=SECONDS)
    return b"exit status %d\n" % done.returncode + done.stderr + done.stdout


def compare(theirs: Path, ours: Path, job: Job, modes: int) -> str | None:
    """Describes the first mode in which the two differ."""
    for mode in MODES[:modes]:
        moded = Job(job.origin, job.source, [*job.flags, *mode])
        old, new = (rewrite(rewriter, moded).decode(errors="backslashreplace").split("\n")
                    for rewriter in (theirs, ours))
        if old != new:
            lines = difflib.unified_diff(old, new, "theirs", "ours", lineterm="", n=1)
            title = f"{job.origin.relative_to(ROOT)}: {shlex.join([*moded.flags, job.source.name])}"
            return "\n".join([title, *itertools.islice(lines, SHOWN_LINES)])
    return None


def place(rewriter: Path, folder: Path) -> Path:
    """A rewriter finds its headers from the folder above its own, so two siblings share theirs."""
    folder.mkdir()
    return Path(shutil.copy(rewriter, folder / "objc-rewrite"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev same-output", description=__doc__)
    add = parser.add_argument
    add("revision", help="a commit, whose rewriter is built once and kept; or a rewriter's path")
    add("paths", nargs="*", type=Path, help="only the sources in these files and folders")
    add("--build", type=Path, default=ROOT / "build")
    add("--quick", action="store_true", help="only with neither and with both of -O2 and -g")
    add("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_intermixed_args()
    build = options.build.resolve()
    other = Path(options.revision)
    if not other.is_file():
        other = build_revision(options.revision, build / "same-output")

    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(options.jobs) as pool:
        scratch = Path(name)
        (scratch / "include").symlink_to(build / "include")
        theirs = place(other, scratch / "theirs")
        ours = place(build / "bin/objc-rewrite", scratch / "ours")
        wanted = [path.resolve() for path in options.paths] or [ROOT]
        jobs = [job for job in itertools.chain(test_jobs(scratch), library_jobs(build))
                if any(job.origin.is_relative_to(path) for path in wanted)]
        if not jobs:
            sys.exit("there are no sources to compare")
        modes = 2 if options.quick else len(MODES)
        differing = 0
        for report in pool.map(lambda job: compare(theirs, ours, job, modes), jobs):
            if report:
                differing += 1
                print(report, flush=True)
    libraries = sum(job.origin.is_relative_to(ROOT / "lib") for job in jobs)
    print(f"{differing} of {len(jobs)} sources differ "
          f"({libraries} are the libraries'; each is tried in {modes} modes)")
    return 1 if differing else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.SubprocessError as error:
        sys.exit(str(error))
