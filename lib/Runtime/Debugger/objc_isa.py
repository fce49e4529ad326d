"""Decodes an isa from a program's memory, for the gdb and lldb commands.

It calls nothing in the program, so it works on a core file too.
"""

from typing import Protocol

CLASS_DATA, RW_RO, RO_NAME = 32, 8, 24
RW_REALIZED, RO_META = 1 << 31, 1
TAGGED = 1 << 63


class Program(Protocol):
    def word(self, address: int) -> int: ...

    def string(self, address: int) -> str: ...

    def symbol(self, name: str) -> int: ...


def describe_class(program: Program, cls: int) -> str:
    record = program.word(cls + CLASS_DATA) & ~7
    if program.word(record) & RW_REALIZED:
        record = program.word(record + RW_RO)
        if record & 1:  # a class_rw_ext_t, which starts with it
            record = program.word(record - 1)
    kind = "metaclass" if program.word(record) & RO_META else "class"
    return f"{kind} {program.string(program.word(record + RO_NAME))} at {cls:#x}"


def describe_isa(program: Program, address: int) -> str:
    """The isa of the object at this address, one field to a line."""
    if address == 0:
        return "nil has no isa"
    if address & TAGGED:
        tag, payload = divmod(address % TAGGED >> 3, 1 << 57)
        return f"a tagged pointer has no isa: tag {tag}, payload {payload:#x}"
    isa = program.word(address)
    mask = program.word(program.symbol("objc_debug_isa_class_mask"))
    lines = [f"isa = {isa:#018x}: {describe_class(program, isa & mask)}"]
    if not isa & 1:
        return lines[0] + " (a raw isa)"
    for field in program.string(program.symbol("objc_debug_isa_fields")).split():
        name, width = field.split(":")
        isa, value = divmod(isa, 1 << int(width))
        is_pattern = name.startswith(("shiftcls", "magic"))
        lines.append(f"  {name:17} = {hex(value) if is_pattern else value}")
    return "\n".join(lines)
