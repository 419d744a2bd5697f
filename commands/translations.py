"""Brings each language's .po file up to date with the source, and compiles it.

python -m commands.translations
"""

import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from assets.language import DOMAIN, LANGUAGES, LOCALES
from match.challenges.shelf import shipped_texts
from match.plunder.maps import shipped_names

ROOT = Path(__file__).parents[1]
PACKAGES = ("assets", "bots", "commands", "match", "physics", "rules", "scenes")
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def texts_in_source() -> Catalog:
    catalogue = Catalog(project="Toppletop")
    keywords: dict[str, tuple[int, ...] | None] = {
        "_": None,
        "translatable": None,
        "ngettext": (1, 2),
    }
    for package in PACKAGES:
        for file, _line, text, *_rest in extract_from_dir(ROOT / package, keywords=keywords):
            catalogue.add(text, locations=[(f"{package}/{file}", 0)])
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
