"""Uses every name and argument of release 1's Python package. It prints "ok" if all is well."""

import pickle
from pathlib import Path

import kaeshi
from kaeshi import batch

PROBLEM = "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O"
SMALL = {"threads": 1, "hash_megabytes": 1}

assert kaeshi.__version__ and kaeshi.Color and (kaeshi.PASS, kaeshi.NO_MOVE) == (64, 65)
assert (kaeshi.move_number(move="f5"), kaeshi.move_name(move=37)) == (37, "f5")

start = kaeshi.Board(black=0x0810000000, white=0x1008000000, to_move="black")
board = start.played(move="f5")
assert start == kaeshi.Board() and board == kaeshi.Board.parse(text="f5")
assert (board.black, board.white, board.to_move) == (0x3810000000, 0x08000000, "white")
assert (board.empties, board.legal_moves, board.is_over) == (59, ("f4", "d6", "f6"), False)
assert str(kaeshi.Board.parse(PROBLEM)) == PROBLEM and "<svg" in board._repr_svg_()

game = kaeshi.Game(start=start)
game.play(move="f5")
assert (game.moves, game.boards, game.board, game.result) == (("f5",), [start, board], board, None)
assert game.write(format="transcript") == kaeshi.Game.parse(text=b"F5").write() == "f5\n"
study, _, wipe_out, _ = kaeshi.read_games(path="games.sgf", skip_bad=False)
assert study.headers == {
    "black": "Zoë ]\\",
    "white": "山田",
    "event": "Café Open",
    "date": "2024-02-29",
}
assert (wipe_out.result, wipe_out.board.final_score) == (64, -64)

# Written by pickle.dumps((board, study)).
old_board, old_study = pickle.loads(Path("board-and-game.pickle").read_bytes())
assert old_board == board and old_study.write("json") == study.write("json")

engine = kaeshi.Engine(**SMALL, weights="weights.bin")
assert engine.evaluate(position="e6") == -0.875
reports = []
result = engine.solve(
    position=PROBLEM, outcome_only=False, lines=2, stop=None, on_progress=reports.append
)
assert isinstance(result, kaeshi.Result) and isinstance(result, kaeshi.Line) and reports
assert (result.move, result.score, result.proof, result.exact) == ("f1", 4, "exact", True)
assert result.depth == 7 and result.pv[0] == "f1" and result.nodes > 0 and result.seconds >= 0
assert [(line.move, line.score, line.exact) for line in result.lines][1] == ("a7", -2, True)
line = kaeshi.Line("f1", 4.0, "exact", 7, ("f1",))
assert kaeshi.Result(**vars(line), lines=(line,), nodes=1, seconds=0.0).exact
engine.clear()
result = engine.analyze(position=game, depth=3, nodes=10**6, seconds=60, lines=1, on_progress=None)
assert (result.proof, result.depth, result.exact) == ("estimate", 3, False)
stop = kaeshi.Stop()
stop.request()
assert engine.analyze(board, depth=50, stop=stop).move in board.legal_moves

review = engine.review(game=f"{PROBLEM} h6f1a6h7a7a5b1", depth=8, seconds=60, stop=None)
move = review.moves[0]
assert isinstance(review, kaeshi.Review) and isinstance(move, kaeshi.ReviewedMove)
assert (review.graph[:2], review.decisive_ply) == ((-4, 10), 1)
assert review.loss == {"black": 10, "white": 22}
assert (move.ply, move.side, move.move, move.score, move.loss) == (1, "white", "h6", -10, 14)
assert (move.best_move, move.best_line[0], move.best_score) == ("f1", "f1", 4)
assert move.exact and move.verdict == "blunder"

first = batch.pack(positions=[start])
assert batch.legal_moves(positions=first, threads=1).tolist() == [0x102004080000]
assert batch.play(positions=first, moves=[37], threads=1).tolist() == [[board.white, board.black]]
assert batch.patterns(positions=first, threads=1)[0, 0] == 135
assert batch.evaluate(positions=batch.pack(["e6"]), threads=1, weights="weights.bin") == [-0.875]
problems = batch.pack([PROBLEM])
scores, moves = solved = batch.solve(positions=problems, outcome_only=False, **SMALL)
assert (solved.scores, solved.moves) == (scores, moves) == ([4], [5])
scores, moves, exact = found = batch.analyze(positions=problems, depth=8, weights=None, **SMALL)
assert (found.scores, found.moves, found.exact) == (scores, moves, exact) == ([4], [5], [True])
print("ok")
