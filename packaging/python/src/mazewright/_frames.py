"""Draws a game as an array of pixels, with NumPy alone.

sprites.txt has the art in blocks: a line of names, and under each name its picture, in the letters of COLOURS.
"""

from functools import cache
from importlib import resources

import numpy
from numpy.typing import NDArray

Pixels = NDArray[numpy.uint8]

SPRITE_SIDE = 12
# A cell is as large as it can be in a frame of this size. Each side is even, as video codecs need it to be.
CELL_SIDES = (48, 36, 24, 12, 6, 4, 2)
USUAL_FRAME_SIDE = 800

FLOOR = "f8eed3"
# A dot lets what is under it show, and an x takes the colour that the sprite is painted with.
COLOURS = {"H": "52a655", "h": "7cc472", "d": "2f753e", "t": "0d7683", "B": "6b4421", "b": "a5703a", "c": "dfb271",
           "y": "f2c230", "k": "22201c", "o": "e8772a", "w": "ffffff", "G": "4d5560", "g": "98a0aa", "p": "ec5fae",
           "i": "b5e3f5", "v": "7a45c0", "r": "d0303c", "R": "7d2430"}
KEY_COLOURS = {"A": "c62f3b", "B": "2563c9", "C": "a86a00", "D": "0b7d6e"}


@cache
def sprites() -> dict[str, list[str]]:
    found = {}
    for block in resources.files(__package__).joinpath("sprites.txt").read_text("ascii").strip().split("\n\n"):
        names, *rows = [line.split() for line in block.splitlines()]
        for index, name in enumerate(names):
            found[name] = [row[index] for row in rows]
    return found


def painted(below: Pixels, sprite: str, colour: str = COLOURS["w"], corner: tuple[int, int] = (0, 0)) -> Pixels:
    pixels = below.copy()
    for row, letters in enumerate(sprites()[sprite], corner[0]):
        for col, letter in enumerate(letters, corner[1]):
            if letter != ".":
                pixels[row, col] = list(bytes.fromhex(colour if letter == "x" else COLOURS[letter]))
    return pixels


@cache
def look_of(symbol: str) -> Pixels:
    floor = numpy.full((SPRITE_SIDE, SPRITE_SIDE, 3), list(bytes.fromhex(FLOOR)), numpy.uint8)
    if symbol == ".":
        return floor
    if symbol in KEY_COLOURS:
        return painted(painted(floor, "door", KEY_COLOURS[symbol]), symbol, corner=(3, 4))
    if symbol.upper() in KEY_COLOURS:
        colour = KEY_COLOURS[symbol.upper()]
        return painted(painted(floor, "key", colour), symbol.upper(), colour, corner=(1, 7))
    if symbol.isdigit():
        return painted(painted(floor, "portal"), symbol, corner=(3, 4))
    if symbol in ">^<v":
        return numpy.rot90(painted(floor, ">"), ">^<v".index(symbol))
    if symbol == "&":
        return painted(look_of("_"), "$")
    return painted(floor, symbol)


@cache
def cell_picture(symbol: str, side: int, has_player: bool) -> Pixels:
    look = painted(look_of(symbol), "@") if has_player else look_of(symbol)
    nearest = (2 * numpy.arange(side) + 1) * SPRITE_SIDE // (2 * side)
    scaled: Pixels = look[nearest][:, nearest]
    return scaled


def frame_of(symbols: NDArray[numpy.uint8], row: int, col: int) -> Pixels:
    """Takes the code of each cell's symbol, and the player's place."""
    rows, cols = symbols.shape
    side = next((side for side in CELL_SIDES if side * max(rows, cols) <= USUAL_FRAME_SIDE), CELL_SIDES[-1])
    frame = numpy.empty((rows * side, cols * side, 3), numpy.uint8)
    cells = frame.reshape(rows, side, cols, side, 3).swapaxes(1, 2)
    for code in numpy.unique(symbols):
        cells[symbols == code] = cell_picture(chr(code), side, False)
    cells[row, col] = cell_picture(chr(symbols[row, col]), side, True)
    return frame
