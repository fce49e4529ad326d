"""Interrupts a command once it, or a child of it, has printed a line, and says how it ended.

usage: interrupt.py SIGNAL group|process COMMAND...
"""

import os
import signal
import subprocess
import sys

name, whom, *command = sys.argv[1:]
# A test runner in the background ignores SIGINT, and its children would too.
signal.signal(signal.SIGINT, signal.SIG_DFL)
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as child:
    assert child.stdout
    print(child.stdout.readline(), end="")
    (os.killpg if whom == "group" else os.kill)(child.pid, signal.Signals[name])
    print(child.stdout.read(), end="")
status = child.returncode
print(f"ended by {signal.Signals(-status).name}" if status < 0 else f"ended with {status}")
