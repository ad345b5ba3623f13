"""The names of commands, which buttons, tooltips and the help page all show."""

from hanoi.core.errors import counted

# Anywhere
MENU = "Menu"
BACK = "Back"
HELP = "How to play"
MUTE = "Sound on or off"
FULL_SCREEN = "Full screen"
SAVE_PICTURE = "Save a picture"
LICENCES = "Licences"
COPY = "Copy puzzle"
PASTE = "Paste puzzle"

# Playing
LIFT_OR_DROP = "Lift from a peg, or drop on it"
CHOOSE_A_PEG = "Choose a peg"
LIFT_OR_DROP_THERE = "Lift or drop there"
PUT_BACK = "Put the ring back, or close"
UNDO = "Undo"
REDO = "Redo"
RESTART = "Restart"
HINT = "Hint"
DO_IT = "Do it"
SOLVE = "Solve from here"
DEMO = "Watch demo"
EXPLAIN = "Explain"
REVIEW = "Review"
SHOW_ME = "Show me"
FEWER_RINGS = "One ring fewer"
MORE_RINGS = "One ring more"
NEXT_GOAL = "Next goal peg"
MORE_PUZZLES = "More puzzles"
PLAY_FOR_REAL = "Play for real"
MY_GAME = "Back to my game"
BACK_TO_THE_SLIP = "Back to before the slip"
LEARN = "Learn the trick"

# Watching
PLAY = "Play"
PAUSE = "Pause"
REPLAY = "Replay"
STEP_BACK = "One move back"
STEP_ON = "One move on"
FIRST = "To the start"
LAST = "To the end"
FASTER = "Faster"
SLOWER = "Slower"
TAKE_OVER = "Take over"
STOP = "Stop"
STEP_INTO = "Step into"
STEP_OVER = "Step over"
STEP_OUT = "Step out"
NEXT_MISTAKE = "Next slip"
EXPORT = "Export"
TABS = {"plan": "Plan", "code": "Code", "tree": "Tree", "counter": "Counter", "map": "Map"}

# Setting up
START = "Start"
GOAL = "Goal"
START_OR_GOAL = "Edit the start or the goal"
SEND_RING = "Send the chosen ring to a peg"
CHOOSE_A_RING = "Choose a ring"
FEWER_PEGS = "One peg fewer"
MORE_PEGS = "One peg more"
SCRAMBLE = "Scramble"
NEARER = "Scramble one move nearer"
FARTHER = "Scramble one move farther"
SOLVE_IT = "Solve"


def goal_peg(peg: str) -> str:
    return f"{peg} · GOAL"


def try_rings(rings: int) -> str:
    return f"Try {counted(rings, 'ring')}"


def all_on(peg: str) -> str:
    return f"All on {peg}"


def rules(name: str) -> str:
    return f"Rules: {name}"
