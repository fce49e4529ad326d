"""Prunes a program for as long as it still shows the same kind of fault."""

from typing import Callable, Iterator

from Generator.fragment import Fragment, render

# Sorts in which a descendant of the same sort can stand for its ancestor.
HOISTED = {"stmt": "stmts", "num": "num", "obj": "obj"}


def length(fragment: Fragment) -> int:
    definitions: list[str] = []
    return len(fragment.text(definitions)) + sum(map(len, definitions))


def simplifications(fragment: Fragment) -> Iterator[list[str | Fragment]]:
    if fragment.simplest is not None:
        yield [fragment.simplest]
    for child in fragment.children:
        if child.sort == HOISTED.get(fragment.sort):
            yield [child]
    if fragment.macro:
        yield fragment.parts


def simplify(fragment: Fragment, still_fails: Callable[[], bool]) -> bool:
    """Keeps the first shorter form of the fragment that still fails."""
    parts, macro, before = fragment.parts, fragment.macro, length(fragment)
    for candidate in list(simplifications(fragment)):
        fragment.parts, fragment.macro = candidate, None
        if length(fragment) < before and still_fails():
            return True
    fragment.parts, fragment.macro = parts, macro
    return False


def shrink(program: Fragment, fails: Callable[[str], bool]) -> None:
    """Works from the end, so that uses go before the declarations that they need."""
    def visit(fragment: Fragment) -> bool:
        changed = simplify(fragment, lambda: fails(render(program)))
        return any([changed, *map(visit, reversed(fragment.children))])

    while visit(program):
        pass
