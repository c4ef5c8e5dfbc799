"""kaeshi predict, and kaeshi train human, which fits its model."""

import json
import tempfile
import unittest
from pathlib import Path

from support import EARLY_PASS, FULL_GAME, SEVEN_EMPTIES, WIPE_OUT, json_lines, run


def predict(*args, stdin=""):
    done = run("predict", *args, "--json", stdin=stdin)
    assert done.returncode == 0, done.stderr
    return json_lines(done.stdout)


class PredictTest(unittest.TestCase):
    def test_the_expected_loss_comes_from_the_chances_and_the_exact_scores(self):
        [answer] = predict(SEVEN_EMPTIES)
        [solved] = json_lines(run("solve", SEVEN_EMPTIES, "--all-moves", "--json").stdout)
        losses = {move["move"]: solved["score"] - move["score"] for move in solved["moves"]}
        chances = {move["move"]: move["chance"] for move in answer["moves"]}
        self.assertEqual((answer["board"], chances.keys()), (SEVEN_EMPTIES, losses.keys()))
        self.assertEqual(list(chances.values()), sorted(chances.values(), reverse=True))
        self.assertAlmostEqual(sum(chances.values()), 1)
        expected = sum(chances[move] * losses[move] for move in losses)
        self.assertAlmostEqual(answer["expected_loss"], expected, delta=0.005)
        self.assertAlmostEqual(answer["find_chance"], chances["f1"])

    def test_a_weaker_player_loses_more_and_the_default_is_a_tournament_player(self):
        weak, strong = (predict(FULL_GAME[:40], "--level", n)[0] for n in (1, 8))
        self.assertGreater(weak["expected_loss"], strong["expected_loss"])
        self.assertIn("(Tournament player)", run("predict", "f5").stdout)
        self.assertEqual(run("predict", "f5", "--level", 11).returncode, 2)

    def test_a_pass_a_finished_game_and_a_bad_line(self):
        done = run("predict", "-", "--json", stdin=f"{EARLY_PASS}\nf5a1\n{WIPE_OUT}\n")
        passing, over = json_lines(done.stdout)
        self.assertEqual(done.returncode, 1)
        self.assertIn("line 2", done.stderr)
        self.assertEqual([(m["move"], m["chance"]) for m in passing["moves"]], [("pass", 1)])
        self.assertEqual((over["moves"], over["expected_loss"]), ([], 0))

    def test_threads_and_order_change_no_answer(self):
        games = [FULL_GAME[:length] for length in range(10, 110, 10)]
        flags = ("-", "--depth", 4, "--practical-try", "--threads")
        answers = predict(*flags, 1, stdin="\n".join(games))
        self.assertEqual(predict(*flags, 3, stdin="\n".join(games[::-1])), answers[::-1])

    def test_only_a_lost_position_has_a_practical_try(self):
        games = "\n".join(FULL_GAME[:length] for length in range(96, 116, 2))
        answers = predict("-", "--practical-try", "--level", 2, stdin=games)
        tries = [answer for answer in answers if answer["practical_try"]]
        self.assertTrue(tries)
        for answer in tries:
            scores = {move["move"]: move["score"] for move in answer["moves"]}
            self.assertLess(max(scores.values()), 0)
            self.assertIn(answer["practical_try"]["move"], scores)


class TrainHumanTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.model = self.folder / "model.bin"

    def train(self, games, *flags):
        file = self.folder / "games.json"
        file.write_text("\n".join(map(json.dumps, games)))
        return run("train", "human", self.folder / "scores", file, "--out", self.model, *flags)

    def game(self, moves, black):
        return json.loads(run("convert", moves, "--to", "json").stdout) | {"black": {"name": black}}

    def test_it_learns_what_people_play_and_not_what_programs_do(self):
        games = [self.game("f5f4e3", "Ann")] * 50 + [self.game("f5d6c3", "Engine (Bo)")] * 200
        done = self.train(games, "--epochs", 10)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("a bracket in a name: 200", done.stderr)
        self.assertIn("searched batch 1 of 1", done.stderr)
        [answer] = predict("f5", "--level", 10, "--model", self.model)
        self.assertEqual(answer["moves"][0]["move"], "f4")
        self.assertGreater(answer["moves"][0]["chance"], 0.9)
        self.assertNotIn("searched", self.train(games, "--epochs", 1).stderr)

    def test_without_a_game_to_learn_from_no_model_is_written(self):
        done = self.train([self.game("f5f4", "Ann") | {"date": "2001"}], "--since", 2002)
        self.assertEqual((done.returncode, self.model.exists()), (1, False))
        self.assertIn("no game to learn from", done.stderr)

    def test_a_date_that_could_be_two_days_still_gives_its_year(self):
        done = self.train([self.game("f5f4", "Ann") | {"date": "01/02/2024"}], "--since", 2024)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_another_kind_of_file_is_refused_as_a_model(self):
        self.model.write_text("f5d6")
        done = run("predict", "f5", "--model", self.model)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("model.bin", done.stderr)
