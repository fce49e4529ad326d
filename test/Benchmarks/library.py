"""Foundation's larger jobs: beside GNUstep Base, and at ten times the size."""

import statistics
from pathlib import Path

from Benchmarks.measure import output_of, print_table, words_from

SOURCES = Path(__file__).resolve().parent / "Library"
# GNUstep takes 20 seconds to archive 1,000 records.
SIZE = 300

# `PROGRAM JOB SIZE` prints the milliseconds of one run, or fails on a wrong result.
JOBS = {
    "Dates": {
        "writeDates": "format dates",
        "readDates": "read them back",
    },
    "Storing": {
        "readXML": "read an XML property list",
        "writeXML": "write one",
        "readBinary": "read a binary property list",
        "writeBinary": "write one",
        "readArchive": "unarchive objects",
        "writeArchive": "archive them",
    },
    "Querying": {
        "readJSON": "read JSON",
        "writeJSON": "write it",
        "parse": "parse as many predicates",
        "filter": "filter objects by a predicate",
    },
}


def build(name: str, tools: Path, scratch: Path) -> tuple[Path, Path]:
    source, ours, theirs = SOURCES / f"{name}.m", scratch / name, scratch / f"{name}-gnustep"
    output_of([tools / "objc-rewrite-cc", "-O2", source, "-framework", "Foundation", "-o", ours])
    flags = [word for word in words_from("gnustep-config", "--objc-flags")
             if not word.startswith("-M")]
    output_of(["gcc", "-std=gnu11", *flags, "-O2", source,
               *words_from("gnustep-config", "--base-libs"), "-o", theirs])
    return ours, theirs


def report(tools: Path, scratch: Path, rounds: int) -> None:
    table = []
    for name, jobs in JOBS.items():
        ours, theirs = build(name, tools, scratch)
        runs = (ours, SIZE), (theirs, SIZE), (ours, 10 * SIZE)
        for job, title in jobs.items():
            samples = [[float(output_of([program, job, str(size)])) for program, size in runs]
                       for _ in range(rounds)]
            small, gnustep, large = (float(statistics.median(each)) for each in zip(*samples))
            table.append([title, f"{small:.2f}", f"{gnustep:.2f}", f"{small / gnustep:.2f}",
                          f"{large / small:.1f}"])
    print_table([f"Job, on {SIZE:,} records", "Ours, ms", "GNUstep, ms", "Ours / GNUstep",
                 "Ours at ten times the size"], table)
