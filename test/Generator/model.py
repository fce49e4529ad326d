"""What a generated program declares, and what is allowed at a point inside it."""

import random
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Type:
    sort: str  # The grammar's name for its expressions.
    name: str
    zero: str
    digest: str = "{}"  # Turns a value into a number.
    hold: str | None = None  # Keeps a value alive to the end of the full expression.
    feature: str = "core"

    def held(self, value: str) -> str:
        return f"{self.hold}({value})" if self.hold else value


NUM = Type("num", "unsigned", "0u")
OBJ = Type("obj", "Node *", "((Node *)nil)", "tagOf({})", hold="hold")
STEP = Type("step", "Step", "idle", "holdStep({})(`calm`, nil)", "holdStep", "blocks")
BOX = Type("box", "Box", "((Box){nil, 0})", "digestBox({})", feature="arc")
VOID = Type("void", "void", "")
TOKEN = Type("token", "Token *", "nil")
WEAK = Type("weak", "__weak Token *", "nil")
PLAIN_TYPES = (
    Type("byte", "signed char", "((signed char)0)", "(unsigned)({})"),
    Type("truth", "_Bool", "((_Bool)0)", "(unsigned)({})"),
    Type("colour", "enum Colour", "((enum Colour)red)", "(unsigned)({})"),
    Type("float", "float", "0.0f", "(unsigned)(({}) * 4)"),
    Type("wide", "long double", "0.0L", "(unsigned)(({}) * 4)"),
    Type("pair", "Pair", "pairOf(0)", "digestPair({})"),
    Type("big", "struct Big", "bigOf(0)", "digestBig({})"),
)
VALUE_TYPES = (NUM, OBJ, STEP, BOX, *PLAIN_TYPES)

CXX_NAMES = ("new class this template delete operator private public virtual namespace using "
             "friend try catch throw typename mutable explicit export and or not xor std "
             "concept requires constexpr decltype noexcept char16_t").split()


@dataclass(frozen=True)
class Variable:
    spelling: str
    type: Type
    shared: bool = False  # A call could change it.
    writable: bool = True
    capturable: bool = True


@dataclass(frozen=True)
class Routine:
    kind: str  # "function", "block", "-" or "+"
    name: str
    result: Type
    parameters: tuple[Type, ...]
    throws: bool = False

    @property
    def is_method(self) -> bool:
        return self.kind in ("-", "+")

    def message(self, arguments: list[str]) -> str:
        labels = (self.name, "with", "", "and")
        return " ".join(f"{label}:{value}" for label, value in zip(labels, arguments)) or self.name


@dataclass(frozen=True)
class Property:
    name: str
    type: Type


@dataclass
class World:
    """All that is the same throughout one program."""

    random: random.Random
    features: frozenset[str]
    classes: list[str] = field(default_factory=lambda: ["Node"])
    properties: list[Property] = field(default_factory=list)
    spare_names: list[str] = field(default_factory=list)
    counter: int = 0

    @property
    def arc(self) -> bool:
        return "arc" in self.features

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def number(self) -> int:
        self.counter += 1
        return self.counter

    def name(self) -> str:
        if "c" in self.features and self.spare_names and self.chance(0.2):
            return self.spare_names.pop(self.random.randrange(len(self.spare_names)))
        return f"v{self.number()}"

    def type(self, *excluded: Type) -> Type:
        choices = (*[NUM, OBJ] * 5, STEP, STEP, *VALUE_TYPES)
        return self.random.choice([choice for choice in choices
                                   if choice.feature in self.features and choice not in excluded])

    def routine(self, kind: str, name: str) -> Routine:
        throws = "exceptions" in self.features and self.chance(0.25)
        result = VOID if throws or self.chance(0.1) else self.type()
        parameters = tuple(self.type() for _ in range(self.random.randrange(5)))
        return Routine(kind, name, result, parameters, throws)


@dataclass(frozen=True)
class Scope:
    world: World
    variables: tuple[Variable, ...] = ()
    routines: tuple[Routine, ...] = ()
    receiver: str | None = None  # "-" or "+" inside a method.
    has_super: bool = False
    result: Type | None = None  # None where `return` is not allowed.
    can_throw: bool = False
    can_rethrow: bool = False
    exits: tuple[str, ...] = ()  # Such as "break" and "goto out3".
    can_label: bool = True  # Not in text that a macro repeats.

    def declaring(self, *variables: Variable) -> "Scope":
        return replace(self, variables=self.variables + variables)

    def leaving_by(self, *exits: str) -> "Scope":
        return replace(self, exits=self.exits + exits)

    def operand(self) -> "Scope":
        """For statements inside an expression: no way out, and no change to outer locals."""
        variables = tuple(replace(v, writable=v.writable and v.shared) for v in self.variables)
        return replace(self, variables=variables, result=None, can_throw=False, can_rethrow=False,
                       exits=())

    def inside(self, routine: Routine, names: list[str]) -> "Scope":
        outer = self.operand()
        variables = (*(v for v in outer.variables if v.capturable),
                     *map(Variable, names, routine.parameters))
        return replace(outer, variables=variables, result=routine.result, can_throw=routine.throws)

    def inside_lambda(self, routine: Routine, names: list[str]) -> "Scope":
        """A lambda sees no `self`, and of the locals only its parameters and plain copies."""
        inner = self.inside(routine, names)
        variables = tuple(v for v in inner.variables if not v.shared or "global" in v.spelling)
        return replace(inner, variables=variables, receiver=None, routines=tuple(
            each for each in inner.routines if each.kind != "block"))

    def pick(self, type: Type, *, shared: bool | None = None, write: bool = False) -> Variable:
        """Prefers the innermost variables."""
        choices = [v for v in self.variables if v.type == type and shared in (None, v.shared)
                   and (v.writable or not write)]
        require(bool(choices))
        return self.world.random.choices(choices, [n * n for n in range(1, len(choices) + 1)])[0]


class Inapplicable(Exception):
    """The rule cannot be used in this scope."""


def require(condition: bool) -> None:
    if not condition:
        raise Inapplicable
