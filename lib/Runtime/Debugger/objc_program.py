"""What the commands need of a debugger."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

# An installation's copy of lib/Runtime and lib/ABI.
RUNTIME_SOURCE = Path(__file__).resolve().parent / "source"


class Failure(Exception):
    """A message for the user."""


class Kind(Enum):
    POINTER = auto()  # or an owner, such as objc::Weak, that holds one
    INTEGER = auto()
    OTHER = auto()


class Value(NamedTuple):
    kind: Kind
    bits: int  # as an unsigned word
    text: str  # as the debugger prints it


def is_built_in(library: str) -> bool:
    return "libobjc-rewrite-" in library


def is_support_header(path: str) -> bool:
    return path.rpartition("/")[0].endswith("objc/rewrite")


def is_owner(type_name: str) -> bool:
    return type_name.removeprefix("const ").startswith(
        tuple(f"objc::types::{name}<" for name in ("Strong", "Weak", "Autoreleasing")))


class Program(ABC):
    """The program that is being debugged. Any method may raise a Failure."""

    @abstractmethod
    def word(self, address: int) -> int: ...

    @abstractmethod
    def string(self, address: int) -> str: ...

    @abstractmethod
    def symbol(self, name: str) -> int: ...

    @abstractmethod
    def symbol_at(self, address: int) -> str:
        """The name of the function there, or else the address."""

    @abstractmethod
    def functions_matching(self, pattern: str) -> set[str]:
        """The plain names of those that start with a match of the regular expression."""

    @abstractmethod
    def evaluate(self, expression: str) -> Value:
        """The expression is C++."""

    @abstractmethod
    def is_pointer(self, expression: str) -> bool:
        """Whether its value would be of Kind.POINTER. Runs nothing."""

    def call(self, function: str, *arguments: int | str) -> int:
        """Each argument is an address, or the C++ for one."""
        types = ", ".join("const void *" for _ in arguments)
        values = ", ".join(f"(const void *){hex(value) if isinstance(value, int) else value}"
                           for value in arguments)
        return self.evaluate(f"((void *(*)({types})){self.symbol(function):#x})({values})").bits
