"""Compiles each source of the runtime alone, and reports the calls that go up or sideways."""

import subprocess
import sys
from pathlib import Path

compiler = sys.argv[1]
root, build, scratch = map(Path, sys.argv[2:])
runtime = root / "lib/Runtime"
lines = [line.split("#")[0].split() for line in (runtime / "layers.txt").read_text().splitlines()]
layer = {folder: number for number, line in enumerate(lines) for folder in line}
scratch.mkdir(parents=True)

defined, used, broken = {}, [], []
names = (build / "lib/Runtime/sources.txt").read_text().split()
for source in (runtime / name for name in names if name.endswith(".cpp")):
    output = scratch / "source.o"
    if subprocess.call([compiler, "-std=gnu++20", "-c", f"-I{runtime}", f"-I{root}/lib",
                        f"-I{build}/chosen", f"-I{root}/include", source, "-o", output]):
        broken.append(f"{source} does not compile alone")
        continue
    for line in subprocess.check_output(["nm", "-P", "-g", output], text=True).splitlines():
        symbol, kind = line.split()[:2]
        if kind == "U":
            used.append((source, symbol))
        elif kind in "TDBR":
            defined[symbol] = source.parent.name

upward = [f"{source} uses {symbol} of {defined[symbol]}" for source, symbol in used
          if defined.get(symbol, source.parent.name) != source.parent.name
          and layer[defined[symbol]] >= layer[source.parent.name]]
sys.exit("\n".join(broken + upward) or None)
