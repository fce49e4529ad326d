"""Generates programs of several images, and checks when each +load runs and each object dies.

A family of programs has the same sources: units, each with a class that may inherit from an
earlier unit's and may extend one by a category. Its objects are compiled once, natively and through
the rewriter, with and without ARC. Each seed then chooses which object stands for a unit, whether
the unit is in the executable, an archive, a shared library or a plug-in, the linker, and the order
of the link line. What must happen follows from the rules, not from another run.
"""

import argparse
import os
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Iterator

from Harness.outcome import execute
from Harness.toolchain import CLANG, GCC, BuildError, Toolchain, Way, call

UNITS = 5
FAMILY = 50
LINKERS = ("bfd", "lld", "gold", "mold")

HEADER = """#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#if __has_feature(objc_arc)
#define AUTORELEASED(object) (object)
#define RETAINED(object) (object)
#define RELEASE(object) (object = nil)
#define END_DEALLOC
#else
#define AUTORELEASED(object) [object autorelease]
#define RETAINED(object) [object retain]
#define RELEASE(object) [object release]
#define END_DEALLOC [super dealloc]
#endif
"""
INTERFACE = """@interface Unit{n} : {base}
+ (id)make{n};
- (void)use{n};
@end
"""
UNIT = """#import "units.h"
static void look(const char *event) {{
  printf("%s {n} sees", event);
  for (char name[] = "Unit0"; name[4] < '0' + {units}; ++name[4])
    if (objc_getClass(name))
      printf(" %c", name[4]);
  puts("");
}}
@implementation Unit{n}
+ (void)load {{ look("load"); }}
+ (id)make{n} {{ return AUTORELEASED([[Unit{n} alloc] init]); }}
- (void)use{n} {{ puts("use {n}"); }}
- (void)dealloc {{
  if (object_getClass(self) == [Unit{n} class])
    puts("die {n}");
  END_DEALLOC;
}}
+ (void)run {{
  Unit{base} *kept;
  @autoreleasepool {{
    __unsafe_unretained id dropped = [Unit{n} make{n}];
    (void)dropped;
    kept = RETAINED([Unit{base} make{base}]);
  }}
  puts("drained");
  [kept use{base}];
  RELEASE(kept);
}}
@end
@implementation Unit{extended} (From{n})
+ (void)load {{ look("category"); }}
- (void)from{n} {{}}
@end
__attribute__((constructor{priority})) static void construct(void) {{
  look([Unit{extended} instancesRespondToSelector:@selector(from{n})] ? "constructor" : "early");
}}
"""
MAIN = """#import "units.h"
#include <dlfcn.h>
@interface NSObject (Unit)
+ (void)run;
@end
int main(void) {{
  puts("main");
  char name[] = "Unit0", path[] = "./plugin0.so";
  for (; name[4] < '0' + {units}; ++name[4], ++path[8]) {{
    if (!objc_getClass(name) && !dlopen(path, RTLD_NOW | RTLD_GLOBAL))
      puts(dlerror());
    printf("run %c\\n", name[4]);
    @autoreleasepool {{ [objc_getClass(name) run]; }}
    puts("ran");
  }}
}}
"""


@dataclass(frozen=True)
class Unit:
    number: int
    superclass: int | None
    extended: int  # The class that its category is on.
    priority: str

    @property
    def base(self) -> int:
        """The class of the object that it keeps."""
        return self.number if self.superclass is None else self.superclass


class Family:
    """Sources, and the objects that have been compiled from them."""

    def __init__(self, number: int, toolchain: Toolchain, folder: Path) -> None:
        choose = random.Random(f"family {number}")
        self.toolchain, self.folder = toolchain, folder
        self.units = [Unit(n, choose.choice([None, *range(n)]), choose.randint(0, n),
                           choose.choice(["", "(101)", "(65000)"])) for n in range(UNITS)]
        # Two builds of each unit: one native and one rewritten, one with ARC and one without.
        self.builds: list[list[tuple[Way, str]]] = []
        for _ in self.units:
            ways = [Way(CLANG, choose.choice(["-O0", "-O2"])),
                    Way(choose.choice([CLANG, GCC]), choose.choice(["-O0", "-O2"]), "gnu++17")]
            self.builds.append(list(zip(ways, choose.sample(["-fobjc-arc", "-fno-objc-arc"], 2))))
        folder.mkdir()
        (folder / "units.h").write_text(HEADER + "".join(
            INTERFACE.format(n=unit.number, base="NSObject" if unit.superclass is None
                             else f"Unit{unit.superclass}") for unit in self.units))
        (folder / "main.m").write_text(MAIN.format(units=UNITS))
        for unit in self.units:
            (folder / f"unit{unit.number}.m").write_text(UNIT.format(
                n=unit.number, units=UNITS, base=unit.base, extended=unit.extended,
                priority=unit.priority))

    def object_of(self, name: str, way: Way, ownership: str) -> Path:
        target = self.folder / f"{name}.{way}.o"
        if not target.exists():
            self.toolchain.compile(way, self.folder / f"{name}.m", target,
                                   [ownership, *(["-fPIC"] if way.is_native else [])], ["-fPIC"])
        return target


def choose_places(choose: random.Random) -> list[str]:
    """A unit uses only earlier ones, so libraries come first, and plug-ins last."""
    rank = {"shared": 0, "object": 1, "archive": 1, "plugin": 2}
    return sorted(choose.choices(list(rank), k=UNITS), key=rank.__getitem__)


def link(family: Family, places: list[str], choose: random.Random, folder: Path) -> Path:
    driver = [str(family.toolchain.build / "bin/objc-rewrite-cc"), "-Wl,--fatal-warnings",
              f"-fuse-ld={choose.choice(LINKERS)}", choose.choice(["-L.", "-Wl,-L,."]),
              "-Wl,-rpath,$ORIGIN",
              *(flag for flag in ("-Wl,--as-needed", "-Wl,--gc-sections") if choose.random() < 0.5)]
    inputs = [str(family.object_of("main", Way(CLANG, "-O0"), "-fno-objc-arc"))]
    shared: list[str] = []
    for unit, place in zip(family.units, places):
        n = unit.number
        file = str(family.object_of(f"unit{n}", *choose.choice(family.builds[n])))
        if place == "object":
            inputs.append(file)
        elif place == "archive":
            call("archiving", ["ar", "rcs", f"libunit{n}.a", file], folder)
            inputs.append(choose.choice([f"-lunit{n}", f"-Wl,-lunit{n}", f"-Wl,libunit{n}.a"]))
        elif place == "shared":
            needed = [name for name in shared if int(name[-1]) in (unit.superclass, unit.extended)]
            call("linking", [*driver, "-shared", file, *needed, "-o", f"libunit{n}.so"], folder)
            shared.append(f"-lunit{n}")
        else:
            call("linking", [*driver, "-bundle", file, "-o", f"plugin{n}.so"], folder)
    inputs += shared
    choose.shuffle(inputs)
    call("linking", [*driver, "-ObjC", *inputs, "-o", "program"], folder)
    return folder / "program"


def broken_rules(units: list[Unit], places: list[str], lines: list[str]) -> Iterator[str]:
    at_launch = [unit.number for unit, place in zip(units, places) if place != "plugin"]
    position: dict[tuple[str, int], int] = {}
    for unit in units:
        n = unit.number
        visible = " ".join(map(str, at_launch if n in at_launch else range(n + 1)))
        for event in ("load", "category", "constructor"):
            line = f"{event} {n} sees {visible}"
            if lines.count(line) != 1:
                yield f"'{line}' is not printed once"
                return
            position[event, n] = lines.index(line)
            if (position[event, n] < lines.index("main")) != (n in at_launch):
                yield f"'{line}' is on the wrong side of main"

    in_program = [n for n in at_launch if places[n] != "shared"]
    for unit in units:
        n = unit.number
        orders = [(("load", unit.base), ("load", n)), (("load", unit.extended), ("category", n))]
        for other in in_program if n in in_program else [n]:
            orders += [(("load", other), ("category", n)),
                       (("category", other), ("constructor", n))]
        orders += [(("constructor", used), ("load", n)) for used in range(n)
                   if places[used] == "shared"
                   and (places[n] != "shared" or used in (unit.superclass, unit.extended))]
        yield from (f"{first} comes after {second}" for first, second in orders
                    if position[first] > position[second])

        # The dropped object dies by the drain, and the kept one only after its use.
        start = lines.index(f"run {n}") + 1
        if lines[start:lines.index("ran", start)] != [
                f"die {n}", "drained", f"use {unit.base}", f"die {unit.base}"]:
            yield f"the objects of run {n} die at the wrong times"


def check(seed: int, family: Family) -> str | None:
    choose = random.Random(seed)
    folder = family.folder / str(seed)
    folder.mkdir()
    places = choose_places(choose)
    try:
        outcome = execute(link(family, places, choose, folder), 60)
    except BuildError as error:
        return f"seed {seed}: {error}"
    printed = (outcome.stdout + outcome.stderr).decode(errors="replace")
    faults = ([outcome.ending] if outcome.status != 0
              else list(broken_rules(family.units, places, printed.splitlines())))
    return f"seed {seed} ({' '.join(places)}): {'; '.join(faults)}\n{printed}" if faults else None


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev images", description=__doc__)
    add = parser.add_argument
    add("--build", type=Path, required=True)
    add("--seed", type=int, default=0, help="the first seed")
    add("--count", type=int, default=500)
    add("-j", "--jobs", type=int, default=os.cpu_count())
    add("--keep", type=Path, help="a new folder in which to leave the sources and programs")
    options = parser.parse_args()
    toolchain = Toolchain(options.build)
    seeds = range(options.seed, options.seed + options.count)

    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(options.jobs) as pool:
        scratch = (options.keep or Path(name)).resolve()
        scratch.mkdir(exist_ok=True)

        def check_family(number: int, members: list[int]) -> list[str]:
            family = Family(number, toolchain, scratch / f"family{number}")
            return [fault for seed in members if (fault := check(seed, family))]

        results = [pool.submit(check_family, number, list(members))
                   for number, members in groupby(seeds, lambda seed: seed // FAMILY)]
        faults = [fault for result in results for fault in result.result()]
    print(*faults, f"{len(seeds) - len(faults)} of {len(seeds)} programs pass", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
