"""Writes project files for the tests, in the form that Xcode writes them.

An object is a dictionary with an `isa`. One that is inside another is written once, and named by
its identifier.
"""

import re
from pathlib import Path

PRODUCTS = {"tool": "{}", "application": "{}.app", "framework": "{}.framework",
            "library.static": "lib{}.a", "library.dynamic": "lib{}.dylib", "bundle": "{}.bundle",
            "bundle.unit-test": "{}.xctest", "bundle.ui-testing": "{}.xctest",
            "bundle.ocunit-test": "{}.octest"}


def file(path, tree="<group>", **more):
    return dict(isa="PBXFileReference", path=path, sourceTree=tree, **more)


def group(path, *children, isa="PBXGroup"):
    return dict(isa=isa, path=path, sourceTree="<group>", children=list(map(as_file, children)))


def as_file(item):
    return file(item) if isinstance(item, str) else item


def use(item, **more):
    item = as_file(item)
    return item if item["isa"] == "PBXBuildFile" else dict(isa="PBXBuildFile", fileRef=item, **more)


def public(item):
    return use(item, settings={"ATTRIBUTES": ["Public"]})


def phase(kind, *files, **more):
    return dict(isa=f"PBX{kind}BuildPhase", files=[use(each) for each in files], **more)


def configurations(settings, xcconfig):
    base = {"baseConfigurationReference": file(xcconfig)} if xcconfig else {}
    return dict(isa="XCConfigurationList", defaultConfigurationName="Release", buildConfigurations=[
        dict(isa="XCBuildConfiguration", name=name, buildSettings=settings or {}, **base)
        for name in ("Debug", "Release")])


def target(name, kind, *phases, settings=None, xcconfig=None, needs=(), product=None, **more):
    dependencies = [{"isa": "PBXTargetDependency",
                     "targetProxy" if each["isa"] == "PBXContainerItemProxy" else "target": each}
                    for each in needs]
    return dict(isa="PBXNativeTarget", id=re.sub(r"\W", "_", name), name=name,
                productType="com.apple.product-type." + kind,
                productReference=file(PRODUCTS[kind].format(product or name), "BUILT_PRODUCTS_DIR"),
                buildPhases=list(phases), dependencies=dependencies,
                buildConfigurationList=configurations(settings, xcconfig), **more)


def project(path, *targets, files=(), settings=None, xcconfig=None):
    objects, identifiers = [], {}

    def spell(value):
        if isinstance(value, list):
            return "(" + "".join(spell(item) + ", " for item in value) + ")"
        if isinstance(value, str):
            escaped = value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
            return value if re.fullmatch(r"[\w.]+", value, re.ASCII) else f'"{escaped}"'
        if "isa" not in value:
            return members(value)
        if id(value) not in identifiers:
            identifiers[id(value)] = value.get("id", f"{len(identifiers):024X}")
            name = f"{identifiers[id(value)]} /* {value['isa']} */"
            objects.append(f"\t\t{name} = {members(value)};\n")
        return identifiers[id(value)]

    def members(dictionary):
        pairs = (f"{spell(key)} = {spell(item)}; " for key, item in dictionary.items())
        return "{" + "".join(pairs) + "}"

    settings = {"GCC_OPTIMIZATION_LEVEL": "0", **(settings or {})}
    top = dict(isa="PBXProject", mainGroup=group("", *files), targets=list(targets),
               buildConfigurationList=configurations(settings, xcconfig))
    root = spell(top)
    folder = Path(path + ".xcodeproj")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "project.pbxproj").write_text(
        f"// !$*UTF8*$!\n{{\n\tobjects = {{\n{''.join(objects)}\t}};\n\trootObject = {root};\n}}\n")
