"""Makes the paths in a library's debug information lead nowhere."""

import sys
from pathlib import Path

library = Path(sys.argv[1])
library.write_bytes(library.read_bytes().replace(b"lib/Runtime", b"old/Runtime"))
