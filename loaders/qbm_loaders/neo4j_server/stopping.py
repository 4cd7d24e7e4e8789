"""Asks a process to stop in good order. On Windows, ``terminate`` would kill it at once."""

import subprocess
import sys

import psutil

OWN_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""A creation flag. On Windows it lets Ctrl-C be sent to that process alone."""

# A process has one console, so a helper joins the other's, and ignores the Ctrl-C that it sends.
_PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
joined = kernel.AttachConsole(int(sys.argv[1])) and kernel.SetConsoleCtrlHandler(None, True)
sys.exit(not (joined and kernel.GenerateConsoleCtrlEvent(0, 0)))
"""


def ask_to_stop(process: psutil.Process) -> None:
    command = [sys.executable, "-c", _PRESS_CTRL_C, str(process.pid)]
    if not psutil.WINDOWS or subprocess.call(command, creationflags=OWN_CONSOLE):
        process.terminate()
