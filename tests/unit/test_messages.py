"""Every message exists in both languages, with the same values in it."""

import json
import re
from collections import Counter

from web.tooling.shell import ROOT, WEB


def load(*files):
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


CATALOGUE = ROOT / "pysolver/catalogue"
COMMAND_LINE = load(CATALOGUE / "cli.json")
ENGLISH = load(*set(CATALOGUE.iterdir()) - {CATALOGUE / "cli.json"}, WEB / "locales/en/page.json")
KOREAN = load(*(WEB / "locales/ko").iterdir())


def slots(template):
    return set(re.findall(r"\{(\w+)\}", template))


def test_no_key_is_defined_twice():
    for files in ([*CATALOGUE.iterdir(), *WEB.glob("locales/en/*")], WEB.glob("locales/ko/*")):
        counts = Counter(key for file in files for key in load(file))
        assert [key for key, count in counts.items() if count > 1] == []


def test_no_translation_is_missing_or_left_over():
    assert KOREAN.keys() == ENGLISH.keys()


def test_translations_hold_the_same_values():
    assert {key for key in ENGLISH if slots(ENGLISH[key]) != slots(KOREAN.get(key, ""))} == set()


def test_translations_are_korean():
    def has_words(template):
        return re.search(r"[a-z]{3}", re.sub(r"\{.*?\}", "", template))

    assert [key for key, text in KOREAN.items() if has_words(text) and text.isascii()] == []


def test_every_key_in_the_source_has_a_message():
    known = ENGLISH | COMMAND_LINE
    groups = "|".join({key.split(".")[0] for key in known})
    scripts = [file for file in WEB.glob("*/*.js") if file.parent.name != "tooling"]
    sources = [ROOT / "index.html", *scripts, *(ROOT / "pysolver").rglob("*.py")]
    pattern = rf'"((?:{groups})\.[\w.-]+)"'
    used = {key for file in sources for key in re.findall(pattern, file.read_text("utf-8"))}
    assert len(used) > 200
    assert used - known.keys() == set()
