"""Holds the program against known results for real course files, which are not part of the project.

usage: course_files.py PROGRAM FOLDER
"""

import json
import math
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any

PROGRAM, FOLDER = sys.argv[1], Path(sys.argv[2])


def call(command: str, name: str, options: str = "") -> subprocess.CompletedProcess[str]:
    words = [PROGRAM, command, str(FOLDER / name), "--format=json", "--language=en", *options.split()]
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=False)


def result(command: str, name: str, options: str = "") -> Any:
    done = call(command, name, options)
    done.check_returncode()
    return json.loads(done.stdout)


class CourseFiles(unittest.TestCase):
    def check(self, got: Any, **wanted: Any) -> None:
        self.assertEqual({key: got[key] for key in wanted}, wanted)

    def test_machine_learning_in_action(self) -> None:
        options = "--rate 0.1 --max-epochs 500"
        run = result("train", "testSet.txt", options)
        self.check(run, updates=3867, w=[2.7667157, -4.1761039], b=30.3, mistakes=5)
        self.assertAlmostEqual(run["epoch_loss"][0], 85.66672976, 8)
        self.check(
            result("train", "testSet.txt", options + " --algorithm pocket"), mistakes=2, pocket_step=1861
        )
        analysis = result("analyze", "testSet.txt")
        fit = analysis["logistic"]
        self.check(analysis, separable=False)
        self.assertEqual(
            [round(v, 6) for v in (*fit["w"], fit["b"], fit["mistakes"])], [1.253583, -2.002673, 14.752147, 5]
        )

        self.check(result("train", "testSet_separable.txt"), updates=47, w=[4.459868, -3.711405], b=-23)
        analysis = result("analyze", "testSet_separable.txt")
        figures = analysis["radius"], analysis["gamma"], analysis["max_margin"]["margin"]
        self.assertEqual([round(v, 6) for v in figures], [9.998541, 0.254274, 1.164447])
        self.assertAlmostEqual(analysis["bound"], 1546.21, 2)

    def test_raschkas_chapter_two(self) -> None:
        book = "--textbook raschka --table passes --positive Iris-versicolor"
        run = result("train", "iris.data", book + " --negative Iris-setosa --columns 1,3 --rate 0.1")
        self.assertEqual([row["updates"] for row in run["passes"]], [2, 2, 3, 2, 1, 0])
        self.check(run, w=[-0.68, 1.82], b=-0.4)

        hard = book + " --negative Iris-virginica --columns 2,4 --rate 0.01 --max-epochs 25"
        self.check(result("train", "iris.data", hard), w=[0.118, -0.31], b=0.02)
        self.assertIn("pass 11", call("train", "iris.data", hard).stderr)
        doubles = result("train", "iris.data", hard + " --arithmetic double")
        self.assertEqual([round(v, 9) for v in (*doubles["w"], doubles["b"])], [0.13, -0.316, 0.02])

    def test_lins_homework(self) -> None:
        name, rule = "hw1_15_train.dat", "--on-line negative"
        run = result("train", name, rule + " --trace")
        self.assertEqual((run["updates"], run["steps"][-1]["point"]), (45, 136))
        self.check(result("train", name, rule + " --pick first"), updates=60)
        self.assertAlmostEqual(result("analyze", name)["bound"], 952.00, 2)
        shuffled = rule + " --pick shuffled --runs 2000"
        updates = result("experiment", name, shuffled)["updates"]
        self.assertTrue(39 <= updates["mean"] <= 41.3, updates)
        self.assertEqual(result("experiment", name, shuffled + " --rate 0.5")["updates"], updates)

        for algorithm, limit, low, high in (
            ("pocket", 50, 0.128, 0.137),
            ("primal", 50, 0.335, 0.375),
            ("pocket", 100, 0.112, 0.118),
        ):
            options = f"{rule} --pick random --runs 2000 --algorithm {algorithm} --max-updates {limit}"
            error = result("experiment", "hw1_18_train.dat", f"{options} --test {FOLDER}/hw1_18_test.dat")[
                "test_error"
            ]
            self.assertTrue(low <= error["mean"] <= high, (options, error))

    def test_iris_in_four_formats(self) -> None:
        classes = " --positive Iris-versicolor --negative Iris-setosa"
        for name in "iris.data", "iris.tab":
            self.check(result("train", name, "--columns 1,2" + classes), updates=1518, w=[79, -100.7], b=-124)
        self.check(
            result("train", "iris.2D.arff", classes), points=100, features=["petallength", "petalwidth"]
        )
        features = ["Sepal.Length", "Sepal.Width", "Petal.Length", "Petal.Width"]
        self.check(result("train", "iris_R.csv", "--positive setosa"), points=150, features=features)

    def test_all_of_iris(self) -> None:
        for rule in "winner", "rivals", "one-vs-rest":
            run = result("train", "iris.data", f"--multiclass {rule}")
            self.check(run, points=150, classes=["Iris-setosa", "Iris-versicolor", "Iris-virginica"])
            self.assertEqual([sum(row) for row in run["confusion"]], [50, 50, 50])
            self.assertEqual(sum(run["confusion"][k][k] for k in range(3)), 150 - run["mistakes"])

    def test_other_files(self) -> None:
        options = "--columns bill_length_mm,body_mass_g --positive Gentoo"
        self.check(result("train", "penguins.csv", options), points=342)
        self.assertIn("gap: 2", call("train", "penguins.csv", options).stderr)
        self.check(result("train", "fourclass_scale"), points=862, features=["x1", "x2"])
        self.check(result("train", "ex2data1.txt"), points=100, features=["x1", "x2"])
        melons = result("train", "watermelon3_0_utf8.csv")
        self.check(melons, points=17, features=["密度", "含糖率"])
        self.check(
            result("train", "watermelon3_0a_gbk.csv", "--encoding GB18030"),
            points=17,
            features=melons["features"],
        )
        self.assertIn("GB18030", call("train", "watermelon3_0a_gbk.csv").stderr)
        self.assertEqual(result("train", "watermelon3_0a.xlsx"), melons)

    def test_rbf_against_a_plain_loop(self) -> None:
        rows = [
            [float(cell) for cell in line.split()]
            for line in (FOLDER / "testSetRBF.txt").read_text().splitlines()
        ]
        for sigma in 1, 0.3:
            kernel = [
                [math.exp(-(math.dist(p[:2], q[:2]) ** 2) / (2 * sigma**2)) for q in rows] for p in rows
            ]
            alpha, b, clean, i = [0] * len(rows), 0.0, 0, 0
            while clean < len(rows):
                clean += 1
                if (
                    rows[i][2]
                    * (sum(a * row[2] * k for a, row, k in zip(alpha, rows, kernel[i], strict=True)) + b)
                    <= 0
                ):
                    alpha[i], b, clean = alpha[i] + 1, b + rows[i][2], 0
                i = (i + 1) % len(rows)
            self.check(
                result("train", "testSetRBF.txt", f"--kernel rbf --sigma {sigma}"),
                stop="converged",
                alpha=alpha,
                b=b,
            )


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
