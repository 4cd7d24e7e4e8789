"""Resolves QBM's dependencies to wheels alone, for each platform and Python. Nothing is run there.

Usage: python -m scripts.check_platforms
"""

import subprocess
import sys

SUPPORTED = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
OTHERS = ("aarch64-pc-windows-msvc", "x86_64-unknown-linux-musl")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
_NEEDS_NO_COMPILER = "--no-binary=fuzzysearch"


def obstacle(platform: str, python: str) -> str:
    """Empty if every dependency has a wheel."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "-q", "pyproject.toml", "--extra=llm"]
    options = [
        "--only-binary=:all:",
        _NEEDS_NO_COMPILER,
        f"--python-platform={platform}",
        f"--python-version={python}",
    ]
    done = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
    return " ".join(done.stderr.split())[:300] if done.returncode else ""


def main() -> None:
    found = {(each, v): obstacle(each, v) for each in (*SUPPORTED, *OTHERS) for v in PYTHONS}
    for (platform, python), reason in found.items():
        print(f"{platform} {python}: {reason or 'wheels for all'}")
    sys.exit(any(reason for (platform, _), reason in found.items() if platform in SUPPORTED))


if __name__ == "__main__":
    main()
