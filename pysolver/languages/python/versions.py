"""What Python 3.14 accepts and the judge's older Python refuses."""

import ast
import builtins
from collections.abc import Iterable, Iterator

OLDER = (3, 13)


def too_new(source: str) -> tuple[int | None, str] | None:
    """The first line that an older Python refuses, and the error that it gives."""
    try:
        tree = ast.parse(source, feature_version=OLDER)
    except SyntaxError as error:
        return error.lineno, f"SyntaxError: {error.msg}"
    known = set(vars(builtins))
    for name in _early_names(tree.body, known):
        if not known & {"*", "annotations"}:  # The second is the import from __future__.
            return name.lineno, f"NameError: name '{name.id}' is not defined"
    return None


def _early_names(nodes: Iterable[ast.AST], known: set[str]) -> Iterator[ast.Name]:
    """Names in annotations that are not yet defined there. Before 3.14, these are evaluated."""
    for node in nodes:
        known.update(each.name for each in getattr(node, "type_params", ()))
        if isinstance(node, ast.FunctionDef):
            yield from _early_names([node.args], known)
        else:
            yield from _early_names(ast.iter_child_nodes(node), known)
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            names = (each for each in ast.walk(annotation) if isinstance(each, ast.Name))
            yield from (name for name in names if name.id not in known)
        match node:
            case ast.alias():
                known.add(node.asname or node.name.split(".")[0])
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                known.add(name)
            case ast.Name(id=name, ctx=ast.Store()):
                known.add(name)
