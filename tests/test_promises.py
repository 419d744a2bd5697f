"""A program written against any release still finds every name and argument."""

import json
from pathlib import Path

import pytest

from tests.public_names import public_names

RELEASED = {
    f"{path.parent.name} {module}": names
    for path in sorted(Path(__file__).parent.glob("releases/*/names.json"))
    for module, names in json.loads(path.read_bytes()).items()
}


def still_takes(was, now):
    was, now = was.split(), now.split()
    in_order = [[each.rstrip("=") for each in words if each[0] != "*"] for words in (was, now)]
    needed = [{each.lstrip("*") for each in words if each[-1] != "="} for words in (was, now)]
    return (
        in_order[1][: len(in_order[0])] == in_order[0]
        and {each.strip("*=") for each in was} <= {each.strip("*=") for each in now}
        and needed[1] <= needed[0]
    )


@pytest.mark.parametrize("now", ["a", "b= a *c=", "a b *c=", "a b= d *c=", "a d= b= *c=", "a b="])
def test_a_changed_signature_is_noticed(now):
    assert still_takes("a b= *c=", "a b= d= *c= *e=")
    assert not still_takes("a b= *c=", now)


@pytest.mark.parametrize("module", RELEASED)
def test_a_promised_module_keeps_its_names_and_arguments(module):
    now = public_names(module.split()[1], imported_too=True)
    assert RELEASED[module].keys() - now.keys() == set()
    assert [name for name, was in RELEASED[module].items() if not still_takes(was, now[name])] == []
