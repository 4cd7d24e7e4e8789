"""``python -m qbm_api`` is the ``qbm`` command."""

from qbm_api.cli import main

main()
