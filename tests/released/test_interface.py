"""What was written against a release keeps working."""

from importlib import import_module

import pytest

from tests.released import interface
from tests.released.frozen import every_release, frozen


def accepts_every_call(now, then):
    """Each argument is where it was, with the default that it had, and any new one may be left out."""
    new, old = (dict(argument.partition("=")[::2] for argument in arguments) for arguments in (now, then))
    by_place = [name for name in old if not name.startswith((":", "*"))]
    return (
        list(new)[: len(by_place)] == by_place
        and all(name in new and default in ("", new[name]) for name, default in old.items())
        and all(default or name.startswith("*") for name, default in new.items() if name not in old)
    )


@pytest.mark.parametrize(
    ("now", "accepts"),
    [
        (["a", "b=1", ":c"], True),
        (["a=0", "b=1", "new=2", ":c", ":newer=3"], True),
        (["a", "new=2", "b=1", ":c"], False),
        (["a", "b=2", ":c"], False),
        (["a", "b", ":c"], False),
        (["a", "b=1", ":d"], False),
        (["a", "b=1", ":c", ":needed"], False),
    ],
)
def test_the_check_of_arguments_tells_growth_from_a_break(now, accepts):
    assert accepts_every_call(now, ["a", "b=1", ":c"]) == accepts


@every_release
def test_every_public_python_name_imports_from_its_path_and_takes_its_arguments(release):
    broken = []
    for path, names in frozen(release, "python").items():
        module = import_module(path)
        for name, then in names.items():
            try:
                now = interface.described(interface.resolved(module, name))
            except AttributeError:
                broken.append(f"{path}.{name} is gone")
                continue
            if then is not None and (now is None or not accepts_every_call(now, then)):
                broken.append(f"{path}.{name} took {then}, and takes {now}")
    assert broken == [], "\n".join(broken)


@every_release
async def test_every_command_takes_all_that_it_took(club, release):
    commands = interface.slash_commands(club.bot.tree)
    for command, options in frozen(release, "commands").items():
        assert not [name for name, now in commands[command].items() if now["required"] and name not in options]
        for name, then in options.items():
            now, where = commands[command][name], f"/{command} {name}"
            assert now["type"] == then["type"], where
            assert then["required"] or not now["required"], where
            assert not now["choices"] or (then["choices"] and set(then["choices"]) <= set(now["choices"])), where
            assert now["least"] is None or now["least"] <= then["least"], where
            assert now["most"] is None or now["most"] >= then["most"], where
