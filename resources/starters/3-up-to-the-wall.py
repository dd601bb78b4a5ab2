# Up to the wall with while
from fox import *

# No need to count the cells.
while not wall_ahead():
    move()
print("A wall after", position())

turn_right()
# Walk to the next wall too.
