"""The other side of property-lists.m: `write PREFIX`, then `check PREFIX`."""

import datetime
import plistlib
import sys

SAMPLE = {
    "text": ["", "<a&b>", "中😀", "long " * 60],
    "numbers": [True, False, 1, -1, -2**63, 2**64 - 1, 0.1, 1.5, float("-inf")],
    "date": datetime.datetime(1969, 12, 31),
    "data": b"abc" * 40,
    "empty": [[], {}, b""],
    "many": list(range(0, 90000, 300)),
}

action, prefix = sys.argv[1:]
for name, form in ("xml", plistlib.FMT_XML), ("binary", plistlib.FMT_BINARY):
    if action == "write":
        with open(f"{prefix}.python.{name}", "wb") as file:
            plistlib.dump(SAMPLE, file, fmt=form)
    else:
        with open(f"{prefix}.ours.{name}", "rb") as file:
            found = plistlib.load(file, fmt=form)
        # As text, in which True is not 1.
        assert repr(sorted(found.items())) == repr(sorted(SAMPLE.items())), found
