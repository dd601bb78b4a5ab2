"""Runs all benchmarks beside their peers. Usage: run.py BIN_FOLDER [PART...]"""

import importlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

BIN = Path(sys.argv[1])
TERRAINS = ("maze", "random", "field")
SEEDS = range(1, 6)
SMALL, LARGE = 1581, 5000  # ten times the cells


def peer(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        print(f"{name} is not installed")
        return None


def median_seconds(runs: int, work: Callable[[], object]) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def write_map(path: Path, terrain: str, side: int, seed: int) -> Path:
    words = ["map", str(TERRAINS.index(terrain)), str(side), str(seed)]
    with path.open("wb") as file:
        subprocess.run([str(BIN / "benchmarks"), *words], stdout=file, check=True)
    return path


def cost_of(*words: object) -> tuple[float, float]:
    """The seconds and the peak MiB of one whole process."""
    began = time.perf_counter()
    process = subprocess.Popen([str(BIN / "mazewright"), *map(str, words)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status != 0:
        sys.exit(f"mazewright {words} failed")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def report_growth(name: str, costs: list[list[tuple[float, float]]], small: int = SMALL, large: int = LARGE) -> None:
    (time0, memory0), (time1, memory1) = ([statistics.median(part) for part in zip(*side)] for side in costs)
    print(f"{name} at {large}x{large}: {time1:.2f} s and {memory1:.0f} MiB, "
          f"{time1 / time0:.1f} and {memory1 / memory0:.1f} times those at {small}x{small}")


def growth(folder: Path) -> None:
    for terrain in TERRAINS:
        costs: dict[str, list[list[tuple[float, float]]]] = {"check": [[], []], "solve": [[], []]}
        for index, side in enumerate((SMALL, LARGE)):
            for seed in SEEDS:
                path = write_map(folder / "a.maze", terrain, side, seed)
                for command, sides in costs.items():
                    sides[index].append(cost_of(command, path))
        for command, sides in costs.items():
            report_growth(f"{command}, {terrain},", sides)
    for kind in ("backtracker", "prim", "wilson"):
        report_growth(f"generate, {kind},", [
            [cost_of("generate", "--kind", kind, "--size", f"{side}x{side}", "--seed", seed) for seed in SEEDS]
            for side in (SMALL, LARGE)])


def level_growth(folder: Path) -> None:
    """The largest levels that are allowed, by cells and by things to pick up, and those with a tenth of the states."""
    for large, keys, gems in ((4096, 0, 0), (256, 4, 4), (64, 4, 8)):
        sides = (round(large / 10 ** 0.5), large)
        paths = [[folder / f"{side}-{seed}.maze" for seed in SEEDS[:3]] for side in sides]
        for side, side_paths in zip(sides, paths):
            for seed, path in zip(SEEDS, side_paths):
                with path.open("wb") as file:
                    subprocess.run([str(BIN / "benchmarks"), "level", *map(str, (side, keys, gems, seed))],
                                   stdout=file, check=True)
        for command in (("check", "--json"), ("solve",)):
            report_growth(f"{command[0]}, {keys} keys and {gems} gems,",
                          [[cost_of(*command, path) for path in side_paths] for side_paths in paths], *sides)


def level_check(folder: Path) -> None:
    """`check` on the levels of the part `levels`, less what the program takes on the smallest map."""
    for seed in SEEDS[:3]:
        path = folder / "a.maze"
        with path.open("wb") as file:
            subprocess.run([str(BIN / "benchmarks"), "level", "64", "4", "4", str(seed)], stdout=file, check=True)
        commands = (("check", "builtin:five-by-seven"), ("check", "--json", path), ("check", path))
        # In rounds, so that all meet the same machine.
        rounds = [[cost_of(*words)[0] for words in commands] for _ in range(41)]
        start, as_json, as_text = (statistics.median(seconds) * 1000 for seconds in zip(*rounds))
        print(f"check at 64x64, less a start of {start:.1f} ms: {as_json - start:.1f} ms with --json, "
              f"{as_text - start:.1f} ms as text with the shortest route")


def check(folder: Path) -> None:
    side = 4095
    numpy, cv2 = peer("numpy"), peer("cv2")

    def label(path: Path) -> bool:
        cv2.setNumThreads(1)
        cells = numpy.fromfile(path, numpy.uint8).reshape(side, side + 1)[:, :side]
        labels = cv2.connectedComponents((cells != ord("#")).view(numpy.uint8), connectivity=4)[1].ravel()
        return bool(labels[(cells == ord("S")).argmax()] == labels[(cells == ord("E")).argmax()])

    for terrain in TERRAINS:
        path = write_map(folder / "a.maze", terrain, side, 1)
        ours = median_seconds(11, lambda: cost_of("check", "--json", path))
        theirs = f"{median_seconds(11, lambda: label(path)) * 1000:.0f} ms" if numpy and cv2 else "not measured"
        print(f"check --json at {side}x{side}, {terrain}: {ours * 1000:.0f} ms; NumPy and OpenCV {theirs}")


def plan(folder: Path) -> None:
    side, slip, discount = 100, 0.2, 0.99
    path = write_map(folder / "a.maze", "field", side, 1)
    words = ("plan", path, "--json", "--rules", "gridworld", "--discount", discount)
    answer = json.loads(subprocess.run([str(BIN / "mazewright"), *map(str, words)], capture_output=True).stdout)
    ours = median_seconds(11, lambda: cost_of(*words))
    print(f"plan at {side}x{side}, as a whole process: {ours * 1000:.0f} ms, {answer['sweeps']} sweeps, "
          f"{answer['value']:.9f}")
    subprocess.run([str(BIN / "benchmarks"), "planner"], check=True)
    numpy = peer("numpy")
    if not numpy:
        return
    rows, cols = numpy.divmod(numpy.arange(side * side), side)
    ends = numpy.array([(rows + down).clip(0, side - 1) * side + (cols + right).clip(0, side - 1)
                        for down, right in ((0, -1), (-1, 0), (0, 1), (1, 0))])
    ends[:, -1] = side * side - 1
    rewards = numpy.where(ends == side * side - 1, 1, -0.04)
    rewards[:, -1] = 0
    # By action, what it may turn into, and state: the table that FrozenLake's P holds.
    turns = numpy.array([[way, (way + 1) % 4, (way + 3) % 4] for way in range(4)])
    chances = numpy.array([1 - slip, slip / 2, slip / 2])[None, :, None]
    table, expected = ends[turns], (chances * rewards[turns]).sum(1)

    def iterate() -> float:
        values, change = numpy.zeros(side * side), 1.0
        while change > 1e-9 * (1 - discount):
            after = (expected + discount * (chances * values[table]).sum(1)).max(0)
            values, change = after, abs(after - values).max()
        return float(values[0])

    print(f"NumPy, with its table ready: {median_seconds(5, iterate) * 1000:.0f} ms, {iterate():.9f}")


def torch_update(_: Path) -> None:
    torch = peer("torch")
    if not torch:
        return
    torch.set_num_threads(1)
    nn, cells, batch = torch.nn, 64, 32
    network = nn.Sequential(nn.Linear(cells, cells), nn.PReLU(cells), nn.Linear(cells, cells), nn.PReLU(cells),
                            nn.Linear(cells, 4))
    adam = torch.optim.Adam(network.parameters())
    states, nexts = (torch.eye(cells)[torch.randint(cells, (batch,))] for _ in range(2))
    actions, rewards = torch.randint(4, (batch, 1)), torch.rand(batch)

    def update() -> None:
        with torch.no_grad():
            network(states[:1]).argmax()
            targets = rewards + 0.95 * network(nexts).max(1).values
        adam.zero_grad()
        nn.functional.mse_loss(network(states).gather(1, actions).squeeze(1), targets).backward()
        adam.step()

    print(f"PyTorch: {median_seconds(2000, update) * 1e6:.0f} us an update, with its batch ready and no checking")


def episodes(folder: Path) -> None:
    """Turns a second through `run --episodes`, beside lines a second that are only sent and sent back."""
    games, moves = 5000, "RRDDRRUU"
    turns = games * len(moves)
    line = b'{"episode":1,"mode":"valid","position":[2,3],"status":"not_over","valid_actions":[0,2]}\n'

    def echo(*command: str) -> None:
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
            assert child.stdin and child.stdout
            there, back = child.stdin.fileno(), child.stdout.fileno()
            for _ in range(turns):
                os.write(there, line)
                os.read(back, 4096)

    def play(source: str) -> None:
        agent = folder / "agent.py"
        agent.write_text(source)
        cost_of("run", "builtin:five-by-seven", "--json", "--episodes", games, "--", sys.executable, agent)

    works: dict[str, Callable[[], None]] = {
        "a bare echo by Python": lambda: echo(sys.executable, "-c", (
            "import sys\nfor line in sys.stdin: print(line, end='', flush=True)")),
        "a bare echo by cat": lambda: echo("cat"),
        "run --episodes, reading the JSON": lambda: play(
            f"import itertools, json, sys\nroute = itertools.cycle('{moves}')\nfor line in sys.stdin:\n"
            "    if 'outcome' not in json.loads(line): print(next(route), flush=True)"),
        "run --episodes, with fox": lambda: play(
            "from fox import *\nfor go in (right, right, down, down, right, right, up, up): go()")}
    # In rounds, so that all meet the same machine.
    rounds = [[median_seconds(1, work) for work in works.values()] for _ in range(5)]
    rates = [turns / statistics.median(seconds) for seconds in zip(*rounds)]
    for name, rate in zip(works, rates):
        print(f"{name}: {rate:,.0f} a second, {rate / rates[0]:.2f} and {rate / rates[1]:.2f} of the two echoes")


def python_package(_: Path) -> None:
    if python := os.environ.get("MAZEWRIGHT_PYTHON"):
        subprocess.run([python, str(Path(__file__).with_name("python_package.py"))], check=True)
    else:
        print("MAZEWRIGHT_PYTHON names no interpreter that has the package and Gymnasium")


def main() -> None:
    # A child's peak memory starts from its parent's, so growth goes before the peers are imported.
    here = {"growth": growth, "level-growth": level_growth, "check": check, "plan": plan, "torch": torch_update,
            "level-check": level_check, "episodes": episodes, "python": python_package}
    with tempfile.TemporaryDirectory() as folder:
        every = ("engine", "levels", "level-check", "movement", "microban", "campaign", "making", "window", "waiting",
                 "page", "growth", "level-growth", "check", "learner", "torch", "searches", "plan", "episodes",
                 "python")
        for part in sys.argv[2:] or every:
            if part in here:
                here[part](Path(folder))
            else:
                subprocess.run([str(BIN / "benchmarks"), part], check=True)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
