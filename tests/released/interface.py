"""Describes the Python names and the slash commands, in the form in which a release's are frozen."""

import ast
import inspect
from importlib import import_module

_PLAIN = (str, int, float, bool, type(None))


def python_names(root):
    """Each public name that a module defines, with its arguments if it takes any, by module."""
    found = {}
    for path in sorted((*root.glob("bot/**/*.py"), *root.glob("cogs/**/*.py"))):
        module = import_module(".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"))
        names = [*_defined(ast.parse(path.read_text("utf-8")).body), *getattr(module, "__all__", ())]
        found[module.__name__] = {name: described(resolved(module, name)) for name in names if _exists(module, name)}
    return found


def _defined(body):
    for node in body:
        match node:
            case ast.If():
                yield from _defined(node.body)
            case ast.Assign():
                names = (each.id for target in node.targets for each in ast.walk(target) if isinstance(each, ast.Name))
                yield from filter(_is_public, names)
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                yield from filter(_is_public, [name])
            case ast.ClassDef(name=name) if _is_public(name):
                yield from (name, *(f"{name}.{member}" for member in _defined(node.body)))


def _is_public(name):
    return not name.startswith("_")


def _exists(module, name):
    """A class may only annotate an attribute, for its subclasses or instances to fill in."""
    owner, _, member = name.rpartition(".")
    return not owner or hasattr(getattr(module, owner), member)


def resolved(module, name):
    thing = module
    for part in name.split("."):
        thing = getattr(thing, part)
    return thing


def described(thing):
    """The arguments, as Python would write them without annotations, or None for what is not called."""
    thing = getattr(thing, "callback", thing)  # A slash command.
    if not callable(thing) or not (inspect.isroutine(inspect.unwrap(thing)) or inspect.isclass(thing)):
        return None
    try:
        signature = inspect.signature(thing)
    except ValueError:  # A subclass of a built-in type.
        return None
    return [_argument(parameter) for parameter in signature.parameters.values()]


def _argument(parameter):
    mark = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**", parameter.KEYWORD_ONLY: ":"}
    default = parameter.default
    shown = "" if default is parameter.empty else f"={default!r}" if type(default) in _PLAIN else "=…"
    return f"{mark.get(parameter.kind, '')}{parameter.name}{shown}"


def slash_commands(tree):
    """Each command's options, by their names."""
    return {
        command.qualified_name: {option.display_name: _option(option) for option in command.parameters}
        for command in tree.walk_commands()
        if hasattr(command, "parameters")
    }


def _option(option):
    return {
        "type": option.type.name,
        "required": option.required,
        "choices": [choice.value for choice in option.choices],
        "least": option.min_value,
        "most": option.max_value,
    }
