# Repeat with for
from fox import *

# The indented line runs twice.
for i in range(2):
    down()

for i in range(4):
    right()

# Add a loop that goes up.
