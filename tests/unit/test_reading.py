import pytest

from pysolver import BoardError, parse, parse_all
from tests.boards import MAZE, TILES

MAZE_ROWS = MAZE.partition("\n")[2]
TILE_ROWS = TILES.partition("\n")[2]


def prefixed(prefix, text):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


def error_of(text):
    with pytest.raises(BoardError) as caught:
        parse_all(text)
    return caught.value


@pytest.mark.parametrize(
    ("text", "board", "note"),
    [
        (MAZE_ROWS, MAZE, "no-size"),
        (MAZE.lower(), MAZE, "lower-case"),
        (MAZE.replace("O", "0"), MAZE, "zero-as-hole"),
        (MAZE.replace("..", "\u200b.."), MAZE, "characters"),
        (("예제\n" + MAZE).encode("cp949"), MAZE, "encoding"),
        (prefixed("#", MAZE), MAZE, "comment"),
        ("5 6\n" + prefixed("# ", MAZE_ROWS), MAZE, "comment"),
        ("Try " + " ".join(MAZE.split()) + " please", MAZE, "one-line"),
        ("5 6 " + "".join(MAZE_ROWS.split()), MAZE, "one-line"),
        ("5 6 " + " ".join("".join(MAZE_ROWS.split())), MAZE, "one-line"),
        (MAZE.replace("B#", "B#   <- start here"), MAZE, "words"),
        (MAZE.replace("B#", "B#  // R and B"), MAZE, "comment"),
        ("### Case 1\n" + MAZE_ROWS + "...", MAZE, "no-size"),
        ("#" * 20 + "\n" + MAZE_ROWS + "#" * 20, MAZE, "no-size"),
        ("\n".join(map("\t".join, MAZE_ROWS.split())).replace(".", ""), MAZE, "empty-floor"),
        ("[" + ", ".join(f'list("{row}")' for row in MAZE_ROWS.split()) + "]", MAZE, "literal"),
        ("2 0 2 4 4 8 8 2 16", TILES, "one-line"),
        ("입력: 3 2 0 2 4 4 8 8 2 16 출력: 32", TILES, "one-line"),
        ("3\n2 0 2 4 4 8 8 2 16", TILES, "one-line"),
        ("3,,\n2,,2\n4,4,8\n8,2,16\n,,\n", TILES, "empty-tiles"),
        ("\t\t2\t\t2\n\t\t4\t4\t8\n\t\t8\t2\t16\n", TILES, "separators"),
        ("|2||2|\n|---|---|---|\n|4|4|8|\n|8|2|16|\n", TILES, "separators"),
        ('"2","","2"\n"4","4","8"\n"8","2","16"\n', TILES, "empty-tiles"),
        ("[[ 2  0  2]\n [ 4  4  8]\n [ 8  2 16]]", TILES, "literal"),
        ("List.of(List.of(2,0,2), List.of(4,4,8), List.of(8,2,16))", TILES, "literal"),
        ("board: " + TILE_ROWS, TILES, "words"),
        ("2.0\t1,024\n0\t4\n", "2\n2 1024\n0 4\n", "number-format"),
        ('2,"1,024"\n"16,384",4\n', "2\n2 1024\n16384 4\n", "number-format"),
        ('"2","1,024"\n"","4"\n', "2\n2 1024\n0 4\n", "number-format"),
        ("2;1\u00a0024\n16 384;4\n", "2\n2 1024\n16384 4\n", "number-format"),
        ("[2 128; 4 256]", "2\n2 128\n4 256\n", "one-line"),
        ("[[2, 1_024], [0, 4]]", "2\n2 1024\n0 4\n", "number-format"),
        ('["2,128", "4,256"]', "2\n2 128\n4 256\n", "literal"),
        ("32\n\n" + TILE_ROWS, TILES, "no-size"),
        ("1\n2\n3\n4\n5\nimport sys\n" + TILE_ROWS, TILES, "no-size"),
        (",\n,2048", "2\n0 0\n0 2048\n", "empty-tiles"),
        ("12100\n" + prefixed("// ", TILE_ROWS), TILES, "no-size"),
        ("## Test 3\n0 2\n\n4 2\n", "2\n0 2\n4 2\n", "no-size"),
        ("[[16]]", "1\n16\n", "literal"),
        ("Left turns\n2 2 2 0\n4 2 0 0\n\n" + TILES, TILES, "skipped"),
    ],
)
def test_each_guess_has_its_note(text, board, note):
    found = parse(text)
    assert str(found) == board
    assert note in [each.key.rpartition("note.")[2] for each in found.notes]


@pytest.mark.parametrize(
    "text", [MAZE, TILES, MAZE.encode("utf-16-be"), "\ufeff" + MAZE.replace("\n", " \r\n")]
)
def test_the_judges_format_needs_no_note(text):
    assert parse(text).notes == ()


def test_without_a_size_line_a_hash_is_a_wall():
    board = parse(prefixed("# ", MAZE_ROWS))
    assert str(board) == "5 7\n" + prefixed("#", MAZE_ROWS)
    assert "marbles.note.hash-as-wall" in [note.key for note in board.notes]


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        (MAZE_ROWS + MAZE_ROWS, [MAZE, MAZE]),
        (f"{MAZE}1\n{TILES}32\n{MAZE}1\n{MAZE}", [MAZE, TILES, MAZE, MAZE]),
        (f"2\n2 2\n4 4\n{MAZE}2\n{MAZE}", ["2\n2 2\n4 4\n", MAZE, MAZE]),
        (f"{TILE_ROWS},,\n{TILE_ROWS},,\n,,\n".replace(" ", ","), [TILES, TILES]),
        (f"{TILES}답 32\n\n1\n16\n답 16", [TILES, "1\n16\n"]),
        ("1\n16\n16\n1\n8\n8\n", ["1\n16\n", "1\n8\n"]),
        (f"2\n{TILES}{TILES}", [TILES, TILES]),
        (f"{TILE_ROWS}\n{TILE_ROWS}", [TILES, TILES]),
        ("[[[2, 2], [0, 4]], [[4, 0], [0, 8]]]", ["2\n2 2\n0 4\n", "2\n4 0\n0 8\n"]),
        ("2 2 2 0 4\n3 2 0 2 4 4 8 8 2 16\n", ["2\n2 2\n0 4\n", TILES]),
    ],
)
def test_boards_back_to_back(text, boards):
    assert list(map(str, parse_all(text))) == boards


@pytest.mark.parametrize(
    ("text", "key", "line", "column"),
    [
        (" \n", "read.empty", 1, 1),
        ('<?xml version="1.0"?>', "read.no-board", 1, 1),
        ("dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]", "read.no-board", 1, 1),
        (MAZE.replace("R.", "RR"), "marbles.second-red", 3, 3),
        (prefixed("// ", MAZE.replace("R.", "R?")), "marbles.stray", 3, 6),
        (MAZE.replace("R.", "\u200bR?"), "marbles.stray", 3, 4),
        (MAZE.replace("#R", ".R"), "marbles.open-border", 3, 1),
        (MAZE.replace("B", "."), "marbles.no-blue", 1, 1),
        (MAZE.replace(".##.", ".#."), "read.row-against-size", 4, 6),
        (MAZE_ROWS.replace(".##.", ".#."), "read.row-against-rows", 3, 6),
        (MAZE.replace("5 6", "4 6"), "read.row-count", 1, 1),
        (MAZE.replace("5 6", "6 5"), "read.row-against-size", 2, 6),
        (MAZE.replace("5 6", "65 6"), "read.size-line-limit", 1, 1),
        ("x = [[2, 0], [4, 6]]", "tiles.not-a-power", 1, 18),
        ("2\n2 2\n0 " + "9" * 5000, "tiles.tile-too-large", 3, 3),
        ("2\n2 2147483648\n0 0", "tiles.tile-too-large", 2, 3),
        ("3\n2 0 2\n4\n8 2 16", "read.row-against-size", 3, 2),
        (TILES + "2 2 2\n2 2 2\n", "read.row-count", 1, 1),
        ("8\n" + TILE_ROWS, "read.row-against-size", 2, 6),
        ("2\n" + "4 16 32 2\n" * 4, "read.row-against-size", 2, 6),
        ("2 0 2 0 4\n4 4\n" + "8 0 2 0 4\n" * 3, "read.row-against-rows", 2, 4),
        ("3\n222\n4 4 4\n8 8 8", "read.row-against-size", 2, 4),
        ("3\n2 2 2\n4 4 4\n888", "read.row-against-size", 4, 4),
        ("2,0,2\n4,n/a,8\n8,2,16", "tiles.not-a-number", 2, 3),
        ("2 n/a\n4 8", "tiles.not-a-number", 1, 3),
        ("3 2 0 2 4 6 8 8 2 16", "tiles.not-a-power", 1, 11),
        ("３\n２ ０ ２".encode("cp949"), "read.garbled", 1, 1),
        ("3 2 0 2 4 4 8 8 2", "tiles.cell-count", 1, 1),
        ("2 0 2\n4 4 8", "tiles.not-square", 1, 1),
        ("2 0 2 0 4\n" * 4, "tiles.not-square", 1, 1),
        ("[[8,0,0],[8,2,0],[8,0,2],[8,2,2]]", "tiles.not-square", 1, 3),
        ("8 0 0\n\n8 2 0\n\n8 0 2\n\n8 2 2", "tiles.not-square", 1, 1),
        ("(k 2) is big\n\t", "read.no-board", 1, 1),
        ("22 " * 2**15, "read.no-board", 1, 1),
        (("2 " * 33 + "\n") * 33, "read.size-limit", 1, 1),
        (b" " * (5 * 2**20 + 1), "read.too-long", 1, 1),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_errors_name_the_cause_and_the_place(text, key, line, column):
    error = error_of(text)
    assert (error.message.key, error.line, error.column) == (key, line, column)


def test_parse_wants_exactly_one_board():
    with pytest.raises(BoardError, match="2 boards"):
        parse(MAZE + TILES)


@pytest.mark.parametrize(
    "text", ["1\n1\n", "1\n0\n", "1\n2048\n", "21\n" + ("2 " * 21 + "\n") * 21]
)
def test_a_board_beyond_the_judge_gets_a_note(text):
    assert "The judge would not send" in str(parse(text).notes[0])


def test_deep_brackets_and_code_are_only_read():
    text = "__import__('os').abort()\n" + "[" * 50_000 + "[2, 2], [0, 4]" + "]" * 50_000
    assert str(parse(text)) == "2\n2 2\n0 4\n"


def test_numbers_in_scientific_notation():
    board = parse("2E+00,0.000000000000000000e+00\n1.024e+03,1.6E+01\n")
    assert str(board) == "2\n2 0\n1024 16\n"
    with pytest.raises(BoardError, match="not a tile"):
        parse("2\n2.5E+00 2\n2 2\n")


def each_line(template, text):
    return "".join(template.format(line, n) for n, line in enumerate(text.splitlines()))


@pytest.mark.parametrize("board", [MAZE, TILES], ids=["maze", "tiles"])
@pytest.mark.parametrize(
    "template",
    [
        'sb.append("{0}\\n");\n',
        'sb.append("{0}").append("\\n");\n',
        '    yield return "{0}";\n',
        'lines[{1}] = "{0}";\n',
        'cout << "{0}" << endl;\n',
        "<p>{0}</p>\n",
        "{0}<br/>",
        '<div class="row"><span style="color: red">{0}</span></div>',
    ],
)
def test_a_wrapper_on_every_line_comes_off(template, board):
    assert list(map(str, parse_all(each_line(template, board) + "\nand\n" + TILES))) == [
        board,
        TILES,
    ]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (f"<pre><code>{MAZE.rstrip()}</code></pre>", MAZE),
        (MAZE.replace("R", "<b>R</b>"), MAZE),
        (TILES.replace(" ", "&nbsp;"), TILES),
        (each_line("<tr><td>{0}</td></tr>", TILE_ROWS).replace(" ", "</td>\n<td>"), TILES),
    ],
)
def test_tags_within_rows_come_off(text, board):
    assert str(parse(text)) == board


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (",0,1,2\n0,2,0,2\n1,4,4,8\n2,8,2,16", TILES),
        ("   0  1   2\n0  2  0   2\n1  4  4   8\n2  8  2  16", TILES),
        ("0,1,2\n2,0,2\n4,4,8\n8,2,16", TILES),
        (",A,B,C\n1,2,0,2\n2,4,4,8\n3,8,2,16", TILES),
        (",1,2\n1,2,2\n2,0,4", "2\n2 2\n0 4\n"),
        ("  012345\n" + each_line("{1} {0}\n", MAZE_ROWS), MAZE),
    ],
)
def test_an_index_row_and_column_are_not_cells(text, board):
    found = parse(text)
    assert (str(found), "note.index" in [note.key for note in found.notes]) == (board, True)


@pytest.mark.parametrize("board", [MAZE, TILES], ids=["maze", "tiles"])
@pytest.mark.parametrize(
    "words",
    [
        "Take the row 2 2 8 0 4 and push it left.",
        "It goes from (0, 2), (2, 0) to the wall.",
        "merge([2, 2, 8, 0, 4])",
        "move(0, 2)\nmove(2, 0)",
        "a = [2, 4]\nb = [4, 8]",
        "expected, then mine\n1\n2",
        "8\n16\n1\n2",
        "#1 16\n#2 64",
        "\n2\n#1 16\n#2 64",
        "\t2\n\t4",
        "\n2,,\n,,\n,,",
        "\n#########\n#       #\n# solve #\n#       #\n#########",
    ],
)
def test_a_board_needs_evidence(board, words):
    assert [(str(each), each.notes) for each in parse_all(board + words)] == [(board, ())]


def test_numbers_under_a_maze_are_its_answers_unless_it_has_had_one():
    assert list(map(str, parse_all(f"{MAZE}\n1\n2\n"))) == [MAZE]
    assert "skipped" in str(parse(f"{MAZE}theirs and mine\n1\n2\n").notes[0])
    assert list(map(str, parse_all(f"{MAZE}-> 2\n\n1\n2\n"))) == [MAZE, "1\n2\n"]


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (MAZE_ROWS.replace("R", "."), "no red marble"),
        (each_line("{0} -> {0}\n", MAZE_ROWS), "is not a cell"),
        ("2 2 0 | 4 0 0\n0 2 2 | 4 0 0\n", "2 rows and 6 columns"),
        ("4,0,4\n8,#N/A,0\n0,2,16\n", "“#N/A” in row 2"),
        ("4,0,4\n#N/A,#N/A,#N/A\n0,2,16\n", "“#N/A” in row 2"),
        ("2 2 8 0 4\n", "put a size line above"),
        ("1\n10\n", "not a power of two"),
    ],
)
def test_a_picture_is_passed_over_with_a_note(picture, cause):
    (note,) = parse(f"{TILES}\nthen:\n{picture}").notes
    assert str(note).startswith("The rows at line 7 were skipped.")
    assert cause in str(note)


def test_where_no_board_has_a_size_line_an_invalid_one_is_damaged():
    error = error_of(f"{MAZE_ROWS}\n{MAZE_ROWS.replace('R', '.')}")
    assert (error.message.key, error.line, len(error.boards)) == ("marbles.no-red", 7, 1)


def test_many_pictures_get_few_notes():
    notes = parse(TILES + "\nand\n2 3\n4 4\n" * 20).notes
    assert (len(notes), str(notes[-1])) == (6, "15 more blocks of rows were skipped.")


def test_one_bad_byte_spoils_only_itself():
    board = parse(b"\xff\n" + "３\n２ 0 2\n4 4 8\n8 2 16".encode())
    assert str(board) == TILES


@pytest.mark.parametrize("text", [MAZE, TILES, "1\n2048\n"])
def test_the_quick_way_and_the_reader_agree(text):
    quick = parse(text)
    read = parse("Try this\n" + text)
    assert (quick, quick.notes) == (read, read.notes)


@pytest.mark.parametrize("count", [3, 1500])
def test_every_damaged_board_has_its_error(count):
    error = error_of(TILES + "2\n2 3\n4 4\n" * count)
    assert [each.line for each in error.damaged] == list(range(6, 6 + 3 * count, 3))
    assert (len(error.boards), len(error.damaged[1:]), error.line) == (1, count - 1, 6)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("3\n2 2 2\n4 4\n8 8 8\n", (3, 4), "Row 2"),
        ("2\n2 2\n4 4\n2\n2 2\n4 3\n", (6, 3), "3"),
        ("words first\n\n2\n2 2\n4 3\n", (5, 3), "3"),
        ("Try 3 5 ##### #RBX# ##### please", (1, 18), "X"),
        ("board = [[2, 2], [32, 3]]", (1, 23), "3"),
    ],
    ids=["a short row", "a second board", "after prose", "within a line", "after a longer cell"],
)
def test_a_fault_is_pointed_at(text, place, words):
    error = error_of(text)
    assert (error.line, error.column) == place
    assert words.lower() in str(error.message).lower()


def test_a_look_alike_in_the_last_row_is_noted_too():
    [board] = parse_all("2\n2 2\n4 ４\n")
    assert [note.key for note in board.notes] == ["note.characters"]


def test_a_blank_line_parts_two_boards_that_have_no_size_line():
    assert [board.size for board in parse_all("2 2\n4 8\n\n4 4\n8 16\n")] == [2, 2]


def test_a_string_just_past_the_limit_is_refused():
    assert error_of(" " * (5 * 2**20 + 1)).message.key == "read.too-long"
