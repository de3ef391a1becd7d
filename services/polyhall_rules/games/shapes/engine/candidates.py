"""The few moves that matter among a turn's thousands, each scored by the position it leaves."""

from polyhall_rules.games.shapes.engine.board import (
    LARGE,
    MARGIN,
    OFF_BOARD,
    SMALL,
    SQUARE_BITS,
    TALL,
    WIDE,
    Board,
    lift,
    list_placements,
    list_steps,
    move_peg,
    piece,
    place,
)
from polyhall_rules.games.shapes.engine.memory import PLACEMENTS_A_NODE, Memory, candidate
from polyhall_rules.games.shapes.engine.native import Numbers, compiled, highest, lowest
from polyhall_rules.games.shapes.engine.room import (
    EACH_ROW,
    NEIGHBOURS,
    TO_STEP,
    WAITING,
    evaluate,
    room,
    room_at,
    spread,
    stock_lead,
    window,
)


@compiled
def score_steps(board: Board, memory: Memory, found: Numbers) -> int:
    """Lists every step as a candidate, and returns how many there are."""
    total = list_steps(board, found)
    theirs = board.pegs[1 - board.player]
    for index in range(total):
        step = found[index]
        start = move_peg(board, step)
        score = room_at(board, memory, step, WAITING)
        if theirs != OFF_BOARD:
            score -= room_at(board, memory, theirs, TO_STEP)
        move_peg(board, start)
        found[index] = candidate(score, step)
    return total


@compiled
def score_placement(board: Board, memory: Memory, placement: int) -> int:
    quiet_turns = place(board, placement)
    score = -evaluate(board, memory)
    lift(board, placement, quiet_turns)
    return candidate(score, placement)


@compiled
def _target(board: Board, memory: Memory) -> int:
    """The other peg's square or, before its first turn, the one that it would like best."""
    target: int = board.pegs[1 - board.player]
    if target != OFF_BOARD:
        return target
    most_room = 0
    for row in range(MARGIN, MARGIN + board.rows):
        for column in range(MARGIN, MARGIN + board.columns):
            if board.empty[row] >> column & 1:
                here = room_at(board, memory, row << 5 | column, WAITING)
                if target == OFF_BOARD or here > most_room:
                    target, most_room = row << 5 | column, here
    return target


@compiled
def _useful_corners(outline: int, empty: int, close: bool) -> int:
    """Where in a peg's window an outline gets in its way, leaving out what a larger one beats."""
    one = NEIGHBOURS & empty
    near = spread(one) & empty
    if outline == SMALL and close:
        # A larger shape might be in the player's own way as well.
        return near
    if outline == SMALL:
        return one | near & ~(near << 1 | near >> 1 | near << 8 | near >> 8)
    if outline == LARGE:
        fits, touches = empty & empty >> 1, near | near >> 1
        return fits & fits >> 8 & (touches | touches >> 8)
    across = 1 if outline == WIDE else 8
    return near & near >> across


@compiled
def _out_of_the_way(board: Board, peg: int) -> int:
    """The empty square farthest from a peg, for when every useful placement does it harm."""
    farthest, greatest = 0, 0
    for row in range(MARGIN, MARGIN + board.rows):
        bits = board.empty[row]
        for column in (lowest(bits), highest(bits)):
            distance = abs(row - (peg >> 5)) + abs(column - (peg & 31))
            if bits and distance > greatest:
                farthest, greatest = row << 5 | column, distance
    return farthest


@compiled
def score_placements(board: Board, memory: Memory, found: Numbers) -> int:
    """Lists, after the player's step, the placements that hinder the other peg."""
    mine, theirs = board.pegs[board.player], _target(board, memory)
    my_window, their_window = window(board, mine), window(board, theirs)
    my_room = room(memory, my_window, WAITING)
    settled = memory.square_worth[mine] - memory.square_worth[theirs]
    settled += stock_lead(board, memory) - memory.tempo_worth

    # To see a shape from my window: drop the columns outside it, then shift.
    right, up = (theirs & 31) - (mine & 31), (theirs >> 5) - (mine >> 5)
    shared, shift = 0, 0
    if abs(right) < 7 and abs(up) < 7:
        shared = EACH_ROW * (127 >> right if right > 0 else 127 << -right & 127)
        shift = 8 * up + right

    close = max(abs(right), abs(up)) <= 3
    total = 0
    for outline in range(4):
        kind, left = piece(outline), board.stock[board.player, piece(outline)]
        if not left:
            continue
        base = settled - memory.stock_worth[kind, left] + memory.stock_worth[kind, left - 1]
        cover = (3 if outline & WIDE else 1) * (257 if outline & TALL else 1)
        bits = _useful_corners(outline, their_window, close)
        while bits:
            bit = lowest(bits)
            bits &= bits - 1
            score = base - room(memory, their_window ^ cover << bit, TO_STEP)
            harm = (cover << bit & shared) << max(shift, 0) >> max(-shift, 0) & my_window
            score += room(memory, my_window ^ harm, WAITING) if harm else my_room
            corner = theirs + ((bit >> 3) - 3 << 5) + (bit & 7) - 3
            found[total] = candidate(score, outline << SQUARE_BITS | corner)
            total += 1
    if total and close and board.stock[board.player, SMALL]:
        found[total] = score_placement(board, memory, _out_of_the_way(board, mine))
        total += 1
    if total:
        return total
    total = list_placements(board, found)
    memory.nodes += total // PLACEMENTS_A_NODE
    for index in range(total):
        found[index] = score_placement(board, memory, found[index])
    return total
