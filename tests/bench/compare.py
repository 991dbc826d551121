"""Times Perceptron Lab and other libraries (peers) on the same seeded files, and prints Markdown tables.

usage: compare.py BIN_DIRECTORY [SECTION]...
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

BIN_DIRECTORY = Path(sys.argv[1])
DATA_DIRECTORY = BIN_DIRECTORY.parent / "bench-data"
POINT_COUNTS = (20, 200, 20_000)
PEER_COLUMNS = ("Ours, ms", "Faster peer, ms", "Ratio", "Target")

Rows = Iterable[Iterable[float]]

NUMBER_STYLES: dict[str, Callable[[random.Random], float]] = {
    "6 places": lambda rng: round(rng.uniform(-5, 5), 6),
    "17 digits": lambda rng: rng.uniform(-5, 5),
    "whole grid": lambda rng: rng.randint(-5, 5),
    "mixed magnitudes": lambda rng: rng.uniform(-5, 5) * 10.0 ** rng.randint(-30, 0),
}

# Each function takes the generator, the index of the point and the index of the feature.
DISTRIBUTIONS: dict[str, Callable[[random.Random, int, int], float]] = {
    "Gaussian": lambda rng, _point, _feature: round(rng.gauss(0, 1), 6),
    "clustered": lambda rng, point, feature: round(rng.gauss((point % 7 * (feature + 2)) % 5 - 2, 0.3), 4),
    "unscaled": lambda rng, _point, feature: round(rng.gauss(0, 1) * 10 ** (feature % 5), 2),
    "duplicated": lambda rng, _point, _feature: rng.choice((-1, 0, 1, 2)),
}


def write_csv_if_missing(name: str, rows: Rows) -> str:
    """Returns the path of the data file `name`. `rows` is consumed only if the file does not exist."""
    path = DATA_DIRECTORY / f"{name}.csv"
    if not path.exists():
        DATA_DIRECTORY.mkdir(exist_ok=True)
        path.write_text("".join(",".join(map(repr, cells)) + "\n" for cells in rows))
    return str(path)


def generate_label(
    rng: random.Random, normal: list[float], x: list[float], threshold: float, noise: float
) -> int:
    """Returns the sign of normal·x − threshold, flipped with probability `noise`."""
    is_above = sum(u * v for u, v in zip(normal, x, strict=True)) > threshold
    return 1 if is_above != (rng.random() < noise) else -1


def create_uniform_file(
    point_count: int, feature_count: int = 2, noise: float = 0.05, style: str = "6 places"
) -> str:
    """Writes uniform points that a random hyperplane labels. `noise` is the fraction of flipped labels."""

    def generate_rows() -> Rows:
        rng = random.Random(point_count + feature_count)
        normal = [rng.gauss(0, 1) for _ in range(feature_count)]
        for _ in range(point_count):
            x = [NUMBER_STYLES[style](rng) for _ in range(feature_count)]
            yield [*x, generate_label(rng, normal, x, 0.5, noise)]

    name = f"{point_count}-{feature_count}-{noise}-{style.replace(' ', '-')}"
    return write_csv_if_missing(name, generate_rows())


def create_distribution_file(distribution: str, point_count: int, feature_count: int) -> str:
    """Writes points of `distribution` that a random hyperplane labels, with 3% of the labels flipped."""
    name = f"{distribution}-{point_count}-{feature_count}"

    def generate_rows() -> Rows:
        rng = random.Random(name)
        normal = [rng.gauss(0, 1) for _ in range(feature_count)]
        for i in range(point_count):
            x = [DISTRIBUTIONS[distribution](rng, i, j) for j in range(feature_count)]
            yield [*x, generate_label(rng, normal, x, 0.2, 0.03)]

    return write_csv_if_missing(name, generate_rows())


def create_multiclass_file(point_count: int, feature_count: int, class_count: int) -> str:
    """Writes overlapping Gaussian clusters. Above 100 features, values are pixel intensities, 0 to 255."""

    def generate_rows() -> Rows:
        rng = random.Random(point_count + feature_count)
        deviation = 3 / feature_count**0.5
        centres = [[rng.gauss(0, deviation) for _ in range(feature_count)] for _ in range(class_count)]
        for _ in range(point_count):
            label = rng.randrange(class_count)
            x = [rng.gauss(centre, 1) for centre in centres[label]]
            cells = [min(255, max(0, round(80 * v))) if feature_count > 100 else round(v, 6) for v in x]
            yield [*cells, label]

    return write_csv_if_missing(f"{point_count}-{feature_count}-{class_count}-classes", generate_rows())


def run_bench(*arguments: str) -> Any:
    return json.loads(subprocess.check_output([BIN_DIRECTORY / "bench", *arguments]))


def run_peer(name: str, *arguments: str) -> Any:
    """Returns the output of peers.py, or None if the peer `name` is not installed."""
    process = subprocess.run(
        [sys.executable, Path(__file__).with_name("peers.py"), name, *arguments],
        stdout=subprocess.PIPE,
        check=False,
    )
    if process.returncode == 3:
        print(f"Skipped: {name} is not installed.", file=sys.stderr)
        return None
    process.check_returncode()
    return json.loads(process.stdout)


def time_fastest_peer(*arguments: str, names: Iterable[str] = ("sklearn", "mlpack")) -> float | None:
    """Returns the shortest time among the peers `names`, or None if none is installed."""
    times: list[float] = [result["ms"] for name in names if (result := run_peer(name, *arguments))]
    return min(times, default=None)


def time_process(executable: str, *arguments: str | Path, repetitions: int = 3) -> float:
    """Returns the shortest wall time of `executable`, a file in BIN_DIRECTORY, in milliseconds."""
    times = []
    for _ in range(repetitions):
        start = time.perf_counter()
        subprocess.run([BIN_DIRECTORY / executable, *arguments], check=True, capture_output=True)
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def time_command(template: str, *paths: str | Path) -> float:
    """Times perceptron-lab with the arguments in `template`. Each % is replaced by the next of `paths`."""
    remaining_paths = iter(paths)
    arguments = [next(remaining_paths) if token == "%" else token for token in template.split()]
    return time_process("perceptron-lab", *arguments)


def format_time(milliseconds: float) -> str:
    if milliseconds >= 100:
        return f"{milliseconds:,.0f}"
    return f"{milliseconds:.3g}" if milliseconds >= 0.1 else f"{milliseconds:.2g}"


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(title: str, *column_names: str) -> None:
    print(f"\n### {title}\n")
    print_row(*column_names)
    print_row("---", *["---:"] * (len(column_names) - 1))


def print_speedup(name: str, our_time: float, baseline_time: float | None, target: float | None) -> None:
    """Prints a row with the ratio baseline_time / our_time, and whether it reaches `target`."""
    if baseline_time is None:
        return print_row(name, format_time(our_time), "skipped", "", "")
    speedup = baseline_time / our_time
    speedup_text = f"{speedup:.2f}×" if speedup < 10 else f"{speedup:.0f}×"
    target_text = "" if target is None else f"{target:.2g}×" + ("" if speedup >= target else ", **missed**")
    print_row(name, format_time(our_time), format_time(baseline_time), speedup_text, target_text)


def print_by_point_count(title: str, counts: Iterable[int], measure: Callable[[int], dict[str, str]]) -> None:
    """Prints a table with a column for each of `counts`, and a row for each key that `measure` returns."""
    columns = {f"{count:,} points": measure(count) for count in counts}
    print_header(title, "Work", *columns)
    for name in next(iter(columns.values())):
        print_row(name, *(column[name] for column in columns.values()))


def benchmark_training() -> None:
    print_header("Cyclic training, up to 20 passes", "Points, features, labels", *PEER_COLUMNS)
    cases = [
        (n, d, noise, "6 places") for n in (1000, 100_000, 1_000_000) for d in (2, 20) for noise in (0, 0.05)
    ]
    for n, d, noise, style in cases + [(100_000, 2, 0.05, style) for style in list(NUMBER_STYLES)[1:]]:
        path = create_uniform_file(n, d, noise, style)
        result = run_bench("train", path, "20")
        name = f"{n:,} × {d}, {'noisy' if noise else 'separable'}"
        if style != "6 places":
            name += f", {style}"
        target = 1 if style == "mixed magnitudes" else 4
        print_speedup(name, result["ms"], time_fastest_peer(path, str(result["passes"])), target)


def benchmark_train_command() -> None:
    """Subtracts the time of 20 epochs from that of 220, which excludes start-up and reading the file."""
    print_header("`train --format json`, for 200 more passes", "Data", *PEER_COLUMNS)
    template = "train % --format json --max-updates 10000000 --max-epochs "
    cases = [("Gaussian", 60_000, 2), ("Gaussian", 20_000, 12), ("Gaussian", 2000, 300)]
    for distribution, n, d in cases + [(name, 30_000, 5) for name in list(DISTRIBUTIONS)[1:]]:
        path = create_distribution_file(distribution, n, d)
        short_time, long_time = (time_command(template + epochs, path) for epochs in ("20", "220"))
        peer_time = time_fastest_peer(path, "200")
        print_speedup(f"{n:,} × {d}, {distribution}", long_time - short_time, peer_time, 3)


def benchmark_worst_cases() -> None:
    """Compares each input that needs a slow path with a similar input that does not."""
    print_header(
        "Awkward input", "Command, and its ordinary twin", "Awkward, ms", "Twin, ms", "Ratio", "Target"
    )
    rng = random.Random(1)
    ages_and_incomes = [(rng.randint(18, 70), rng.randint(20_000, 100_000)) for _ in range(1000)]
    rows = [[age, income, 1 if age > 40 else -1] for age, income in ages_and_incomes]
    consistent_path = write_csv_if_missing("people", rows)
    conflicting_path = write_csv_if_missing("people-conflicting", [*rows, [30, 50_000, 1], [30, 50_000, -1]])
    train_template = "train % --kernel rbf"
    print_speedup(
        "RBF on age and income, with one point of both labels; without",
        time_command(train_template, conflicting_path),
        time_command(train_template, consistent_path),
        1 / 3,
    )
    export_template = "export % -o % --kernel rbf --sigma "
    export_paths = create_uniform_file(200), DATA_DIRECTORY / "picture.png"
    print_speedup(
        "Exporting 200 points with σ = 10⁹; σ = 1",
        time_command(export_template + "1e9", *export_paths),
        time_command(export_template + "1", *export_paths),
        1 / 3,
    )
    large_path = create_uniform_file(50_000)
    print_speedup(
        "RBF on 50,000 noisy points, with the last step assessed; trained only",
        time_command(train_template, large_path),
        time_command("experiment % --kernel rbf --pick shuffled --runs 1", large_path),
        1 / 3,
    )


def benchmark_related_algorithms() -> None:
    print_header("The relatives, up to 10 passes", "Method and data", *PEER_COLUMNS)
    losses = {"averaged": "perceptron", "voted": "perceptron", "adaline": "squared_error"}
    for method, loss in (losses | {"logistic": "log_loss", "hinge": "hinge"}).items():
        for d in 2, 20:
            path = create_uniform_file(100_000, d)
            result = run_bench("relative", path, "10", method)
            peer_time = time_fastest_peer(path, str(result["passes"]), loss, names=["sgd"])
            print_speedup(f"{method}, 100,000 × {d}", result["ms"], peer_time, 2)
    for rule in "winner", "rivals", "one-vs-rest":
        for n, d, class_count in (100_000, 2, 3), (100_000, 20, 3), (10_000, 784, 10):
            path = create_multiclass_file(n, d, class_count)
            result = run_bench("relative", path, "10", rule)
            peer_time = time_fastest_peer(path, str(result["passes"]))
            print_speedup(f"{rule}, {n:,} × {d}, {class_count} classes", result["ms"], peer_time, 2)


def benchmark_other_targets() -> None:
    print_header(
        "The other targets", "Work, and what it is set against", "Ours, ms", "Other, ms", "Ratio", "Target"
    )
    for n, target in (100_000, 10), (1_000_000, 50):
        result = run_bench("curves", create_uniform_file(n))
        name = f"Loss and mistakes for each of 10,000 updates, {n:,} points; a rescan"
        print_speedup(name, result["ms"], result["rescan"], target)
    result = run_bench("dual", create_uniform_file(100))
    print_speedup("Dual form, 100 points, 500 passes; primal", result["dual"], result["primal"], 1 / 2)
    for n, step_target, pan_target in (10_000, 2, None), (100_000, 5, 5), (1_000_000, 20, 20):
        path = create_uniform_file(n)
        result, peer_result = run_bench("frames", path), run_peer("pyqtgraph", path)
        for key, frame_target in ("step", step_target), ("pan", pan_target):
            name = f"A frame of a {key}, {n:,} points; pyqtgraph"
            print_speedup(name, result[key], peer_result and peer_result[key], frame_target)
    result = run_bench("scrub", create_uniform_file(100))
    print_speedup("Scrubbing a million steps; 100 steps", result["1000000"], result["100"], 0.5)
    for style in "6 places", "17 digits":
        path = create_uniform_file(1_000_000, style=style)
        peer_time = time_fastest_peer(path, names=["pandas"])
        print_speedup(f"Reading a million rows, {style}; pandas", run_bench("read", path)["ms"], peer_time, 2)
    print_speedup(
        "Start to first frame; an empty QCustomPlot",
        time_process("bench", "start", repetitions=9),
        time_process("empty_plot", repetitions=9),
        0.5,
    )
    result = run_bench("slides")
    median, slowest = format_time(result["median"]), format_time(result["slowest"])
    print(f"\nA change of slide: median {median} ms, slowest {slowest} ms (target 50).")
    for n, target in (1000, 16), (100_000, 50):
        rotation_time = run_bench("turn", create_uniform_file(n, 3))["ms"]
        print(f"Turning the 3-D view of {n:,} points: {format_time(rotation_time)} ms (target {target}).")
    result = run_bench("memory", create_uniform_file(1_000_000))
    print(f"Peak memory, a million points and {result['steps']:,} steps: {result['mb']:.0f} MB (target 300).")


def benchmark_window() -> None:
    drag_cases = "step", "table", "points", "convergence", "gram", "gradient", "lines", "landscape", "rbf"

    def measure_latencies(point_count: int) -> dict[str, str]:
        path = create_uniform_file(point_count)
        results = {f"drag a point: {name}": run_bench("drag", path, name) for name in drag_cases}
        results |= run_bench("features", path)
        return {name: f"{format_time(result['ms'])} ({result['stall']})" for name, result in results.items()}

    title = "In the window: ms until all is shown (longest stall)"
    print_by_point_count(title, (20, 200, 1000, 20_000), measure_latencies)


def benchmark_stalls() -> None:
    column_names = "Points × features, method", "Any tab or figure", "Opening", "Editing", "Closing"
    print_header("The longest stall, ms", *column_names)
    for n, d, method in (
        *((20_000, 2, name) for name in ("pocket", "logistic", "rbf")),
        (2000, 1000, "poly"),
        (10_000, 784, "winner"),
        (200_000, 3, "voted"),
        (200_000, 20, "batch"),
        (2_000_000, 2, "primal"),
        (50_000, 1000, "primal"),
    ):
        result = run_bench("stalls", str(n), str(d), method)
        stalls = result["stalls"]
        open_stall = stalls.pop("open")
        edit_stall = max(stalls.pop("delete a point"), stalls.pop("undo"))
        cells = max(stalls.values()), open_stall, edit_stall, result["cancel"]
        print_row(f"{n:,} × {d}, {method}", *map(str, cells))


def benchmark_library() -> None:
    def measure_times(point_count: int) -> dict[str, str]:
        paths = [create_distribution_file(name, point_count, 2) for name in DISTRIBUTIONS]
        results = [run_bench("library", path) for path in paths]
        return {name: format_time(max(result[name] for result in results)) for name in results[0]}

    print_by_point_count("In the library, ms for the slowest of four shapes", POINT_COUNTS, measure_times)


def benchmark_commands() -> None:
    output_stem = str(DATA_DIRECTORY / "model")
    templates = [
        "train --save %.json",
        "train --trace",
        "train --textbook hagan --table passes",
        "train --algorithm voted",
        "train --algorithm logistic --rate 0.001",
        "train --multiclass rivals",
        "train --add-features x1*x2,x1^2+x2^2",
        "train --kernel rbf --pick worst --max-updates 1000",
        "analyze",
        "experiment --runs 100 --pick random",
        "export -o %.png",
        "export --add-features x1*x2 --figure 3d -o %.png",
        "export -o %.html",
        "export --slides -o %.pdf",
        "predict",
    ]

    def measure_times(point_count: int) -> dict[str, str]:
        times = dict.fromkeys(templates, 0.0)
        for path in (create_distribution_file(name, point_count, 2) for name in DISTRIBUTIONS):
            for template in templates:
                arguments = [token.replace("%", output_stem) for token in template.split()]
                arguments += [f"{output_stem}.json", path] if template == "predict" else [path]
                elapsed = time_process("perceptron-lab", *arguments, repetitions=1)
                times[template] = max(times[template], elapsed)
        return {f"`{name.replace('%', 'OUT')}`": format_time(value) for name, value in times.items()}

    title = "On the command line, ms for the slowest of four shapes"
    print_by_point_count(title, POINT_COUNTS, measure_times)


SECTIONS = {
    "training": benchmark_training,
    "through_command": benchmark_train_command,
    "relatives": benchmark_related_algorithms,
    "cliffs": benchmark_worst_cases,
    "targets": benchmark_other_targets,
    "window": benchmark_window,
    "stalls": benchmark_stalls,
    "library": benchmark_library,
    "commands": benchmark_commands,
}

if __name__ == "__main__":
    for section_name, run_section in SECTIONS.items():
        if section_name in sys.argv[2:] or not sys.argv[2:]:
            run_section()
