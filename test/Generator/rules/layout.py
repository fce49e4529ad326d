"""Structs whose layout a pragma or an attribute changes."""

from Generator.grammar import rule
from Generator.model import Scope

MEMBERS = ("char #;", "short #;", "long #;", "double #;", "long double #;", "char #[3];",
           "unsigned # : 3;", "unsigned long # : 40;", "int : 0;", "Pair #;",
           "int # __attribute__((packed));", "char # __attribute__((aligned(4)));")
PRAGMAS = ("pack(push, 1)", "pack(push, 2)", "pack(push, PACKING)", "pack(push, mark, 8)")
ATTRIBUTES = ("", "", "__attribute__((packed))", "__attribute__((aligned(32), unused))",
              '[[clang::annotate("x"), gnu::packed]]', "[[gnu::aligned(16)]]")


@rule("stmt", 2, "layout")
def laid_out(scope: Scope) -> str:
    random = scope.world.random
    members = " ".join(random.choice(MEMBERS).replace("#", f"member{n}")
                       for n in range(random.randint(1, 5)))
    text = f"struct {random.choice(ATTRIBUTES)} $a {{ char first; {members} unsigned last; }};\n"
    if scope.world.chance(0.6):
        text = f'_Pragma("{random.choice(PRAGMAS)}")\n{text}_Pragma("pack(pop)")\n'
    return (text + "struct $a $b = {};\n$b.last = `num`;\n"
            "trace(`site`, mix(sizeof $b, __builtin_offsetof(struct $a, last), $b.last));")
