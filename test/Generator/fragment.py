"""A program as a tree of text, which the shrinker can prune."""

from dataclasses import dataclass, field
from typing import Iterator


@dataclass(eq=False)
class Fragment:
    sort: str
    parts: list["str | Fragment"] = field(default_factory=list)
    # Text that may replace the fragment and leave the program well-defined.
    simplest: str | None = None
    # If set, the text becomes this macro's body, and its last child the argument.
    macro: str | None = None

    @property
    def children(self) -> list["Fragment"]:
        return [part for part in self.parts if isinstance(part, Fragment)]

    def descendants(self) -> Iterator["Fragment"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def text(self, definitions: list[str]) -> str:
        """Adds the macros that the text uses to `definitions`."""
        argument = self.children[-1] if self.macro and self.children else None
        body = "".join(
            part if isinstance(part, str) else "__VA_ARGS__" if part is argument
            else part.text(definitions) for part in self.parts)
        if not self.macro:
            return body
        head = f"{self.macro}(...)" if argument else self.macro
        definitions.append(f"#define {head} " + body.strip().replace("\n", " \\\n") + "\n")
        use = f"{self.macro}({argument.text(definitions).strip()})" if argument else self.macro
        return use + "\n" * body.endswith("\n")


def render(program: Fragment) -> str:
    """Each top-level fragment after its macros, indented by braces."""
    text = ""
    for item in program.children:
        definitions: list[str] = []
        body = item.text(definitions)
        text += "".join(definitions) + body
    lines, depth = [], 0
    for line in map(str.strip, text.splitlines()):
        lines.append("  " * (depth - line.startswith("}")) + line)
        depth += line.count("{") - line.count("}")
    return "\n".join(lines) + "\n"
