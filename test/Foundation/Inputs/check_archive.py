"""Checks that the family that archives.m wrote is laid out as Apple would."""

import plistlib
import sys

with open(sys.argv[1], "rb") as file:
    archive = plistlib.load(file, fmt=plistlib.FMT_BINARY)
objects = archive["$objects"]
assert archive["$archiver"] == "NSKeyedArchiver" and archive["$version"] == 100000
assert objects[0] == "$null"

parent = objects[archive["$top"]["root"].data]
assert objects[parent["$class"].data] == {"$classname": "Node", "$classes": ["Node", "NSObject"]}
assert objects[parent["$$name"].data]["NS.string"] == "Ann" and parent["parent"].data == 0
first, second = objects[parent["children"].data]["NS.objects"]
assert first == second and objects[first.data]["number"] == -5000000000
assert objects[first.data]["parent"] == archive["$top"]["root"]
