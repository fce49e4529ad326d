"""Prints `SOURCE: WORD|WORD|...` for each compile command of the last build."""

import json
import os

with open("build/objc-build/compile_commands.json") as database:
    for entry in json.load(database):
        line = "|".join(entry["arguments"][1:]).replace(os.getcwd() + "/", "")
        print(f"{os.path.basename(entry['file'])}: |{line}|")
