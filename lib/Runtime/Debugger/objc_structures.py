"""Draws a class's cache and method lists, and a thread's pools, for the gdb and lldb commands."""

from objc_isa import class_name, class_of, describe_class, is_metaclass, records_of
from objc_program import Program

CLASS_BUCKETS, CLASS_MASK = 16, 24
RO_METHODS, EXT_METHODS = 32, 8
BUCKET_SIZE, METHOD_SIZE, PAGE_SIZE = 16, 24, 4096
BUCKET_STATES = ("", " (stale)", " (no such method)", " (traced)")
SHOWN_AT_EACH_END = 4


def as_class(program: Program, address: int) -> int:
    """A class stands for itself, and an instance for its class."""
    cls = class_of(program, address)
    return address if is_metaclass(program, cls) else cls


def describe_cache(program: Program, address: int) -> str:
    cls = as_class(program, address)
    buckets, word = program.word(cls + CLASS_BUCKETS), program.word(cls + CLASS_MASK)
    mask, occupied = word & 0xFFFFFFFF, word >> 48
    lines = [f"cache of {describe_class(program, cls)}: occupied {occupied}, mask {mask}"]
    for index in range(mask + 1 if mask else 0):
        bucket = buckets + index * BUCKET_SIZE
        key, imp = program.word(bucket), program.word(bucket + 8)
        entry = f"{program.string(key & ~3)}{BUCKET_STATES[key & 3]}" if key else "-"
        lines.append(f"  [{index}] {entry}" + (f"  {program.symbol_at(imp)}" if imp else ""))
    return "\n".join(lines)


def method_lists(program: Program, cls: int) -> list[int]:
    ro, ext = records_of(program, cls)
    word = program.word(ext + EXT_METHODS if ext else ro + RO_METHODS)
    if not word & 1:
        return [word] if word else []
    count = program.word(word - 1) & 0xFFFFFFFF
    return [program.word(word - 1 + 8 * (index + 1)) for index in range(count)]


def describe_methods(program: Program, address: int) -> str:
    cls = as_class(program, address)
    base = program.word(records_of(program, cls)[0] + RO_METHODS)
    lines = [f"methods of {describe_class(program, cls)}, in the order of the search"]
    for methods in method_lists(program, cls):
        origin = "its own" if methods == base else "attached later"
        lines.append(f"  list at {methods:#x}, {origin}")
        for index in range(program.word(methods) >> 32):
            method = methods + 8 + index * METHOD_SIZE
            name, types = (program.string(program.word(method + at)) for at in (0, 8))
            lines.append(f"    {name}  {types}  {program.symbol_at(program.word(method + 16))}")
    return "\n".join(lines)


def describe_entries(program: Program, slots: range) -> list[str]:
    """Every boundary, and the objects near either end."""
    lines: list[str] = []
    for index, slot in enumerate(slots):
        obj = program.word(slot)
        if not obj:
            lines.append(f"  [{index}] POOL_BOUNDARY")
        elif min(index, len(slots) - 1 - index) < SHOWN_AT_EACH_END:
            lines.append(f"  [{index}] {class_name(program, class_of(program, obj))} {obj:#x}")
        elif lines[-1] != "  ...":
            lines.append("  ...")
    return lines


def describe_pool(program: Program) -> str:
    def offset(field: str) -> int:
        variable = program.symbol(f"objc_debug_autoreleasepoolpage_{field}_offset")
        return program.word(variable) & 0xFFFFFFFF

    hot = page = program.call("objc_debug_hotPoolPage")
    lines: list[str] = []
    while page and (end := program.word(page + offset("next"))):
        parent = program.word(page + offset("parent"))
        slots = range(page + offset("begin"), end, 8)
        marks = {"full": end == page + PAGE_SIZE, "hot": page == hot, "cold": not parent}
        heading = ", ".join([f"{len(slots)} entries", *(mark for mark in marks if marks[mark])])
        lines[:0] = [f"page at {page:#x}: {heading}", *describe_entries(program, slots)]
        page = parent
    return "\n".join(lines) or "this thread has no pool"
