"""Brings each language's .po file up to date with the source, and compiles it.

python -m commands.translations
"""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from assets.language import DOMAIN, LANGUAGES, LOCALES
from match.challenges.shelf import shipped_texts
from match.plunder.maps import shipped_names

ROOT = Path(__file__).parents[1]
PACKAGES = ("assets", "bots", "commands", "match", "physics", "rules", "scenes")
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def texts_in(source: bytes) -> Iterator[str | tuple[str, str]]:
    """Babel's own extractor misses those that are inside an f-string, on Python 3.11."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func, call.args:
            case ast.Name("_" | "translatable"), [ast.Constant(str(text))]:
                yield text
            case ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), _count]:
                yield one, many


def texts_in_source() -> Catalog:
    catalogue = Catalog(project="Toppletop")
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            for text in texts_in(path.read_bytes()):
                catalogue.add(text)
    for name in (*sorted(shipped_names()), *shipped_texts()):
        catalogue.add(name)
    return catalogue


def po_path(code: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalogue(code: str) -> Catalog:
    if not po_path(code).exists():
        return Catalog(code, project="Toppletop", fuzzy=False)
    with po_path(code).open("rb") as file:
        return pofile.read_po(file, code)


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def main() -> None:
    texts = texts_in_source()
    for code in TRANSLATED:
        catalogue, path = read_catalogue(code), po_path(code)
        catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, 100, no_location=True, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(code)))
        missing = sum(not (each.string and all(each.string)) for each in catalogue if each.id)
        print(f"{path}: {missing} of {len(catalogue)} texts are still to translate")


if __name__ == "__main__":
    main()
