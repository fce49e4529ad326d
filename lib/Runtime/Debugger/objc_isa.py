"""Decodes an isa from a program's memory, for the gdb and lldb commands.

It calls nothing in the program, so it works on a core file too.
"""

from objc_program import Failure, Program

CLASS_DATA, RW_RO, RO_NAME = 32, 8, 24
RW_REALIZED, RO_META = 1 << 31, 1
TAGGED = 1 << 63


def class_of(program: Program, address: int) -> int:
    if not address & TAGGED:
        return program.word(address) & program.word(program.symbol("objc_debug_isa_class_mask"))
    if address >> 60 == 0xF:
        table, slot = "objc_debug_taggedpointer_ext_classes", address >> 52 & 0xFF
    else:
        table, slot = "objc_debug_taggedpointer_classes", address >> 60
    return program.word(program.symbol(table) + 8 * slot)


def is_object(program: Program, address: int) -> bool:
    """From any object, the third isa is a root metaclass, which is its own."""
    try:
        for _ in range(3):
            if address == 0 or address % 8:
                return False
            address = class_of(program, address)
        return address != 0 and class_of(program, address) == address
    except Failure:
        return False


def records_of(program: Program, cls: int) -> tuple[int, int]:
    """The addresses of its class_ro_t and of its class_rw_ext_t, which may be 0."""
    data = program.word(cls + CLASS_DATA) & ~7
    if not program.word(data) & RW_REALIZED:
        return data, 0
    word = program.word(data + RW_RO)
    return (program.word(word - 1), word - 1) if word & 1 else (word, 0)


def is_metaclass(program: Program, cls: int) -> bool:
    return bool(program.word(records_of(program, cls)[0]) & RO_META)


def class_name(program: Program, cls: int) -> str:
    return program.string(program.word(records_of(program, cls)[0] + RO_NAME))


def describe_class(program: Program, cls: int) -> str:
    kind = "metaclass" if is_metaclass(program, cls) else "class"
    return f"{kind} {class_name(program, cls)} at {cls:#x}"


def describe_isa(program: Program, address: int) -> str:
    """The isa of the object at this address, one field to a line."""
    if address & TAGGED:
        return f"a tagged pointer has no isa: {describe_class(program, class_of(program, address))}"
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
