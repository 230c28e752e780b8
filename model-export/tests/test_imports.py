"""The package's import graph."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import margin_export

PACKAGE_DIRECTORY = Path(margin_export.__file__).parent
# A subpackage may import itself and those of lower layers.
LAYERS = {
    "data": 0,
    "languages": 1,
    "reference": 2,
    "export": 3,
    "fitting": 3,
    "semantics": 3,
    "training": 3,
    "cli": 4,
    "__main__": 5,
}


def build_import_graph():
    """Maps each module to the modules that it imports relatively, at any depth of its code."""
    graph = {}
    for path in PACKAGE_DIRECTORY.rglob("*.py"):
        package = ".".join(path.parent.relative_to(PACKAGE_DIRECTORY.parent).parts)
        module = package if path.stem == "__init__" else f"{package}.{path.stem}"
        graph[module] = {
            resolve_name("." * node.level + (node.module or ""), package)
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.ImportFrom) and node.level
        }
    return graph


def test_modules_have_no_import_cycle():
    graph = build_import_graph()
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


def test_subpackages_import_only_lower_layers():
    for module, imported_modules in build_import_graph().items():
        for imported_module in imported_modules:
            source = module.split(".")[1]
            target = imported_module.split(".")[1]
            assert source == target or LAYERS[source] > LAYERS[target], f"{module} imports {imported_module}"
