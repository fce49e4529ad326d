"""Runs a command while a distccd that has only g++ serves on the loopback interface.

usage: with_distccd.py SCRATCH COMMAND...

Prints the daemon's log afterwards.
"""

import os
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path


def serve(listener: socket.socket, scratch: Path) -> None:
    connection, _ = listener.accept()
    with connection:
        daemon = str(shutil.which("distccd"))
        subprocess.run([daemon, "--inetd", "--log-stderr", "--log-level=info"],
                       stdin=connection, stdout=connection, stderr=sys.stdout,
                       env={"DISTCCD_PATH": str(scratch), "PATH": str(scratch)})


def main() -> int:
    scratch = Path(sys.argv[1]).resolve()
    scratch.mkdir()
    # distcc asks for g++ by its full name.
    machine = subprocess.check_output(["g++", "-dumpmachine"], text=True).strip()
    for program in f"{machine}-g++", "as":
        (scratch / program).symlink_to(Path("/usr/bin") / program)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        worker = threading.Thread(target=serve, args=(listener, scratch), daemon=True)
        worker.start()
        settings = {"DISTCC_HOSTS": f"127.0.0.1:{listener.getsockname()[1]}",
                    "DISTCC_FALLBACK": "0", "DISTCC_DIR": str(scratch)}
        status = subprocess.run(sys.argv[2:], env=os.environ | settings).returncode
        if status == 0:
            worker.join()
    return status


sys.exit(main())
