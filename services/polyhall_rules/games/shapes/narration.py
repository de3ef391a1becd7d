"""Shapes in plain English, and its board in a terminal."""

from collections.abc import Iterator
from string import ascii_lowercase

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.core.scene import Scene, StockLine, with_level
from polyhall_rules.games.shapes.position import COLOURS
from polyhall_rules.games.shapes.refusals import PIECES

# Each differs by its characters too, so that the board reads without colour.
_SQUARES = {
    ".": ("· ", "dim"),
    "b": ("██", "blue"),
    "g": ("▒▒", "yellow"),
    "B": ("B ", "bold blue"),
    "G": ("G ", "bold yellow"),
}


def seat_name(seat: int) -> str:
    return COLOURS[seat]


def tell(event: Message) -> Iterator[str]:
    match event:
        case pb.FirstPlayerDrawn(seat=seat):
            yield f"{COLOURS[seat]} wins the toss."
        case pb.PegMoved(seat=seat, start=start, end=end):
            step = f"steps from {start} to" if start else "starts on"
            yield f"{COLOURS[seat]} {step} {end}."
        case pb.ShapePlaced(seat=seat, kind=kind, squares=squares):
            yield f"{COLOURS[seat]} places a {PIECES[kind].en} on {'-'.join(squares)}."
        case pb.TerritoryCounted(squares=squares):
            yield f"Black reaches {squares[0]} squares first, and Grey {squares[1]}."


def scene(view: pb.View, deck: pb.Deck) -> Scene:
    state = view.state.shapes
    rows = [
        [(f"{len(state.board) - above:>2} ", "dim"), *(_SQUARES[square] for square in squares)]
        for above, squares in enumerate(state.board)
    ]
    letters = f"   {' '.join(ascii_lowercase[: len(state.board[0])])}", "dim"
    stocks = [
        StockLine(
            _SQUARES[letter],
            with_level(colour, seat),
            f"{stock.large} large, {stock.rectangle} rectangles, {stock.small} small",
        )
        for letter, colour, seat, stock in zip("bg", COLOURS, view.seats, state.stock, strict=True)
    ]
    return Scene(board=[*rows, [letters]], stocks=stocks)
