"""Lists the promised modules' names. At a release:

python -m tests.public_names > tests/releases/COMMIT/names.json
"""

import ast
import inspect
import json
import pkgutil
from importlib import import_module

import rules
from commands.translations import PACKAGES

IMPLOSION = "aim hand layout pieces simulation statics sway table trial"
MATCH = "autosave base games record settings setup"
MATCH_OF_A_GAME = "implosion.game implosion.moves implosion.session plunder.game plunder.maps"
MODULES = [
    *(module.name for module in pkgutil.walk_packages(rules.__path__, "rules.")),
    "physics.world",
    *(f"physics.implosion.{name}" for name in IMPLOSION.split()),
    *(f"match.{name}" for name in f"{MATCH} {MATCH_OF_A_GAME}".split()),
    *("bots.drivers", "bots.implosion.driver", "bots.plunder.driver", "commands.robot"),
]


def is_ours(value):
    return getattr(value, "__module__", "").partition(".")[0] in PACKAGES


def arguments(value):
    """As text: `a b= *c=` has a, optional b, and optional c by keyword only."""
    if not (callable(value) and is_ours(value)):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return ""
    return " ".join(
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    )


def members(kind):
    names = set()
    for ancestor in filter(is_ours, kind.__mro__):
        names |= {*vars(ancestor), *getattr(ancestor, "__annotations__", ())}
        for node in ast.walk(ast.parse(inspect.getsource(ancestor))):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
                names |= {node.attr} if isinstance(node.ctx, ast.Store) else set()
    return sorted(name for name in names if not name.startswith("_"))


def public_names(module_name, *, imported_too):
    module, found = import_module(module_name), {}
    nodes = ast.walk(ast.parse(inspect.getsource(module)))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    for name, value in vars(module).items():
        if not name.startswith("_") and (imported_too or name not in imported):
            found[name] = arguments(value)
            if inspect.isclass(value) and is_ours(value):
                for member in members(value):
                    found[f"{name}.{member}"] = arguments(getattr(value, member, None))
    return found


if __name__ == "__main__":
    print(json.dumps({name: public_names(name, imported_too=False) for name in MODULES}, indent=0))
