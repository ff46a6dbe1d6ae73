"""Small changes to the decisions in a module's source."""

import ast
import copy
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType

_COMPARISONS = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.Gt: ast.LtE, ast.GtE: ast.Lt,
}  # fmt: skip
_QUANTIFIERS = {"any": "all", "all": "any"}
_SHOWN_CHARS = 70


@dataclass(frozen=True)
class Mutant:
    name: str
    """The function and the change. It has no line number, so that it outlives other edits."""
    function: str
    lines: range
    compile: Callable[[], CodeType]
    """The mutated module's code."""


def _shown(node: ast.AST) -> str:
    return " ".join(ast.unparse(node).split())[:_SHOWN_CHARS]


def _changes(node: ast.AST) -> Iterator[tuple[str, ast.AST, ast.AST]]:
    """A description, the node to replace, and its replacement."""
    if isinstance(node, ast.Compare):
        flipped = [_COMPARISONS[type(node.ops[0])](), *node.ops[1:]]
        yield f"reverse {_shown(node)}", node, ast.Compare(node.left, flipped, node.comparators)
    elif isinstance(node, ast.BoolOp):
        other = ast.Or() if isinstance(node.op, ast.And) else ast.And()
        yield f"swap and/or in {_shown(node)}", node, ast.BoolOp(other, node.values)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield f"drop the not of {_shown(node)}", node, ast.UnaryOp(ast.Not(), copy.copy(node))
    elif isinstance(node, ast.If):
        never = ast.BoolOp(ast.And(), [copy.copy(node.test), ast.Constant(False)])
        yield f"skip if {_shown(node.test)}", node.test, never
    elif isinstance(node, ast.Call) and getattr(node.func, "id", None) in _QUANTIFIERS:
        swapped = ast.Name(_QUANTIFIERS[node.func.id], ast.Load())
        yield f"swap any/all in {_shown(node)}", node.func, swapped


def _functions(node: ast.AST, prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef):
            yield from _functions(child, f"{prefix}{child.name}.")
        elif isinstance(child, ast.FunctionDef):
            yield prefix + child.name, child


def _compiled(tree: ast.Module, path: Path, old: ast.AST, new: ast.AST) -> CodeType:
    """It changes the tree in place, so call it in a process that is about to end."""

    class Replace(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return ast.copy_location(new, old) if node is old else self.generic_visit(node)

    return compile(ast.fix_missing_locations(Replace().visit(tree)), str(path), "exec")


def mutants_of(path: Path) -> Iterator[Mutant]:
    tree = ast.parse(path.read_bytes())
    seen: Counter[str] = Counter()
    for function, definition in _functions(tree):
        for node in (node for statement in definition.body for node in ast.walk(statement)):
            for change, old, new in _changes(node):
                name = f"{function}: {change}"
                seen[name] += 1
                yield Mutant(
                    name if seen[name] == 1 else f"{name} ({seen[name]})",
                    function,
                    range(old.lineno, old.end_lineno + 1),
                    lambda old=old, new=new: _compiled(tree, path, old, new),
                )
