# Choose with if
from fox import *

for i in range(12):
    if wall_ahead():
        turn_right()
    else:
        move()

# The fox misses a turning.
# Can wall_left() find it?
