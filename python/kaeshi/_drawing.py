"""Boards as SVG, for notebooks. The picture has its own ground, so it suits any theme."""

_CELL = 32
_MARGIN = 22
_SIDE = 8 * _CELL + 2 * _MARGIN
_DISC_COLORS = {"X": "#161616", "O": "#f6f4ee"}


def _centre(index: int) -> int:
    return _MARGIN + index * _CELL + _CELL // 2


def _label(x: int, y: int, text: object) -> str:
    return f'<text x="{x}" y="{y + 4}">{text}</text>'


def _square(square: int, cell: str, legal: bool) -> str:
    x, y = _centre(square % 8), _centre(square // 8)
    shapes = (
        f'<rect x="{x - _CELL // 2}" y="{y - _CELL // 2}" width="{_CELL}" height="{_CELL}" '
        'fill="#2e8b57" stroke="#1c5435"/>'
    )
    if cell in _DISC_COLORS:
        shapes += f'<circle cx="{x}" cy="{y}" r="13" fill="{_DISC_COLORS[cell]}"/>'
    elif legal:
        shapes += f'<circle cx="{x}" cy="{y}" r="4" fill="#1c5435"/>'
    return shapes


def board_svg(cells: str, legal: set[int], caption: str) -> str:
    # As in the app's diagrams, so that the picture can be read back.
    parts = [f"<metadata>kaeshi:?game={cells.replace(' ', '+')}</metadata>"]
    parts += [f'<rect width="{_SIDE}" height="{_SIDE}" rx="6" fill="#26302a"/>']
    parts += [_square(square, cells[square], square in legal) for square in range(64)]
    for index, letter in enumerate("abcdefgh"):
        parts.append(_label(_centre(index), _MARGIN // 2, letter))
        parts.append(_label(_MARGIN // 2, _centre(index), index + 1))
    parts.append(_label(_SIDE // 2, _SIDE - _MARGIN // 2, caption))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_SIDE}" height="{_SIDE}" '
        f'viewBox="0 0 {_SIDE} {_SIDE}" role="img" aria-label="{caption}" fill="#e4e8e4" '
        f'font-family="sans-serif" font-size="12" text-anchor="middle">{"".join(parts)}</svg>'
    )
