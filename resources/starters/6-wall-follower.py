# Wall follower
from fox import *

# Keep the left paw on the wall.
while not at_exit():
    if not wall_left():
        turn_left()
    while wall_ahead():
        turn_right()
    move()

print("Found it at", position())
