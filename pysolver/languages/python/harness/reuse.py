"""Whether the next run can have the same interpreter, once `SavedNamespaces` has been restored."""

import ast

from pysolver.languages.python.harness.isolation import COMMON_MODULES

_MODULES = {*COMMON_MODULES.split(), "sys"}
_PARTS_OF_SYS = {"stdin", "stdout", "stderr", "exit", "maxsize", "setrecursionlimit"}
_REACH_ANYTHING = {"setattr", "delattr", "getattr", "vars", "exec", "eval", "__import__"}


def can_reuse_interpreter(source: str) -> bool:
    """True of a plain submission: the usual imports, and no change to anything imported."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    return all(_leaves_no_trace(node, imported) for node in nodes)


def _leaves_no_trace(node: ast.AST, imported: set[str]) -> bool:
    match node:
        case ast.Import(names=names):
            return all(n.name in _MODULES and (n.name != "sys" or not n.asname) for n in names)
        case ast.ImportFrom(module="sys", names=names):
            return all(each.name in _PARTS_OF_SYS for each in names)
        case ast.ImportFrom(module=module):
            return module in _MODULES
        case ast.Attribute(value=ast.Name(id="sys"), attr=part):
            return part in _PARTS_OF_SYS
        case ast.Attribute(value=owner, ctx=ast.Store() | ast.Del()):
            used = {each.id for each in ast.walk(owner) if isinstance(each, ast.Name)}
            return "*" not in imported and used.isdisjoint(imported)
        case ast.Name(id=name):
            return name not in _REACH_ANYTHING
    return True
