"""Language support. Each language is a module, named by its code, whose `LANGUAGE` subclasses `Language`."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from .base import Language


def get_language_class(directory: Path) -> type[Language]:
    """Returns the language whose code is the name of `directory`."""
    code = directory.resolve().name
    codes = sorted(module.name for module in iter_modules(__path__) if module.name != "base")
    if code not in codes:
        raise ValueError(f"directory {directory} must be named by a language code: {', '.join(codes)}")
    language: type[Language] = import_module(f".{code}", __name__).LANGUAGE
    return language


def load_language(directory: Path) -> Language:
    """Loads a language from the word lists in a work directory or a checkpoint directory."""
    return get_language_class(directory)(directory)
