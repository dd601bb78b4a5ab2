# Your own function
from fox import *


def walk() -> None:
    while not wall_ahead():
        move()


turn_right()
walk()
turn_left()
walk()
# Two more lines will do it.
