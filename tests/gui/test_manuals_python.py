import re
import subprocess
import sys

import pytest

from tests.test_manual import PAGES

EXAMPLES = {
    f"{page.stem} {number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
}


def test_the_examples_are_found():
    assert any("Robot(" in code for code in EXAMPLES.values()) and len(EXAMPLES) > 1


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs_as_it_is_printed(name, tmp_path):
    ran = subprocess.run([sys.executable, "-c", EXAMPLES[name]], cwd=tmp_path, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"") and ran.stdout
