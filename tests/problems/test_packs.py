"""Users' own problems and domains."""

import codecs
import shutil
from pathlib import Path

import pytest

from api_design_env import grade, reference_design
from api_design_env.audit.packs import check_pack
from api_design_env.problems import catalog
from api_design_env.problems.packs import BUILT_IN
from api_design_env.server.environment import ApiDesignEnvironment

EXAMPLE = Path(__file__).parents[2] / "examples" / "pack"
PROBLEM = (Path(__file__).parents[1] / "stored/release_1/pack/tool_library.yaml").read_text()
DOMAIN = (EXAMPLE / "apiary.yaml").read_text()


def mistakes(folder, content):
    (folder / "mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return check_pack(folder)[1]


@pytest.mark.parametrize("folder", [EXAMPLE, BUILT_IN / "curated"])
def test_our_own_files_pass(folder):
    pack, found = check_pack(folder)
    assert found == []
    assert pack.problems or pack.domains


def test_a_pack_is_played_like_any_split():
    env = ApiDesignEnvironment(pack=EXAMPLE)
    assert env.split_names()[-2:] == ["pack", "pack_generated"]
    for split in ("pack", "pack_generated"):
        problem_id = env.reset(split=split, seed=1).problem_id
        assert grade(reference_design(problem_id, pack=EXAMPLE), problem_id, pack=EXAMPLE).solved
        with pytest.raises(ValueError, match="Unknown"):
            grade([], problem_id)


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + PROBLEM.encode(),
        PROBLEM.replace("\n", "\r\n").encode(),
        PROBLEM.encode("utf-16"),
        PROBLEM.replace("version: 1", 'version: "1"').encode(),
        f"# ours\n---\n{PROBLEM.rstrip()}".encode(),
    ],
    ids=["bom", "crlf", "utf-16", "quoted version", "header"],
)
def test_files_as_editors_save_them(tmp_path, content):
    assert mistakes(tmp_path, content) == []
    assert reference_design("tool_library", pack=tmp_path) == reference_design(
        "tool_library", pack=EXAMPLE
    )


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (PROBLEM, "version: 1", "version: 4", "reads 'version: 3'"),
        (PROBLEM, "difficulty: medium", "difficulty: tough", "'easy', 'medium' or 'hard'"),
        (PROBLEM, "id: tool_library", "id: todo_crud", "built in"),
        (PROBLEM, "category: string", "category: wibble", "'string'"),
        (PROBLEM, "parent: tool", "parent: shed", "no resource 'shed'"),
        (PROBLEM, "parent: tool", "parent: loan", "own ancestor"),
        (PROBLEM, "also: [equipment]", "aliases: [equipment]", "valid ones are plural, also"),
        (PROBLEM, "due date: date", "\tdue date: date", "not valid YAML"),
        (PROBLEM, "due date: date", "status: date", "twice"),
        (PROBLEM, "category: string", "name: string", "stands twice"),
        (PROBLEM, "filters: [category]", "filters: [colour]", "no field"),
        (PROBLEM, "due date: date", "borrower: string", "'borrower' is graded, but"),
        (PROBLEM, "filters: [category]", "filters: [deposit]", "this constraint never mentions"),
        (PROBLEM, "verbs: [close, return]", "verbs: [finalise]", "'finalise' is graded, but"),
        (DOMAIN, "unique: label", "unique: colour", "no field 'colour'"),
        (DOMAIN, "kind: job", "kind: task", "'job'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_reported_by_file_and_line(tmp_path, text, old, new, cause):
    line = text[: text.index(old)].count("\n") + 1
    first = mistakes(tmp_path, text.replace(old, new))[0]
    assert cause in first.message
    assert first.file == tmp_path / "mine.yaml"
    assert first.line == line or (cause == "twice" and first.line < line)


def test_a_reference_that_cannot_score_is_reported(tmp_path):
    spoilt = PROBLEM.replace("category: string", "category: string\n      password: string")
    read = "[{do: create, to: loan, demands: [conflict]}]"
    found = mistakes(
        tmp_path,
        spoilt.replace("a category", "a password, a category").replace(
            read, "[{do: read, to: tool}]"
        ),
    )
    assert any("scores 0." in it.message and "no-secret-returned" in it.message for it in found)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "expected a mapping"),
        (PROBLEM.replace("street", "stra\xdfe").encode("latin-1"), "UTF-8"),
        (b"[" * 100_000, "nest"),
        (b"#" * 16_000_001, "larger"),
        (b"version: 1\nid: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
    ids=["empty", "latin-1", "deep", "large", "tag"],
)
def test_a_file_that_cannot_be_read(tmp_path, content, cause):
    assert cause in mistakes(tmp_path, content)[0].message


def test_a_malformed_pack_is_never_served(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    (tmp_path / "copy.yml").write_text(PROBLEM)
    with pytest.raises(ValueError, match="has that name too"):
        catalog(tmp_path)
    with pytest.raises(ValueError, match="not a folder"):
        catalog(tmp_path / "nowhere")
