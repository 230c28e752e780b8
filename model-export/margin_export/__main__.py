"""Entry point for `python -m margin_export`."""

from .cli import main

if __name__ == "__main__":
    main()
