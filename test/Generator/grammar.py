"""Weighted rules, and their expansion into fragments.

A rule gives a template. In it, `sort` is a hole for a fragment of that sort, `sort@name` is one
in the scope of that name, and $a is a fresh identifier. Beside the types' own, the sorts are:

  stmt, stmts  one statement, or several
  cond         a condition
  calm         a number that has no effect, and that no call can change
  loose        an object that nothing keeps alive, so it must be stored or inspected at once
  site         a constant that tells one place in the trace from another

Any operand may have effects. C leaves their order open, but the rewriter promises Clang's.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Callable

from Generator.fragment import Fragment
from Generator.model import OBJ, VALUE_TYPES, Inapplicable, Scope, Type

Template = str | tuple[str, dict[str, Scope]]
Maker = Callable[[Scope], Template]
TypedMaker = Callable[[Scope, Type], Template]

HOLE = re.compile(r"`(\w+)(?:@(\w+))?`")
SIMPLEST = {"item": "", "stmt": "", "cond": "1", "calm": "1u", "loose": OBJ.zero,
            **{type.sort: type.zero for type in VALUE_TYPES}}
SHARES = {"stmts": 5.0, "stmt": 3.0, "calm": 0.3, "site": 0.0}


@dataclass(frozen=True)
class Rule:
    make: Maker
    weight: float
    features: frozenset[str]
    leaf: bool  # Its expansion ends at once, so it serves when no size is left.


RULES: dict[str, list[Rule]] = defaultdict(list)


def rule(sort: str, weight: float, features: str = "core",
         leaf: bool = False) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        RULES[sort].append(Rule(make, weight, frozenset(features.split()), leaf))
        return make
    return register


def typed_rule(weight: float, features: str = "core", leaf: bool = False,
               types: tuple[Type, ...] = VALUE_TYPES) -> Callable[[TypedMaker], None]:
    def register(make: TypedMaker) -> None:
        def bind(type: Type) -> Maker:
            return lambda scope: make(scope, type)
        for type in types:
            rule(type.sort, weight, features, leaf)(bind(type))
    return register


def templates(sort: str, weight: float, features: str, *texts: str, leaf: bool = False) -> None:
    """One rule, which picks one of the texts."""
    rule(sort, weight, features, leaf)(lambda scope: scope.world.random.choice(texts))


def choose(sort: str, scope: Scope, size: float) -> Template:
    world = scope.world
    rules = [r for r in RULES[sort] if r.features <= world.features and (r.leaf or size >= 1)]
    while True:
        [chosen] = world.random.choices(
            rules, [r.weight / size if r.leaf and size > 1 else r.weight for r in rules])
        try:
            return chosen.make(scope)
        except Inapplicable:
            rules.remove(chosen)


def expand(sort: str, scope: Scope, size: float) -> Fragment:
    """A fragment made by about `size` rules."""
    world = scope.world
    if sort == "site":
        return Fragment(sort, [f"{world.number()}u"])
    if sort == "stmts":
        count = world.random.randint(1, 1 + min(4, int(size / 4)))
        return Fragment(sort, [expand("stmt", scope, size / count) for _ in range(count)], "")
    fragment = fill(sort, choose(sort, scope, size), scope, size - 1)
    if "macros" in world.features and fragment.children and world.chance(0.05):
        fragment.macro = f"MACRO{world.number()}"
    return fragment


def fill(sort: str, template: Template, scope: Scope, size: float) -> Fragment:
    text, scopes = (template, {}) if isinstance(template, str) else template
    names = {key: scope.world.name() for key in sorted(set(re.findall(r"\$[a-z]", text)))}
    pieces = HOLE.split(re.sub(r"\$[a-z]", lambda found: names[found[0]], text))
    total = sum(SHARES.get(hole, 1.0) for hole in pieces[1::3]) or 1.0
    fragment = Fragment(sort, [pieces[0]], SIMPLEST.get(sort))
    for hole, name, after in zip(pieces[1::3], pieces[2::3], pieces[3::3]):
        share = size * SHARES.get(hole, 1.0) / total
        fragment.parts += [expand(hole, scopes[name] if name else scope, share), after]
    if sort == "stmt" and not text.endswith("stmts@rest`"):
        fragment.parts.append("\n")
    return fragment


def stored(type: Type) -> str:
    """The hole for a value that goes straight into a variable or a result."""
    return "`loose`" if type == OBJ else f"`{type.sort}`"
