"""Shows that the linters report each of the project's rules. Run by scripts/lint."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
import conventions


def uncommented(text):
    """The names of the functions that are reported for lack of a comment."""
    findings = conventions.uncommented_functions(Path("sample.h"), text)
    return [message.split("'")[1] for _, message in findings]


def function_of(name, lines):
    """A function of that many lines, from its signature to its closing brace."""
    return f"inline void {name}(int& count)\n{{\n" + "    ++count;\n" * (lines - 3) + "}\n"


def tidy_report(text):
    """What clang-tidy says about a file that it reaches only through a unity unit."""
    with tempfile.TemporaryDirectory() as folder:
        source, unit = Path(folder, "sample.cpp"), Path(folder, "unity.cxx")
        source.write_text(text)
        unit.write_text(f'#include "{source}"\n')
        program = os.environ.get("CLANG_TIDY") or "clang-tidy-22"
        options = [f"--config-file={ROOT / '.clang-tidy'}", "--header-filter=sample"]
        return subprocess.run([program, *options, unit, "--"], capture_output=True, text=True).stdout


class LintTest(unittest.TestCase):
    def test_every_sort_of_function_needs_a_comment(self):
        """With the comment nothing is reported, and without it the function is."""
        for name, code in {
            "plain": "void plain();",
            "defined": "int defined(char c = '}')\n{\n    if (c) { return f(\"{\"); }\n}",
            "wrapped": "[[nodiscard]] std::function<void(int)>\nwrapped(Size size = {});",
            "generic": "template <class T = int>\nT generic(T value) { return value; }",
            "twice": "constexpr int twice(int value) { return 2 * value; }",
            "name": "const QString name() const;",
            "Box": "explicit Box(int a) : m_a{a}, m_b(a) {}",
            "~Box": "~Box() override;",
            "operator==": "bool operator==(const Box&) const;",
            "operator<": "bool operator<(const Box& other) const;",
        }.items():
            for frame in ("%s", "namespace {\n%s\n}", "class Box {\nQ_OBJECT\nsignals:\n%s\n};"):
                with self.subTest(code=frame % code):
                    self.assertEqual(uncommented(frame % code), [name])
                    self.assertEqual(uncommented(frame % f"// Why.\n{code}"), [name])
                    self.assertEqual(uncommented(frame % f"/// Purpose.\n{code}"), [])

    def test_other_things_need_no_comment(self):
        """Constants, members, macros, and the definitions of what a class has declared."""
        code = """constexpr QSize size(4, 3);
            constexpr int most = std::max(1, 2);
            std::function<void(int)> m_action;
            using Callback = void (*)(int);
            Box::Box(int a) : m_a{a}, m_b(a) {}
            bool operator==(const Box&) const = default;
            QTEST_MAIN(BoxTest)"""
        self.assertEqual(uncommented(code), [])

    def test_statics_must_be_const(self):
        """In a function as in a class. Static functions are fine."""
        for code, count in {
            "int next() { static int count = 0; return ++count; }": 1,
            "class Box { static inline Box* instance; };": 1,
            "class Box { static Box make(); static constexpr int most = 3; };": 0,
            "int most() { static const int value = static_cast<int>(3.0); return value; }": 0,
        }.items():
            self.assertEqual(len(list(conventions.changing_statics(code))), count, code)

    def test_includes_point_one_way(self):
        """Only downwards: not to the other program, not from logic to widgets, nor from nim to Qt."""
        for source, header, is_allowed in [
            ("app/a.h", '"play/ui/b.h"', True),
            ("play/ui/a.h", '"play/b.h"', True),
            ("play/ui/a.h", '"ui_play.h"', True),
            ("games/kayles/ui/a.cpp", '"widgets/b.h"', True),
            ("cli/a.h", '"learn/b.h"', True),
            ("text/a.h", "<QString>", True),
            ("play/ui/a.h", '"app/b.h"', False),
            ("play/ui/a.h", '"learn/b.h"', False),
            ("games/kayles/a.cpp", '"lab/b.h"', False),
            ("games/kayles/a.cpp", '"print/b.h"', False),
            ("play/a.h", '"school/b.h"', False),
            ("play/a.h", '"play/ui/b.h"', False),
            ("widgets/a.h", '"play/b.h"', False),
            ("app/a.h", '"cli/b.h"', False),
            ("cli/a.h", '"widgets/b.h"', False),
            ("text/a.h", "<store/b.h>", False),
            ("text/a.h", '"../store/b.h"', False),
            ("nim/a.h", "<QString>", False),
            ("games/kayles/kayles_rules.cpp", "<QString>", False),
            ("unlisted/a.h", "<vector>", False),
        ]:
            findings = conventions.backward_includes(conventions.SRC / source, f"#include {header}")
            self.assertEqual(not list(findings), is_allowed, (source, header))

    def test_clang_tidy_sees_through_unity_units(self):
        """It reports a long function, a global variable, C output and input, and a wrong name."""
        report = tidy_report(
            "#include <cstdio>\nnamespace {\nint total = 0;\n}\n"
            'inline void Talk() { std::printf("?"); scanf("%d", &total); }\n'
            + function_of("fits", 30)
            + function_of("tooLong", 31)
        )
        self.assertIn("'tooLong' exceeds", report)
        self.assertNotIn("'fits' exceeds", report)
        self.assertIn("'total' is non-const and globally accessible", report)
        self.assertIn("'printf' is C input or output", report)
        self.assertIn("'scanf' is C input or output", report)
        self.assertIn("invalid case style for function 'Talk'", report)


if __name__ == "__main__":
    unittest.main()
