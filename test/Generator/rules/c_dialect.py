"""C that is not C++, or that means something else there."""

from Generator.grammar import Template, rule, templates
from Generator.model import NUM, Scope, Variable, require

templates(
    "calm", 1, "c",
    "(unsigned)sizeof 'a'", "(unsigned)sizeof(1 < 2)", "(unsigned)sizeof(!1.0)",
    "(unsigned)sizeof(struct Empty)", "(unsigned)sizeof(1 ? (char)1 : (char)2)",
    '(unsigned)sizeof((void)0, "text")', "(unsigned)_Alignof(Pair)",
    "(unsigned)_Generic(green, int: 1, default: 2)", "(unsigned)abs((int)-2.5)",
    "(unsigned)__builtin_types_compatible_p(enum Colour, unsigned)", leaf=True)

templates(
    "num", 4, "c",
    "_Generic(`calm` < 1, int: `num`, default: `num`)",
    "_Generic(`pair`, Pair: `num`, struct Big: `num`)",
    "__builtin_choose_expr(sizeof 'a' == 1, `num`, `num`)",
    "((unsigned[]){[2] = `num`, [0] = `calm`})[`calm` % 3]",
    "(&(Pair){.real = 1, .whole = `num`})->whole",
    "(unsigned)((union { unsigned whole; unsigned char bytes[4]; }){`num`}).bytes[1]",
    "digestBig((struct Big){.words = {[3] = `num`, [0 ... 1] = 7}})",
    "(unsigned)__imag__((`num` % 99 + 2.0i) * (1 + 1.0i))",
    "firstOf((void *)&(unsigned){`num`})",
    "oldStyle(`byte`, `float`)",
    "(unsigned)`big`.words[`calm` % 4]")

templates("colour", 2, "c", "colourOf(`num` % 3)")

templates(
    "stmt", 4, "c",
    "unsigned *$a = calloc(2, sizeof *$a);\n$a[1] = `num`;\ntrace(`site`, $a[1]);\nfree($a);",
    "enum Colour $a = `num` % 2;\n$a++;\n$a |= `calm` % 2;\ntrace(`site`, $a);",
    "_Bool $a = `num`;\n$a--;\n$a += `calm`;\ntrace(`site`, $a);",
    'char *$a = "text", *$b = strchr((const char *)$a, \'x\');\ntrace(`site`, $b - $a + `num`);',
    "unsigned char $a[] = {`num`, 300 - `calm`};\ntrace(`site`, $a[0] + $a[1]);",
    "struct $a { struct $b { unsigned $c; } $d; } $e = {.$d.$c = `num`};\n"
    "struct $b $f = $e.$d;\ntrace(`site`, $f.$c);",
    "volatile Pair $a = `pair`;\nPair $b = $a;\n$a = $b;\ntrace(`site`, digestPair($a));",
    "_Atomic unsigned $a = `num`;\n$a += `num`;\ntrace(`site`, $a++);",
    "unsigned $a = `num` % 3 + 1, $b[$a][$a + 1];\n$b[0][$a] = `num`;\n"
    "trace(`site`, sizeof $b + sizeof $b[0] + $b[0][$a]);",
    "switch (`calm` % 2) {\nunsigned $a = 1;\ncase 0:\n$a = 2;\nunsigned $b = $a;\n"
    "default:\n$b = `calm`;\ntrace(`site`, $b);\n}",
    "__attribute__((cleanup(showAtExit))) unsigned $a = `num`;\n`stmts`")


@rule("stmt", 1.5, "c")
def odd_declaration(scope: Scope) -> Template:
    name = scope.world.name()
    text, spelling = scope.world.random.choice([
        ("register unsigned # = `num`;", "#"),
        ("__auto_type # = (unsigned)`num`;", "#"),
        ("typeof((unsigned)`num`) # = `num`;", "#"),
        ("_Alignas(32) unsigned # = `num`;", "#"),
        ("unsigned *restrict # = &(unsigned){`num`};", "(*#)"),
        ("unsigned #[4] = {[3] = `num`, [0 ... 1] = 5};", "#[`calm` % 4]"),
        ("struct { unsigned low : 5, high : 27; } # = {.high = `num`};", "(unsigned)#.high")])
    variable = Variable(spelling.replace("#", name), NUM, writable="." not in spelling,
                        capturable=spelling == "#")
    return text.replace("#", name) + "\n`stmts@rest`", {"rest": scope.declaring(variable)}


@rule("stmt", 0.7, "c")
def jump_over_initialiser(scope: Scope) -> str:
    require(scope.can_label)
    label = f"over{scope.world.number()}"
    return (f"{{\nif (`calm` & 1) goto {label};\nunsigned $a = trace(`site`, `calm`);\n"
            f"Pair $b = {{$a, 1}};\n{label}:\n$a = `num`;\n$b.whole = $a;\n"
            "trace(`site`, $b.whole);\n}")
