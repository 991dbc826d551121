"""Times another library on a CSV file, and prints milliseconds as JSON. Exits with 3 if it is not installed.

usage: peers.py sklearn|sgd|mlpack|pandas|pyqtgraph FILE [EPOCHS [LOSS]]
"""

import json
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from typing import Any


def measure_time(operation: Callable[[], Any]) -> float:
    start = time.perf_counter()
    operation()
    return 1000 * (time.perf_counter() - start)


def measure_minimum_time(operation: Callable[[], Any]) -> dict[str, float]:
    """Repeats `operation` at least three times and for at least 300 ms, as the bench program does."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < 300:
        times.append(measure_time(operation))
    return {"ms": min(times)}


def read_points(path: str) -> tuple[Any, Any]:
    import numpy

    table = numpy.loadtxt(path, delimiter=",")
    return numpy.ascontiguousarray(table[:, :-1]), table[:, -1].astype(int)


def time_sklearn(path: str, epoch_count: str) -> dict[str, float]:
    from sklearn.linear_model import Perceptron

    x, y = read_points(path)
    epochs = int(epoch_count)
    return measure_minimum_time(lambda: Perceptron(max_iter=epochs, tol=None, shuffle=False).fit(x, y))


def time_sgd(path: str, epoch_count: str, loss: str) -> dict[str, float]:
    from sklearn.linear_model import SGDClassifier

    x, y = read_points(path)
    model = SGDClassifier(
        loss=loss,
        average=loss == "perceptron",
        penalty=None,
        learning_rate="constant",
        eta0=1 if loss == "perceptron" else 0.001,
        max_iter=int(epoch_count),
        tol=None,
        shuffle=False,
    )
    return measure_minimum_time(lambda: model.fit(x, y))


def time_mlpack(path: str, epoch_count: str) -> dict[str, float]:
    from mlpack import perceptron

    x, y = read_points(path)
    labels = y.clip(min=0)
    epochs = int(epoch_count)
    return measure_minimum_time(lambda: perceptron(training=x, labels=labels, max_iterations=epochs))


def time_pandas(path: str) -> dict[str, float]:
    from pandas import read_csv

    return measure_minimum_time(lambda: read_csv(path, header=None))


def time_pyqtgraph(path: str) -> dict[str, float]:
    import pyqtgraph as pg

    x, y = read_points(path)
    app = pg.mkQApp()
    plot = pg.PlotWidget(background="w")
    plot.resize(764, 580)  # The size of the canvas in a 1280×720 window of Perceptron Lab.
    for label, symbol, colour in (1, "o", "#0072B2"), (-1, "s", "#D55E00"):
        plot.addItem(pg.ScatterPlotItem(pos=x[y == label], symbol=symbol, size=4, pen=None, brush=colour))
    line = pg.InfiniteLine(angle=30, pen=pg.mkPen("k", width=3))
    plot.addItem(line)
    plot.show()
    for _ in range(5):
        app.processEvents()
        time.sleep(0.02)
    plot.disableAutoRange()

    def measure_median_frame_time(change: Callable[[int], Any]) -> float:
        def measure_frame(k: int) -> float:
            return measure_time(lambda: (change(k), app.processEvents(), app.processEvents()))

        return statistics.median(measure_frame(k) for k in range(9))

    return {
        "step": measure_median_frame_time(lambda k: line.setAngle(35 + 5 * k)),
        "pan": measure_median_frame_time(lambda k: plot.getViewBox().translateBy(x=0.1 if k % 2 else -0.1)),
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    peers: dict[str, Callable[..., dict[str, float]]] = {
        "sklearn": time_sklearn,
        "sgd": time_sgd,
        "mlpack": time_mlpack,
        "pandas": time_pandas,
        "pyqtgraph": time_pyqtgraph,
    }
    try:
        print(json.dumps(peers[sys.argv[1]](*sys.argv[2:])))
    except ImportError:
        sys.exit(3)
