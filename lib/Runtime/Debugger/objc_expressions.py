"""Turns an Objective-C expression into the C++ that a debugger evaluates.

Each message is sent as it is met, and its result takes its place. All the rest stays as it is.
"""

import re

from objc_isa import class_name, class_of, is_object
from objc_program import Failure, Kind, Program

TOKEN = re.compile(r"""\s*(@?"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|@?\d[\w.]*|@?[\w$]+|->|::|\S)""")
CLOSERS = {"(": ")", "[": "]"}
C_TYPES = {
    "c": "signed char", "C": "unsigned char", "B": "bool", "s": "short", "S": "unsigned short",
    "i": "int", "I": "unsigned int", "l": "int", "L": "unsigned int", "q": "long",
    "Q": "unsigned long", "f": "float", "d": "double", "v": "void", "*": "const char *",
    **dict.fromkeys("@#:^", "void *"),
}
WORDS = {"nil": "((void *)0)", "Nil": "((void *)0)", "YES": "1", "NO": "0", "__bridge": "",
         "CFTypeRef": "const void *"}
# The results of common functions of pointers, for which a program has no debug information.
FUNCTIONS = {
    **dict.fromkeys(("class_getInstanceSize", "malloc_size", "CFGetRetainCount"), "Q"),
    **dict.fromkeys(("class_getName", "object_getClassName", "sel_getName"), "*"),
    **dict.fromkeys(("class_isMetaClass", "object_isClass"), "B"),
    **dict.fromkeys(("object_getClass", "class_getSuperclass", "objc_getClass", "objc_getMetaClass",
                     "NSStringFromClass", "NSStringFromSelector", "NSClassFromString",
                     "class_getInstanceMethod", "class_getClassMethod", "method_getImplementation",
                     "class_getMethodImplementation", "objc_getAssociatedObject"), "@"),
    "_objc_autoreleasePoolPrint": "v",
}
# What `po` shows nothing for.
NO_RESULT = "((void)0)"


def pointer(address: int) -> str:
    return f"((void *){address:#x})"


def is_name(token: str) -> bool:
    return token.strip().replace("$", "_").isidentifier()


def ends_operand(token: str) -> bool:
    return token[-1].isalnum() or token[-1] in "_$)]\"'"


def end_of_group(tokens: list[str], start: int) -> int:
    """The index of the bracket that closes the token at `start`, which may be no bracket."""
    depth = 0
    for index in range(start, len(tokens)):
        token = tokens[index].strip()
        depth += (token in CLOSERS) - (token in CLOSERS.values())
        if depth == 0:
            return index
    raise Failure(f"nothing closes the '{tokens[start].strip()}'")


def outer_tokens(tokens: list[str]) -> list[int]:
    """Where the tokens are that no bracket holds."""
    outer, index = [], 0
    while index < len(tokens):
        outer.append(index)
        index = end_of_group(tokens, index) + 1
    return outer


def selector_parts(inside: list[str]) -> list[int]:
    """Where the pieces of the selector are among a message's tokens. A subscript has none."""
    names = [at for at in outer_tokens(inside)[1:]
             if is_name(inside[at]) and ends_operand(inside[at - 1])]
    return ([at for at in names if "".join(inside[at + 1:at + 2]).strip() == ":"]
            or [at for at in names if at == len(inside) - 1])


class Translator:
    def __init__(self, program: Program) -> None:
        self.program = program

    def class_named(self, name: str) -> str | None:
        try:
            return self.as_class(self.program.symbol(f"OBJC_CLASS_$_{name}"))
        except Failure:
            return None

    def as_class(self, address: int) -> str:
        return f"((Class){address:#x})" if self.is_pointer("(Class)0") else pointer(address)

    def selector(self, name: str) -> int:
        return self.program.call("sel_registerName", f'"{name}"')

    def letters(self, receiver: int, selector: int) -> str:
        return self.program.string(self.program.call("objc_debug_typeLetters", receiver, selector))

    def send(self, receiver: str, names: list[str], arguments: list[str]) -> str:
        """Sends the first of the names that the receiver has a method for."""
        address = self.program.evaluate(receiver).bits
        if address == 0:
            return pointer(0)
        if not is_object(self.program, address):
            raise Failure(f"{address:#x} is not an object")
        for name in names:
            selector = self.selector(name)
            if letters := self.letters(address, selector):
                break
        else:
            cls = class_name(self.program, class_of(self.program, address))
            raise Failure(f"{cls} has no method {names[0]}")
        if letters == "{":  # The debugger has no type for it, but Foundation can box it.
            return self.send(pointer(address), ["valueForKey:"], [self.string_object(f'"{name}"')])
        if not all(letter in C_TYPES for letter in letters) or len(letters) != len(arguments) + 1:
            raise Failure(f"only numbers and pointers can be passed to {name}, or returned from it")

        result, *types = (C_TYPES[letter] for letter in letters)
        values = [pointer(self.program.evaluate(argument).bits) if letter == "@"
                  else f"({C_TYPES[letter]})({argument})"
                  for letter, argument in zip(letters[1:], arguments)]
        value = self.program.evaluate(
            f"(({result} (*)({', '.join(['void *', 'void *', *types])}))"
            f"{self.program.symbol('objc_msgSend'):#x})"
            f"({', '.join([pointer(address), pointer(selector), *values])})")
        if result == "void":
            return NO_RESULT
        if letters[0] == "#":
            return self.as_class(value.bits)
        return f"(({result}){value.text if letters[0] in 'fd' else hex(value.bits)})"

    def string_object(self, literal: str) -> str:
        return self.send(self.translate(["NSString"]), ["stringWithUTF8String:"], [literal])

    def number_object(self, expression: str) -> str:
        is_whole = self.program.evaluate(expression).kind is Kind.INTEGER
        name = "numberWithLong:" if is_whole else "numberWithDouble:"
        return self.send(self.translate(["NSNumber"]), [name], [expression])

    def message(self, inside: list[str], parts: list[int]) -> str:
        receiver = self.translate(inside[:parts[0]])
        if parts[0] == len(inside) - 1:
            return self.send(receiver, [inside[-1].strip()], [])
        arguments = [self.translate(inside[start + 2:end])
                     for start, end in zip(parts, [*parts[1:], len(inside)])]
        return self.send(receiver, ["".join(inside[at].strip() + ":" for at in parts)], arguments)

    def is_pointer(self, expression: str) -> bool:
        try:
            return self.program.is_pointer(expression)
        except Failure:
            return False

    def member(self, operand: str, operator: str, name: str) -> str:
        """A dot after a pointer reads a property. `object` is an owner's own field."""
        as_written = operand + operator + name
        if (operator != "." or not self.is_pointer(operand)
                or (name == "object" and self.is_pointer(as_written))):
            return as_written
        return self.send(operand, [name, f"is{name[0].upper()}{name[1:]}"], [])

    def function(self, name: str, arguments: list[str]) -> str:
        commas = sum(arguments[at].strip() == "," for at in outer_tokens(arguments))
        parameters = ", ".join(["const void *"] * (commas + 1)) if arguments else "void"
        return f"(({C_TYPES[FUNCTIONS[name]]} (*)({parameters})){self.program.symbol(name):#x})"

    def name(self, token: str, following: str) -> str:
        word = token.strip()
        if word in ("nil", "Nil") and following == ",":  # A function's parameter has its own type.
            return " 0"
        cls = self.class_named(word) if following in (".", ",", "") else None
        return cls if cls else WORDS.get(word, token)

    def assignment(self, tokens: list[str]) -> str | None:
        """`object.name = value` sends the setter."""
        words = [token.strip() for token in tokens]
        at = words.index("=") if "=" in words else 0
        if at < 3 or words[at - 2] != "." or words[at + 1:at + 2] == ["="]:
            return None
        receiver, name = self.translate(tokens[:at - 2]), words[at - 1]
        if not self.is_pointer(receiver):
            return None
        return self.send(receiver, [f"set{name[0].upper()}{name[1:]}:"],
                         [self.translate(tokens[at + 1:])])

    def translate(self, tokens: list[str]) -> str:
        # `operand` is the postfix expression in progress, and `done` all before it.
        done, operand, index = "", "", 0
        while index < len(tokens):
            token, end = tokens[index].strip(), end_of_group(tokens, index)
            inside = tokens[index + 1:end]
            following = "".join(tokens[end + 1:end + 2]).strip()
            start = None
            if token == "[" and (parts := selector_parts(inside)):
                start = self.message(inside, parts)
            elif token in CLOSERS:  # In parentheses, a class's name alone is a type.
                is_alone = len(inside) == 1 and not operand
                text = inside[0] if is_alone else self.translate(inside)
                operand += tokens[index] + text + tokens[end]
            elif token in (".", "->", "::") and is_name(following):
                end += 1
                operand = self.member(operand, token, following)
            elif token == "@selector" and following == "(":
                end = end_of_group(tokens, index + 1)
                start = pointer(self.selector("".join(map(str.strip, tokens[index + 2:end]))))
            elif token.startswith('@"'):
                start = self.string_object(token[1:])
            elif token == "@" and following == "(":
                end = end_of_group(tokens, index + 1)
                start = self.number_object(self.translate(tokens[index + 2:end]))
            elif re.fullmatch(r"@(\d[\w.]*|YES|NO)", token):
                start = self.number_object(WORDS.get(token[1:], token[1:]))
            elif token in FUNCTIONS and following == "(":
                start = self.function(token, tokens[index + 2:end_of_group(tokens, index + 1)])
            elif ends_operand(token):
                start = self.name(tokens[index], following) if is_name(token) else tokens[index]
            else:
                done, operand = done + operand + tokens[index], ""
            if start is not None:
                done, operand = done + operand, start
            index = end + 1
        return done + operand


def translate(program: Program, expression: str) -> str:
    # Each token keeps the space before it, so that `a < <b` is not joined up.
    tokens = [found[0] for found in TOKEN.finditer(expression)]
    translator = Translator(program)
    return translator.assignment(tokens) or translator.translate(tokens)
