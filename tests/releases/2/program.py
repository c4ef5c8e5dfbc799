"""Uses every name and argument that release 2 added to the Python package. It prints "ok"."""

import math
from pathlib import Path

import kaeshi
import numpy as np
from kaeshi import batch

PROBLEM = "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O"
WIPE_OUT = "e6f4e3f6g5d6e7f5c5"
SMALL = {"threads": 1, "hash_megabytes": 1}
F1, F5, A7 = 5, 37, 48

japanese = "(;GM[2]FF[4]SZ[8]PB[山田];B[f5])".encode("euc-jp")
assert kaeshi.Game.parse(text=japanese, encoding="euc-jp").headers["black"] == "山田"
Path("japanese.sgf").write_bytes(japanese)
assert next(kaeshi.read_games("japanese.sgf", encoding="euc-jp")).headers["black"] == "山田"

engine = kaeshi.Engine(**SMALL, weights="weights.bin")
assert engine.evaluate("e6") == -9.40625
assert engine.solve(PROBLEM).bounds == (4, 4) and engine.analyze("f5", depth=2).bounds == (-64, 64)
review = engine.review(f"{PROBLEM} h6f1a6h7a7a5b1", depth=8)
assert 1 in review.lessons["white"] and review.lessons["black"] == (5,)
assert review.moves[0].refutation[0] == "f1"
[reason] = [each for each in review.moves[0].reasons if each.kind == "access"]
assert reason == kaeshi.Reason(kind="access", text=reason.text, squares=("h7",)) and reason.text

top = kaeshi.Level(number=10, seed=1)
first = kaeshi.Level(1)
assert (top.number, top.move(position=PROBLEM), top.move(WIPE_OUT)) == (10, "f1", None)
assert top.name and top.rating > first.rating and first.discs_lost_per_game > 0
chances = kaeshi.predict(position="f5", level=3)
assert chances.keys() == {"f4", "d6", "f6"} and math.isclose(sum(chances.values()), 1, abs_tol=1e-3)

[game] = kaeshi.generate(games=1, level=1, plies=2, seed=1, threads=1)
assert game.board.is_over
search = {"depth": 1, "temperature": 2, "threads": 1, "weights": "weights.bin"}
[game] = kaeshi.generate(1, openings=["f5d6"], **search)
assert game.moves[:2] == ("f5", "d6")

match = kaeshi.match(player=lambda board: board.legal_moves[0], level=1, games=2, plies=2, seed=1)
assert isinstance(match, kaeshi.Match) and match.wins + match.draws + match.losses == 2
assert match.rating_low <= match.rating <= match.rating_high
assert match.levels == (1, 1) and all(game.board.is_over for game in match.games)

positions, games, plies, moves = every = batch.every_position(games=["f5", WIPE_OUT])
assert isinstance(every, batch.GamePositions) and every.positions.shape == (12, 2)
assert (every.games[:3].tolist(), every.plies[:3].tolist()) == ([0, 0, 1], [0, 1, 0])
assert every.moves[:2].tolist() == [F5, kaeshi.NO_MOVE] and moves is every.moves
assert positions is every.positions and games is every.games and plies is every.plies

ends = batch.pack([PROBLEM, WIPE_OUT, f"{PROBLEM} h6f1a6h7"])
assert batch.is_over(positions=ends, threads=1).tolist() == [False, True, False]
assert batch.must_pass(positions=ends, threads=1).tolist() == [False, False, True]
assert batch.empties(positions=ends, threads=1).tolist() == [7, 51, 3]
assert batch.final_score(positions=ends, threads=1)[1] == -64
start = batch.pack([kaeshi.Board()])
planes = batch.planes(positions=start, threads=1)
assert planes.shape == (1, 3, 8, 8) and planes[0, :, 4, 3:6].tolist() == np.eye(3).tolist()
chances = batch.predict(positions=start, level=5, threads=1)
assert chances.shape == (1, 65) and np.flatnonzero(chances).tolist() == [19, 26, F5, 44]

problem = ends[:1]
_, _, move_scores = solved = batch.solve(problem, all_moves=True, independent=True, **SMALL)
assert isinstance(solved, batch.MoveSolutions) and (solved.scores, solved.moves) == ([4], [F1])
assert solved.move_scores[0, [F1, A7]].tolist() == [4, -2] and np.isnan(move_scores[0, 0])
limits = {"depth": 1, "solve_empties": 7, "all_moves": True, "independent": True}
scores, moves, exact, _ = found = batch.analyze(problem, **limits, **SMALL)
assert isinstance(found, batch.MoveAnalyses) and (scores, moves, exact) == ([4], [F1], [True])
assert found.move_scores[0, A7] == -2

symmetries = np.arange(8)
assert batch.inverse(symmetries=symmetries).tolist() == [0, 1, 2, 3, 4, 6, 5, 7]
turned = batch.transform_moves(moves=F1, symmetries=symmetries)
assert turned.tolist() == [5, 2, 61, 58, 40, 16, 47, 23]
images = batch.transform(positions=problem, symmetries=symmetries, threads=1)
assert (batch.solve(images, **SMALL).moves == turned).all()
assert batch.transform_move_scores(scores=move_scores, symmetries=5)[0, turned[5]] == 4
least, ways = canonical = batch.canonical(positions=images, threads=1)
assert isinstance(canonical, batch.Canonical) and (canonical.positions == least[0]).all()
assert (batch.transform(images, canonical.symmetries, threads=1) == least).all() and len(ways) == 8
print("ok")
