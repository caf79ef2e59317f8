"""Checks the conventions that clang-tidy cannot see: conventions.py FILE...

- Every function has a /// comment: on its declaration in a header, or else on its definition.
- No static variable can change.
- Includes point one way: down the list of LAYERS, and never from logic to widgets.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
# A folder may include itself and the lines below it, but not its neighbours on one line.
LAYERS = [
    ["app", "cli"],
    ["school"],
    ["lab"],
    ["learn"],
    ["print"],
    ["players"],
    # From here down is the program without its features: the games, their model and their scores.
    ["games"],
    ["play"],
    ["widgets"],
    ["store"],
    ["text"],
    ["nim"],
]
DEPTH = {folder: depth for depth, folders in enumerate(LAYERS) for folder in folders}

NOT_CODE = re.compile(
    r"""//.*  |  /\*[\s\S]*?\*/  |  ^[ \t]*\#(?:.*\\\n)*.*                # comments, directives
      | R"(\w*)\([\s\S]*?\)\1"  |  "(?:\\.|[^"\\])*"                      # strings
      | (?<![0-9a-fA-F])'(?:\\.|[^'\\])+'                                 # characters
      | ^[ \t]*(?:Q_OBJECT|(?:Q_|QTEST_)[A-Z_]+\(.*\))[ \t]*$             # Qt's macros
      | ^[ \t]*(?:public|protected|private|signals)(?:[ ]slots)?:         # access labels
    """,
    re.MULTILINE | re.VERBOSE,
)
OPENS_SCOPE = re.compile(r"(?:template\s*<.*>\s*)?(?:namespace|class|struct|extern\s*$)", re.DOTALL)
FUNCTION_NAME = re.compile(r"[^=(]*?((?:\w+::)*(?:operator\b\s*(?:\(\)|[^(]+)|~?\w+))\(")
NOT_A_FUNCTION = re.compile(r"(?:using|static_assert|enum)\b")
# "constexpr QSize size(4, 3);" has brackets too, but nothing in them is followed by a name.
CONSTANT = re.compile(r"(?:inline |static )*const(?:expr)? [\w:<>]+ \w+\((?![^)]*[\w&*>] \w)[^)]")
CHANGING_STATIC = re.compile(r"\b(?:static|thread_local)\s+(?!(?:inline\s+)?const(?:expr)?\b)")

Finding = tuple[int, str]


@dataclass
class Declaration:
    """Something declared in a namespace or a class."""

    start: int
    head: str
    scopes: list[str]

    def function_name(self) -> str | None:
        """The name as written, if this declares a function."""
        head = self.head
        while (plainer := re.sub(r"(?<!operator)<[^<>]*>|\[\[.*?\]\]", "", head)) != head:
            head = plainer
        match = FUNCTION_NAME.match(head)
        if not match or NOT_A_FUNCTION.match(head) or CONSTANT.match(head):
            return None
        return match[1]


def code_of(text: str) -> str:
    """The text with all but plain code blanked out, so that offsets stay the same."""
    return NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def declarations(code: str) -> Iterator[Declaration]:
    """Walks the namespaces and classes, and steps over bodies and initialisers."""
    scopes: list[str] = []
    start = braces = brackets = 0
    for mark in re.finditer(r"[(){};]", code):
        brackets += {"(": 1, ")": -1}.get(mark[0], 0)
        if brackets > 0 or mark[0] == ")":
            continue
        head = code[start : mark.start()].lstrip()
        if braces > 0:
            braces += {"{": 1, "}": -1}.get(mark[0], 0)
        elif mark[0] == "}":
            scopes.pop()
        elif mark[0] == "{" and OPENS_SCOPE.match(head):
            scopes.append(head.strip())
        else:
            braces = int(mark[0] == "{")
            # After "m_a{1}" in a constructor's list comes a comma, and no new declaration.
            if not head.startswith(","):
                yield Declaration(mark.start() - len(head), head, scopes.copy())
        start = mark.end()


def declared_in_header(source: Path) -> set[str | None]:
    """The functions that the header of the same name declares outside any class."""
    header = source.with_suffix(".h")
    if header == source or not header.exists():
        return set()
    return {
        each.function_name()
        for each in declarations(code_of(header.read_text(encoding="utf-8")))
        if all(scope.startswith("namespace") for scope in each.scopes)
    }


def uncommented_functions(path: Path, text: str) -> Iterator[Finding]:
    """Functions that first appear here, without a /// line right above them."""
    public = declared_in_header(path)
    for each in declarations(code_of(text)):
        name = each.function_name()
        is_local = any(not scope.startswith("namespace ") for scope in each.scopes)
        if name is None or "::" in name or (name in public and not is_local):
            continue
        if name == "operator==" and re.search(r"=\s*default", each.head):
            continue  # It has nothing to say that "= default" does not.
        if not re.search(r"(?:^|\n)[ \t]*/// \S.*\n[^\n]*\Z", text[: each.start]):
            yield each.start, f"'{name}' needs a /// comment that gives its purpose"


def changing_statics(text: str) -> Iterator[Finding]:
    """Static variables that are not const, in a function or anywhere else."""
    code = code_of(text)
    functions = [each for each in declarations(code) if each.function_name()]
    for match in CHANGING_STATIC.finditer(code):
        if not any(0 <= match.start() - each.start < len(each.head) for each in functions):
            yield match.start(), "a static variable must be const"


def needs_widgets(file: str) -> bool:
    """Whether a file, named from src, belongs to the window."""
    return file.startswith(("app/", "widgets/")) or "/ui/" in file


def may_include(file: str, header: str) -> bool:
    """Whether a file may include the header. Both are named from src."""
    folder, target = file.partition("/")[0], header.partition("/")[0]
    if header.startswith("Q"):
        return folder != "nim" and not re.match(r"games/.*_rules\.", file)
    if target not in DEPTH:
        return target != ".."
    if needs_widgets(header) and not needs_widgets(file):
        return False
    return target == folder or DEPTH[target] > DEPTH[folder]


def backward_includes(path: Path, text: str) -> Iterator[Finding]:
    """Includes that this file's folder may not use. Tests may use anything."""
    if not path.resolve().is_relative_to(SRC):
        return
    file = path.resolve().relative_to(SRC).as_posix()
    folder = file.partition("/")[0]
    if folder not in DEPTH:
        yield 0, f"{folder} needs a place in LAYERS, in scripts/conventions.py"
        return
    for match in re.finditer(r'^#\s*include ["<]([^">]*)', text, re.MULTILINE):
        if not may_include(file, match[1]):
            yield match.start(), f"{file} may not include {match[1]}"


def main() -> int:
    """Prints the findings as a compiler would."""
    status = 0
    for path in map(Path, sys.argv[1:]):
        text = path.read_text(encoding="utf-8")
        findings = [*uncommented_functions(path, text), *changing_statics(text)]
        for offset, message in sorted([*findings, *backward_includes(path, text)]):
            line = text.count("\n", 0, offset) + 1
            print(f"{path}:{line}: error: {message}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
