"""Every message exists in both languages, with the same values in it."""

import json
import re
import shutil
import subprocess
import sys
import zipapp

import pytest

from pysolver.registry import PUZZLES
from web.tooling.bridge_types import operations
from web.tooling.facts import COMMAND_LINE, facts, gather, words_files
from web.tooling.shell import ROOT, WEB

FOLDERS = sorted({file.parent for file in words_files() if not file.is_relative_to(COMMAND_LINE)})


def slots(template):
    return set(re.findall(r"\{(\w+)\}", template))


def has_words(template):
    return re.search(r"[a-z]{3}", re.sub(r"\{.*?\}", "", template))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.relative_to(ROOT).as_posix())
def test_each_folder_is_translated_whole(folder):
    english = json.loads((folder / "words.en.json").read_bytes())
    korean = json.loads((folder / "words.ko.json").read_bytes())
    assert korean.keys() == english.keys()
    assert [key for key in english if slots(english[key]) != slots(korean[key])] == []
    assert [key for key, text in korean.items() if has_words(text) and text.isascii()] == []


@pytest.mark.parametrize("texts", [['{"a.b": "1"}', '{"a.b": "2"}'], ['{"a.b": "1", "a.b": "2"}']])
def test_a_key_that_is_defined_twice_is_refused(tmp_path, texts):
    for number, text in enumerate(texts):
        (tmp_path / str(number)).mkdir()
        (tmp_path / f"{number}/words.en.json").write_text(text)
    with pytest.raises(ValueError, match=r"a\.b is defined in"):
        gather(tmp_path.glob("*/*"))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_puzzle_keeps_its_keys_under_its_own_name(puzzle):
    """So a copy of its folders under another name clashes with nothing."""
    own = gather(file for file in words_files() if puzzle in file.relative_to(ROOT).parts)
    assert f"{puzzle}.name" in own["en"]
    assert {key for key in gather(words_files())["en"] if key.startswith(f"{puzzle}.")} == {
        *own["en"]
    }


def test_the_page_gets_no_words_of_the_command_line():
    words = facts()["words"]
    assert "marbles.won" in words["ko"]
    assert "cli.unreadable" not in words["en"]


def test_every_key_in_the_source_has_a_message():
    known = gather(words_files())["en"]
    groups = "|".join({key.split(".")[0] for key in known})
    sources = [ROOT / "index.html", *(WEB / "src").rglob("*.js"), *ROOT.glob("pysolver/**/*.py")]
    pattern = rf'"((?:{groups})\.[\w.-]+)"'
    used = {key for file in sources for key in re.findall(pattern, file.read_text("utf-8"))}
    file_names = {key for key in used if re.search(r"\.(py|js|json|txt|zip|java|md)$", key)}
    used = {key for key in used if not re.match(r"java\.(lang|util|io|nio|awt|math|text)\b", key)}
    assert len(used) > 80
    assert used - file_names - known.keys() - operations().keys() == set()


def test_words_load_from_a_zipapp(tmp_path):
    shutil.copytree(ROOT / "pysolver", tmp_path / "app/pysolver", ignore=lambda *_: ["__pycache__"])
    archive = tmp_path / "app.pyz"
    zipapp.create_archive(tmp_path / "app", archive, main="pysolver.cli.main:main")
    command = [sys.executable, "-I", archive, "solve"]
    done = subprocess.run(command, input="1\n3\n", capture_output=True, text=True, timeout=60)
    assert "not a power of two" in done.stderr
