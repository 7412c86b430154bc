"""Keeps the commonest recursion off the C stack, which is tiny in a browser.

In `max(best(move) for move in moves)` each level passes through C. As a list, it stays in Python,
gives the same value, and ends in a RecursionError rather than a dead interpreter if it is endless.
"""

import ast

_TAKE_EVERY_ITEM = {"max", "min", "sum", "list", "tuple", "set", "sorted"}


def flatten_recursion(tree: ast.Module) -> ast.Module:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    eager = _TAKE_EVERY_ITEM - {function.name for function in functions}
    for function in functions:
        for node in ast.walk(function):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[ast.GeneratorExp() as items]):
                    names = {each.id for each in ast.walk(items) if isinstance(each, ast.Name)}
                    if name in eager and function.name in names:
                        listed = ast.ListComp(items.elt, items.generators)
                        node.args[0] = ast.copy_location(listed, items)
    return tree
