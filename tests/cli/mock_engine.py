"""A small NBoard and GTP engine with its own rules, which misbehaves on request.

Usage: mock_engine.py nboard|gtp BEHAVIOUR [LOG]
"""

import os
import re
import signal
import sys
import time

STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
OTHER = {"X": "O", "O": "X"}
START = "-" * 27 + "OX------XO" + "-" * 27
SETTINGS = set()


class Board:
    def __init__(self, cells=START, side="X"):
        self.cells = list(cells)
        self.side = side

    def flips(self, square, side):
        turned = []
        for dx, dy in STEPS if self.cells[square] == "-" else []:
            x, y, run = square % 8 + dx, square // 8 + dy, []
            while 0 <= x < 8 and 0 <= y < 8 and self.cells[y * 8 + x] == OTHER[side]:
                run.append(y * 8 + x)
                x, y = x + dx, y + dy
            if 0 <= x < 8 and 0 <= y < 8 and self.cells[y * 8 + x] == side:
                turned += run
        return turned

    def moves(self, side=None):
        legal = [s for s in range(64) if self.flips(s, side or self.side)]
        return ["abcdefgh"[s % 8] + str(s // 8 + 1) for s in legal]

    def over(self):
        return not self.moves("X") and not self.moves("O")

    def play(self, move):
        """Plays a square or "pa". A forced pass must be played too."""
        if move == "pa":
            assert not self.moves()
        else:
            square = "abcdefgh".index(move[0]) + 8 * (int(move[1]) - 1)
            turned = self.flips(square, self.side)
            assert turned, move
            for each in [square, *turned]:
                self.cells[each] = self.side
        self.side = OTHER[self.side]

    def pass_if_forced(self):
        if not self.moves():
            self.play("pa")

    def replay(self, transcript):
        for move in re.findall("..", transcript):
            self.pass_if_forced()
            self.play(move)
        return self

    def black_lead(self):
        lead = self.cells.count("X") - self.cells.count("O")
        return lead + self.cells.count("-") * ((lead > 0) - (lead < 0))


def choose(board, behaviour):
    if board.cells.count("-") < 46:
        if behaviour == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        if behaviour == "hang":
            time.sleep(60)
        if behaviour == "flood":
            print("z" * 2_000_000, end="", flush=True)
            time.sleep(60)
        wrong = {"illegal": "d4", "pass": "pass", "garbage": "\x1b[2Jz9", "resign": "resign"}
        if behaviour in wrong:
            return wrong[behaviour]
    return board.moves()[-1 if behaviour == "last" else 0]


def answer_nboard(board, words, behaviour):
    if words[:2] == ["set", "game"]:
        ggf = " ".join(words[2:])
        cells = re.findall(r"bo\[8 ([^]]*)]", ggf)[0].replace(" ", "").replace("*", "x").upper()
        board.cells, board.side = list(cells[:64]), cells[64]
        for move in re.findall(r"(?<=])[bw]\[(..)", ggf):
            board.play(move)
    elif words[0] == "move":
        board.play(words[1][:2])
    elif words[0] == "ping":
        print("pong", words[1])
    elif words[:2] == ["set", "depth"]:
        SETTINGS.add("depth")
        if behaviour == "ntest":
            print("warning No book")
    elif words[0] == "go" and behaviour == "ntest" and "depth" not in SETTINGS:
        print('warning Must pick a depth with "set depth <n>" first')
    elif words[0] == "go":
        print("status thinking\n===", choose(board, behaviour), "-1.00 0.0", end="\r\n")


def answer_gtp(board, words, behaviour):
    reply = "= "
    if words[0] == "clear_board":
        board.cells, board.side = list(START), "X"
    elif words[0] in ("play", "genmove"):
        board.pass_if_forced()
        assert words[1] == {"X": "black", "O": "white"}[board.side]
        move = words[2] if words[0] == "play" else choose(board, behaviour)
        if move in board.moves():
            board.play(move)
        reply += move.upper() if words[0] == "genmove" else ""
    else:
        reply = "? unknown command"
    print(reply, end="\n\n")


def main(protocol, behaviour, log=os.devnull):
    if behaviour == "exit":
        sys.exit(3)
    if behaviour == "deaf":
        time.sleep(60)
    print("Mock engine, in", os.getcwd())
    board = Board()
    with open(log, "a", encoding="utf-8", buffering=1) as commands:
        commands.write(f"pid {os.getpid()}\n")
        for line in sys.stdin:
            commands.write(line)
            answer = answer_gtp if protocol == "gtp" else answer_nboard
            answer(board, line.lower().split(), behaviour)
            sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
