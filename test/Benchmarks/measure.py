"""Runs commands in turn, and takes the median of what each cost."""

import os
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence

Command = Sequence[str | Path]


@dataclass
class Cost:
    milliseconds: float
    megabytes: float


def output_of(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def words_from(*command: str | Path) -> list[str]:
    return output_of(command).split()


def cost_of(command: Command) -> Cost:
    """The processor time and peak memory of the command and its children."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024)


def median_costs(commands: Sequence[Command], rounds: int) -> list[Cost]:
    samples = [[cost_of(command) for command in commands] for _ in range(rounds)]
    return [Cost(statistics.median(cost.milliseconds for cost in costs),
                 statistics.median(cost.megabytes for cost in costs))
            for costs in zip(*samples)]


def print_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(head)} |\n{'|---' * len(head)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
