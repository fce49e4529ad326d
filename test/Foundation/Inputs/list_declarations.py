"""Reads Clang's JSON dump of a file, and lists what its headers promise, one a line:

    -NSString length        an instance method, or with + a class method
    =NSLog -                an exported function or variable
"""

import json
import sys


def promises(declaration):
    kind, members = declaration["kind"], declaration.get("inner", [])
    if kind in ("FunctionDecl", "VarDecl"):
        # The C library's declarations carry no visibility.
        if any(member["kind"] == "VisibilityAttr" for member in members):
            yield f"={declaration['mangledName']} -"
    elif kind in ("ObjCInterfaceDecl", "ObjCCategoryDecl"):
        owner = declaration.get("interface", declaration)["name"]
        for member in members:
            if member["kind"] == "ObjCMethodDecl":
                yield f"{'-' if member['instance'] else '+'}{owner} {member['name']}"


for declaration in json.load(sys.stdin)["inner"]:
    for line in promises(declaration):
        print(line)
