"""Prints the JSON of `layout` and `graph` as lines that zoo.mm prints too."""

import json
import sys
from pathlib import Path

layout, graph = (json.loads(Path(name).read_text()) for name in sys.argv[1:])
nodes = {node["id"]: node for node in graph["nodes"]}
edges = {(edge["from"], edge["kind"]): edge["to"] for edge in graph["edges"]}

for cls in layout["classes"]:
    name = cls["name"]
    print(name, "size", cls["instance_size"], cls["malloc_size"])
    for ivar in cls["ivars"]:
        print(name, "ivar", f"{ivar['class']}.{ivar['name']}", ivar["offset"])
    for kind, sign in ("class", "-"), ("metaclass", "+"):
        for part in nodes[f"{kind} {name}"]["parts"]:
            for selector in part["methods"]:
                print(name, "method", sign + selector)
    for kind in "superclass", "isa":
        print(name, kind, nodes[edges[f"metaclass {name}", kind]]["name"])

    bits = sum(slot.get("bit_width", 8 * slot["size"]) for slot in cls["ivars"] + cls["padding"])
    assert bits == 8 * cls["instance_size"], f"the ivars and padding of {name} do not add up"
