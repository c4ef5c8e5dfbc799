"""kaeshi review, as people and scripts use it."""

import json
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import FULL_GAME, KAESHI, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT, json_lines, run

QUICK = ("--depth", 4, "--hash", 2)
SVG = "{http://www.w3.org/2000/svg}"


def named_game(black, white, transcript):
    moves = [{"move": transcript[at : at + 2]} for at in range(0, len(transcript), 2)]
    players = {"black": {"name": black}, "white": {"name": white}}
    return json.dumps({"format": "kaeshi-game", "version": 1, **players, "moves": moves}) + "\n"


class ReviewTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def review(self, *args, stdin=""):
        done = run("review", *args, *QUICK, stdin=stdin)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_json_has_the_known_ending(self):
        [game] = json_lines(self.review(FULL_GAME, "--json"))
        self.assertEqual(game["decisive_ply"], 54)
        self.assertEqual([move["ply"] for move in game["moves"]], list(range(1, 61)))
        self.assertEqual("".join(move["move"] for move in game["moves"]), FULL_GAME)
        keys = ("side", "move", "score", "best_move", "best_score", "loss", "exact", "verdict")
        self.assertEqual(
            [game["moves"][53][key] for key in keys],
            ["white", "h6", -10, "f1", 4, 14, True, "blunder"],
        )
        self.assertEqual(game["moves"][56]["best_line"][:2], ["h7", "pass"])
        self.assertEqual(game["graph"][-1], {"score": 8, "exact": True})
        lost = sum(move["loss"] for move in game["moves"] if move["side"] == "white")
        self.assertAlmostEqual(game["loss"]["white"]["total"], lost)

    def test_marked_moves_are_explained_and_some_are_lessons(self):
        [game] = json_lines(self.review(FULL_GAME, "--json"))
        text = self.review(FULL_GAME)
        for move in game["moves"]:
            self.assertEqual("reasons" in move, move["loss"] >= 2)
            self.assertEqual("refutation" in move, move["loss"] >= 2)
            for reason in move.get("reasons", []):
                self.assertIn(reason["text"], text)
                self.assertTrue(reason["kind"] and reason["squares"])
        self.assertEqual(game["moves"][53]["refutation"], game["moves"][54]["best_line"])
        self.assertIn("A matter of calculation: ", text)
        for side, plies in game["lessons"].items():
            self.assertEqual(len(plies), 3)
            self.assertEqual({game["moves"][ply - 1]["side"] for ply in plies}, {side})
            self.assertIn(f"Lessons for {side.title()}: move {plies[0]} ", text)

    def test_the_table_marks_exact_moves_and_names_the_deciding_one(self):
        text = self.review(FULL_GAME)
        self.assertIn("Black wins 36-28", text)
        self.assertRegex(text, r"(?s)- estimated -.*- exact -.*54  White  h6\?\? +-10 +14 +\+4  f1")
        self.assertIn("Move 54 decided the game: White's h6 (-10) turned a win into a loss", text)
        self.assertNotIn("\x1b", text)

    def test_a_guess_at_dealt_moves_says_so_and_can_be_overruled(self):
        opening = "f5f4c3c4g3e6d6g4e3d3"

        def dealt(*args):
            [game] = json_lines(self.review(*args, "--json"))
            self.assertEqual(sum(move["given"] for move in game["moves"]), game["dealt"]["moves"])
            return game["dealt"]["moves"], game["dealt"]["guessed"]

        self.assertEqual(dealt(opening), (8, True))
        self.assertIn("This is a guess: --dealt 0", self.review(opening))
        self.assertEqual(dealt(opening, "--dealt", 3), (3, False))
        self.assertEqual(dealt(opening, "--dealt", 40), (10, False))
        for name in ("chosen.sgf", "chosen.json"):
            self.review(opening, "--dealt", 0, "--annotate", self.folder / name)
            self.assertEqual(dealt(self.folder / name), (0, False))

    def test_a_level_game_has_no_deciding_move(self):
        self.assertIn("Nothing is decided yet.", self.review("f5d6c3d3c4f4"))
        resigned = "(;GM[2]SZ[8]RE[B+R];B[fe];W[df];B[cc];W[dc])"
        self.assertIn("White resigned in a level position", self.review(resigned))
        [game] = json_lines(self.review(resigned, "--json"))
        self.assertEqual((game["decisive_ply"], game["decision"]["kind"]), (None, "off_board"))

    def test_a_position_without_moves_gets_a_score(self):
        self.assertIn("worth -4 to Black", self.review(SEVEN_EMPTIES))
        [game] = json_lines(self.review(SEVEN_EMPTIES, "--json"))
        self.assertEqual((game["moves"], game["decisive_ply"]), ([], None))

    def test_good_games_around_a_bad_one_come_in_order(self):
        games = f"{FULL_GAME}\n\nf5d6a1\n\n{WIPE_OUT}\n"
        done = run("review", "-", "--json", "--threads", 3, *QUICK, stdin=games)
        self.assertEqual(done.returncode, 1)
        self.assertIn("a1", done.stderr)
        found = [(game["game"], len(game["moves"])) for game in json_lines(done.stdout)]
        self.assertEqual(found, [(1, 60), (3, 9)])

    def test_many_games_end_with_a_summary_whose_names_stay_text(self):
        games = named_game("Ann", "Bob\x1b[2J", FULL_GAME) + named_game("Cy", "Ann", WIPE_OUT)
        text = self.review("-", "--brief", stdin=games)
        self.assertRegex(text.split("Discs lost per game")[1], r" 2 +1-0-1 +\d+  Ann\n")
        self.assertNotIn("\x1b", text)
        self.assertNotIn("Best line", text)

    def test_annotated_games_read_back(self):
        for name in ("game.sgf", "game.ggf", "game.json"):
            self.review(FULL_GAME, "--annotate", self.folder / name)
            [game] = json_lines(run("convert", self.folder / name, "--to", "json").stdout)
            move = game["moves"][53]
            self.assertEqual((move["move"], move["eval"]), ("h6", -10), name)
            if name != "game.ggf":
                self.assertIn("Better was f1", move["comment"])
                self.assertEqual(move["variations"][0][0]["move"], "f1")

    def test_the_graph_shows_a_wipe_out_and_keeps_names_as_text(self):
        game = named_game("<script>&", "山田\x01\uffff", WIPE_OUT)
        self.review("-", "--svg", self.folder / "graph.svg", stdin=game)
        svg = ElementTree.parse(self.folder / "graph.svg")
        labels = [text.text for text in svg.iter(f"{SVG}text")]
        self.assertIn("<script>& (Black) vs 山田", labels[0])
        self.assertIn("+64", labels)
        paths = list(svg.iter(f"{SVG}path"))
        top = [path for path in paths if path.get("class") == "grid"][-1].get("d")
        height = top.split()[1].split("H")[0]
        self.assertEqual(paths[-1].get("d").split()[-1], height)

    def test_outputs_are_checked_before_the_review(self):
        source = self.folder / "games.sgf"
        source.write_text(FULL_GAME)
        for flag, file, cause in [
            ("--annotate", source, "this is the input"),
            ("--annotate", self.folder / "notes.doc", "must end in .sgf"),
            ("--svg", self.folder / "missing" / "graph.svg", "no such folder"),
        ]:
            done = run("review", source, flag, file)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(cause, done.stderr)
        self.assertEqual(source.read_text(), FULL_GAME)

    def test_ctrl_c_keeps_what_was_found(self):
        games = self.folder / "games.json"
        ending = json_lines(run("convert", SEVEN_EMPTIES, "--to", "json").stdout)[0]
        games.write_text(json.dumps(ending) + "\n" + named_game("Ann", "Bob", FULL_GAME))
        graph = self.folder / "graph.svg"
        command = [KAESHI, "review", games, "--json", "--time", "1000", "--svg", graph]
        with subprocess.Popen([*command, "--threads", "1"], stdout=subprocess.PIPE) as process:
            self.assertEqual(json.loads(process.stdout.readline())["game"], 1)
            process.send_signal(signal.SIGINT)
            process.communicate(timeout=TIMEOUT)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertIn("Black vs White", graph.read_text())

    @unittest.skipUnless(Path("/dev/full").exists(), "needs /dev/full")
    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            command = [KAESHI, "review", WIPE_OUT, *map(str, QUICK)]
            done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, timeout=TIMEOUT)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"cannot write", done.stderr)

    def test_wrong_usage(self):
        for flags in (["--time", "-1"], ["--time", "nan"], ["--depth", "0"], ["--dealt", "-1"]):
            self.assertEqual(run("review", WIPE_OUT, *flags).returncode, 2)
