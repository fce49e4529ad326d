"""Runs the GoogleTest programs that add_unit_tests() builds."""

from pathlib import Path

import lit.formats

build = Path(lit_config.params.get("build", Path(__file__).parents[2] / "build")).resolve()

config.name = "objc-rewrite-unit"
emulator = (build / "test" / "emulator.txt").read_text().strip().splitlines()
config.test_format = lit.formats.GoogleTest(".", "Tests", run_under=emulator)
config.test_source_root = config.test_exec_root = str(build / "test" / "Unit")
