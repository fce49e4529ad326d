"""What it costs to rewrite a file, to compile the result, and to start the program."""

from pathlib import Path

from Benchmarks.measure import median_costs, output_of, print_table, words_from
from Harness.toolchain import CLANG_C

EXAMPLE = Path(__file__).resolve().parents[2] / "docs/examples/person.m"
HELLO_CXX = '#include <iostream>\nint main() { std::cout << "Hello\\n"; }\n'
HELLO = """#import <Foundation/Foundation.h>
int main(void) { @autoreleasepool { NSLog(@"Hello"); } }
"""
APPKIT = """#import <AppKit/AppKit.h>
@interface Canvas : NSView
@end
@implementation Canvas
- (void)drawRect:(NSRect)area {
  [[NSColor redColor] set];
  [NSBezierPath fillRect:[self bounds]];
}
@end
"""
TEN_LINE_CLASS = """@interface Class{0} : NSObject
@property(nonatomic) int count{0};
- (int)add{0}:(int)more;
@end
@implementation Class{0}
- (int)add{0}:(int)more {{
  self.count{0} += more;
  return [self count{0}] + {0};
}}
@end
"""
# Starting a program takes so little that it needs many more samples.
STARTS_PER_ROUND = 40


def write(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def write_classes(scratch: Path, count: int) -> Path:
    return write(scratch / f"classes{count}.m",
                 "#import <objc/NSObject.h>\n"
                 + "".join(map(TEN_LINE_CLASS.format, range(count)))
                 + "int main(void) { return [[Class0 new] add0:0]; }\n")


def compared(ours: float, other: float, unit: str) -> list[str]:
    return [f"{ours:,.1f} {unit}", f"{other:,.1f} {unit}", f"{ours / other:.2f}"]


def appkit_rows(tools: Path, scratch: Path, rounds: int) -> list[list[str]]:
    source, rewritten = write(scratch / "canvas.m", APPKIT), scratch / "canvas.cpp"
    flags = [word for word in words_from("gnustep-config", "--objc-flags")
             if word.startswith(("-I", "-D"))]
    flags += ["-w", "-fobjc-runtime=gcc"]
    flags += ["-idirafter", *words_from("gcc", "-print-file-name=include")]
    ours, parse = median_costs([[tools / "objc-rewrite", *flags, source, "-o", rewritten],
                                [CLANG_C, "-fsyntax-only", *flags, source]], rounds)
    lines = len(rewritten.read_text().splitlines())
    return [[f"Rewrite a file that imports AppKit, into {lines} lines", "`clang -fsyntax-only`",
             *compared(ours.milliseconds, parse.milliseconds, "ms")],
            ["Its peak memory", "the same", *compared(ours.megabytes, parse.megabytes, "MB")]]


def scaling_rows(tools: Path, scratch: Path, rounds: int) -> list[list[str]]:
    large, small = median_costs([[tools / "objc-rewrite", write_classes(scratch, count), "-o", "-"]
                                 for count in (10_000, 1_000)], rounds)
    return [["Rewrite 100,000 lines", "10,000 lines",
             *compared(large.milliseconds, small.milliseconds, "ms")],
            ["Its peak memory", "the same", *compared(large.megabytes, small.megabytes, "MB")]]


def compile_rows(tools: Path, scratch: Path, rounds: int) -> list[list[str]]:
    rewritten = scratch / "person.cpp"
    output_of([tools / "objc-rewrite", EXAMPLE, "-o", rewritten])
    compiler = ["g++", "-c", "-o", str(scratch / "compiled.o")]
    ours, hello = median_costs(
        [[*compiler, *words_from(tools / "objc-rewrite", "--cxxflags"), rewritten],
         [*compiler, write(scratch / "hello.cpp", HELLO_CXX)]], rounds)
    return [["Compile the rewritten `person.m` with g++", "hello-world with `<iostream>`",
             *compared(ours.milliseconds, hello.milliseconds, "ms")]]


def start_rows(tools: Path, scratch: Path, rounds: int) -> list[list[str]]:
    def build(compiler: str | Path, source: Path) -> list[Path]:
        program = scratch / f"{source.name}.out"
        output_of([compiler, source, "-o", program])
        return [program]

    driver = tools / "objc-rewrite-cc"
    many, few, hello, hello_cxx = median_costs(
        [build(driver, write_classes(scratch, 2000)), build(driver, write_classes(scratch, 20)),
         build(driver, write(scratch / "hello.m", HELLO)),
         build("g++", write(scratch / "hello.cpp", HELLO_CXX))], rounds * STARTS_PER_ROUND)
    return [["Run a program with 2,000 classes", "20 classes",
             *compared(many.milliseconds, few.milliseconds, "ms")],
            ["Run hello-world with `NSLog`", "with `<iostream>`",
             *compared(hello.milliseconds, hello_cxx.milliseconds, "ms")]]


def report(tools: Path, scratch: Path, rounds: int) -> None:
    print_table(["Job", "Beside", "Ours", "The other", "Ratio"],
                (row for rows in (appkit_rows, scaling_rows, compile_rows, start_rows)
                 for row in rows(tools, scratch, rounds)))
