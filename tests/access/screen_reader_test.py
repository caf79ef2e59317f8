"""Plays Last Pick from outside, through AT-SPI alone. Run it by way of on_test_desktop."""

import re
import sys
import tempfile
import unittest
from pathlib import Path

import pyatspi
from screen_reader import (ScreenReader, act, has, shown_in, start_window_manager,
                           switch_accessibility_on, wait_for)

PROGRAM = sys.argv.pop(1)


def setUpModule():
    """Readies the desktop."""
    manager = start_window_manager()
    unittest.addModuleCleanup(manager.wait)
    unittest.addModuleCleanup(manager.kill)
    switch_accessibility_on()


class ScreenReaderTest(unittest.TestCase):
    """Each test has a window and a data folder of its own."""

    def setUp(self):
        """Makes the data folder."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, *arguments):
        """Opens the window."""
        self.reader = ScreenReader([PROGRAM, "--data-dir", self.folder, "--lang", "en",
                                    "--seed", "1", "--no-delay", *arguments])
        self.addCleanup(self.reader.close)
        return self.reader

    def quit(self):
        """Closes the window, which must end the program cleanly."""
        self.assertEqual(self.reader.quit(), 0)

    def expect(self, *beginnings):
        """The next announcements begin so, and nothing interrupts the last. Returns that one."""
        for beginning in beginnings:
            news = self.reader.hear()
            self.assertEqual(news[:len(beginning)], beginning, news)
        self.assertTrue(self.reader.is_left_to_speak(), (news, self.reader.unheard))
        return news

    def take_sticks(self, count, pile):
        """Takes the first sticks of a pile into the hand."""
        for held in range(1, count + 1):
            self.reader.press(f"Stick {held} of {pile}")
            if held < pile:
                self.expect(f"In your hand: {held}")

    def assert_controls_are_named(self, *some_names):
        """Every control of the active window that takes the focus has a name."""
        controls = [control for control in shown_in(self.reader.window())
                    if has(control, pyatspi.STATE_FOCUSABLE)]
        self.assertEqual([f"{control.getRoleName()} in {control.parent.name!r}"
                          for control in controls if not control.name.strip()], [])
        self.assertLessEqual(set(some_names), {control.name for control in controls})

    def test_a_whole_game_is_won(self):
        """Every move and the result are spoken, and the score can be read."""
        reader = self.start()
        self.assertIn("21 sticks on the table. Take 1", self.expect("Your turn. Click a stick"))
        self.assertEqual(reader.names_in("Pieces"), [f"Stick {n} of 21" for n in range(1, 22)])
        pile = 21
        while pile > 3:
            self.take_sticks(pile % 4, pile)
            reader.press("End turn")
            heard = self.expect("Perfect is thinking… You took", "Your turn. Perfect took")
            pile = int(re.search(r"(\d+) sticks? on the table", heard)[1])
        self.take_sticks(pile, pile)
        self.expect("You win! You beat Perfect for the first time!")
        self.assertTrue(has(reader.find("Play again"), pyatspi.STATE_FOCUSED))
        self.assertLessEqual({"Player 1. 1 win · 100%", "Perfect. 0 wins · 0%"},
                             {control.name for control in shown_in(reader.window())})
        self.quit()

    def test_the_cage_is_spoken(self):
        """A slip in Learn is heard and can be rewound."""
        reader = self.start("--lesson", "pile-chart")
        self.assertIn("6 sticks on the table. Take 1", self.expect("Who starts?"))
        reader.press("Perfect")
        heard = self.expect("Perfect’s turn.", "The computer took 2")
        self.assertIn("You are in the cage.", heard)
        reader.press("Rewind")
        self.assertIn("Traps you have met: 4.", self.expect("Who starts?"))
        self.assert_controls_are_named("Me", "Perfect", "Map")
        self.quit()

    def test_pieces_refusals_and_hints(self):
        """A piece tells its state at once, and the same refusal or hint is spoken each time."""
        reader = self.start("candy 1-2-4")
        self.assertIn("The rows hold 1, 2", self.expect("Your turn."))
        piece = reader.find("Row 3, candy 2 of 4")
        for name, held in (("Row 3, candy 2 of 4, in your hand", 1), ("Row 3, candy 2 of 4", 0)):
            act(piece)
            self.assertEqual((has(piece, pyatspi.STATE_CHECKED), piece.name), (held == 1, name))
            self.expect(f"In your hand: {held}")
        self.assertEqual(reader.checks, [True, False])

        act(piece)
        self.expect("In your hand: 1")
        for _ in range(2):
            reader.press("Row 1, candy 1 of 1")
            self.expect("One row per turn.")
        hints = []
        for _ in range(5):
            reader.press("Hint")
            hints.append(self.expect("Your turn."))
        self.assertIn("You can win from here!", hints[0])
        self.assertIn("Take 1 candy from row 3.", hints[2])
        self.assertEqual(hints[3], hints[4])
        reader.find("Row 3, candy 4 of 4, marked")
        self.quit()

    def test_pieces_are_read_in_order_after_undo(self):
        """Pieces that come back are made last, but are read where they lie."""
        reader = self.start("candy 1-2-2")
        pieces = reader.names_in("Pieces")
        self.assertEqual(len(pieces), 5)
        reader.press("Row 1, candy 1 of 1")
        reader.press("End turn")
        self.expect("Your turn.", "In your hand: 1",
                    "Perfect is thinking… You took 1 candy from row 1.",
                    "Your turn. Perfect took 1 candy from row 2.")
        reader.press("Undo")
        self.expect("Your turn. The rows hold 1, 2")
        self.assertEqual(reader.names_in("Pieces"), pieces)
        self.quit()

    def test_a_loss_its_review_and_the_statistics(self):
        """The review is spoken, and the list of moves and the chart can be read."""
        reader = self.start("sticks 5")
        self.expect("Your turn.")
        self.take_sticks(2, 5)
        reader.press("End turn")
        self.expect("Perfect is thinking…", "Perfect wins. Perfect took 3 sticks.")
        reader.press("See where you slipped")
        self.expect("Move 1. You took 2 sticks. That gave the win away.")
        self.assertEqual(reader.focus.name, "Try this move again")
        self.assertEqual(reader.names_in("Moves", pyatspi.ROLE_LIST)[1],
                         "You took 2 sticks. 3 sticks on the table. That gave the win away.")
        self.assert_controls_are_named("Show me", "Close review", "Moves")

        reader.press("Statistics")
        reader.find("Winning moves that you found, game by game. Oldest first: lost with 0%.",
                    pyatspi.ROLE_CHART)
        reader.press("All the figures")
        cells = reader.names_in("Scores by game and level", pyatspi.ROLE_TABLE)
        self.assertLessEqual({"Matchsticks, Perfect", "Lost: 1"}, set(cells))
        self.assert_controls_are_named("Scores by game and level", "Reset…")
        reader.press("Reset…")
        reader.find("Cancel")
        self.assert_controls_are_named("Reset", "Cancel")
        reader.press("Reset")
        self.expect("The scores are back to zero.")
        reader.press("Close")
        reader.find("Close review")
        self.quit()

    def test_a_notice_from_the_start_is_spoken(self):
        """News from before the window opened is not lost."""
        game = self.folder / "broken.lastpick"
        game.write_text("This is no game.")
        reader = self.start(game)
        heard = [reader.hear(), reader.hear()]
        notice = reader.names_in("Notice")[0]
        self.assertIn("broken.lastpick", notice)
        self.assertIn(notice, heard)
        self.assert_controls_are_named("Close")
        self.quit()

    def test_every_page_and_dialog(self):
        """Each page is spoken when it opens, and no control lacks a name."""
        reader = self.start()
        self.expect("Your turn.")
        for page, news, field in (("Candy Trail", "The rows hold", "Candies in row 3"),
                                  ("Matchsticks", "21 sticks", "Sticks")):
            reader.choose(page)
            self.assertIn(news, self.expect("Your turn."))
            reader.press("Set up…")
            reader.find("Surprise me")
            self.assert_controls_are_named(field, "Perfect", "Code", "Start")
            reader.press("Cancel")
            wait_for(lambda: has(reader.find("Hint"), pyatspi.STATE_ENABLED),
                     lambda: "the sheet to close")
        for page, control in (("Learn", "Ninepins: Twins"), ("Lab", "Prove it"),
                              ("Matchsticks", "End turn")):
            reader.choose(page)
            reader.find(control)
            self.assert_controls_are_named()
        for entry in ("Rules and keys", "About Last Pick"):
            reader.choose(entry)
            reader.find("Close")
            self.assert_controls_are_named("Close")
            reader.press("Close")
            reader.find("End turn")
        self.quit()

    def test_the_teachers_page(self):
        """No control of any tab lacks a name."""
        reader = self.start()
        self.expect("Your turn.")
        reader.choose("Teacher’s or parent’s page")
        for name in ("Work", "Lessons", "Pupils", "Paper"):
            tab = reader.find(name, pyatspi.ROLE_CHECK_BOX)
            act(tab, "Toggle")
            wait_for(lambda: has(tab, pyatspi.STATE_CHECKED), lambda: f"the tab {name}")
            self.assert_controls_are_named("New class…")
        reader.press("Leave")
        reader.find("End turn")
        self.quit()


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
