# Four moves
from fox import *

right()
right()
down()
down()
# Add moves to reach the treasure.
