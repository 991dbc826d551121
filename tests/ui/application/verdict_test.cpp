#include "tests/ui/application/grading.h"

namespace perceptron::ui {
namespace {

using enum AnswerVerdict;

/// Returns the AND gate, with zero initial weights.
Assignment createAndGateAssignment() {
  return createAssignment(
      createSceneFromData(Dataset::fromRows({{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}})).scene,
      Textbook::LiHang);
}

const QString tableHeader = "step\tpoint\tw\tb\n";
const QString firstRows = "1\t1\t(3, 3)\t1\n2\t3\t(2, 2)\t0\n";
const QString laterRows =
    "3\t3\t(1, 1)\t-1\n4\t3\t(0, 0)\t-2\n5\t1\t(3, 3)\t-1\n6\t3\t(2, 2)\t-2\n7\t3\t(1, 1)\t-3\n";
const QString fullTable = tableHeader + firstRows + laterRows;

/// Checks the verdict on `text`, whose feedback must contain `expectedText`.
GradedAnswer expectVerdict(AnswerVerdict expected, const QString& text,
                           const Assignment& assignment = createLiHangAssignment(),
                           const QString& expectedText = {}) {
  GradedAnswer graded = gradeAnswerText(text, assignment);
  const QString feedback = gradeAndDescribe(text, assignment);
  EXPECT_EQ(graded.getVerdict(), expected) << (text + '\n' + feedback).toStdString();
  EXPECT_THAT(feedback, ContainsText(expectedText)) << text.toStdString();
  return graded;
}

void expectMissingWork(const QString& text, const QString& expectedText,
                       const Assignment& assignment = createLiHangAssignment()) {
  const GradedAnswer graded = expectVerdict(Incomplete, text, assignment, expectedText);
  EXPECT_FALSE(graded.isCorrectSoFar() || graded.isFinished()) << text.toStdString();
}

}  // namespace

TEST(Verdicts, ATruncatedTableIsCorrectSoFarAndIncomplete) {
  const GradedAnswer complete =
      expectVerdict(Correct, fullTable, createLiHangAssignment(), "Correct. Every row is right");
  EXPECT_TRUE(complete.isCorrectSoFar() && complete.isFinished());
  for (const QString unusedRows : {"", "3\t\t\t\n4\t\t\t\n"}) {
    const GradedAnswer partial = expectVerdict(Incomplete, tableHeader + firstRows + unusedRows,
                                               createLiHangAssignment(), "Not finished");
    EXPECT_TRUE(partial.isCorrectSoFar() && !partial.isFinished());
  }
}

TEST(Verdicts, MissingWorkIsIncompleteAndIsReported) {
  expectMissingWork("step point\n1 1\n2 3\n3 3\n4 3\n5 1\n6 3\n7 3", "no values for (w⁽¹⁾, w⁽²⁾, b)");
  expectMissingWork("step point w\n1 1 (3,3)\n2 3 (2,2)", "no values for b");
  expectMissingWork("point w1 b\n1 3 1\n3 2 0", "no values for w⁽²⁾");
  expectMissingWork("point Δw1 Δw2 Δb\n1 3 3 1\n3 -1 -1 -1", "no values for");
  expectMissingWork("0 (0,0) 0", "only the initial weights");
  expectMissingWork(tableHeader, "no rows");
  expectMissingWork(QString(fullTable).replace("(0, 0)", ""), "Row 4 has no value for (w⁽¹⁾, w⁽²⁾)");
  expectMissingWork(QString(fullTable).replace("(0, 0)\t-2", "(0, 0)\t-"), "Row 4 has no value for b");
  expectMissingWork(QString(fullTable).replace("(0, 0)", "ok"), "Row 4 has no value");
  expectMissingWork("k\tp\tt\tn\ta\te\tW\n1\t(1, 2)\t1\t\t\t\t\n2\t(-1, 2)\t0\t\t\t\t\n3\t(0, -1)\t0\t\t\t\t",
                    "no values for (W₁, W₂)", createAssignment(createTextbookExample(Textbook::Hagan)));
  for (const char* result : {"w = (1, 1), b = -3", "(1, 1) -3", "7 (1,1) -3", "0 (0,0) 0\n7 (1,1) -3",
                             "The final line is x1 + x2 - 3 = 0.", "The answer is w = (1, 1) and b = -3."})
    expectMissingWork(result, "a result without the steps");
}

TEST(Verdicts, UnchangedValuesMayBeOmittedConsistently) {
  const QString table =
      "point\tw\tb\n1\t(3,3)\t1\n2\t%1\t%1\n3\t(2,2)\t0\n1\t%1\t%1\n2\t%1\t%1\n3\t(1,1)\t-1";
  for (const char* marker : {"", "-", "same"})
    EXPECT_TRUE(expectVerdict(Incomplete, table.arg(marker)).isCorrectSoFar()) << marker;
}

TEST(Verdicts, ZerosMayFillTheInitialRow) {
  for (const char* table : {"step margin w b\n0 0 (0,0) 0\n1 0 (3,3) 1\n2 -7 (2,2) 0",
                            "epoch updates w b\n0 0 (0,0) 0\n1 2 (2,2) 0"})
    EXPECT_TRUE(expectVerdict(Incomplete, table).isCorrectSoFar());
}

TEST(Verdicts, TheDualFormNeedsEveryAlphaAndNoBias) {
  const Assignment dual =
      createLiHangAssignment([](Settings& settings) { settings.algorithm = Algorithm::Dual; });
  EXPECT_TRUE(expectVerdict(Incomplete, "point α1 α2 α3\n1 1 0 0\n3 1 0 1", dual).isCorrectSoFar());
  expectMissingWork("point α1 α2 b\n1 1 0 1\n3 1 0 0", "no values for α₃", dual);
}

TEST(Verdicts, PreUpdateWeightsRequireAFinalRow) {
  const QString table =
      "point\told w\told b\n1\t(0,0)\t0\n3\t(3,3)\t1\n3\t(2,2)\t0\n3\t(1,1)\t-1\n1\t(0,0)\t-2\n"
      "3\t(3,3)\t-1\n3\t(2,2)\t-2\n";
  EXPECT_TRUE(expectVerdict(Incomplete, table, createLiHangAssignment(), "Add a last row").isCorrectSoFar());
  expectVerdict(Correct, table + "\t(1,1)\t-3");
  const QString unnumbered = "weights score correct?\n(-1,0,0) -1 yes\n(-1,0,0) -1 no\n(0,3,2) 14 yes";
  EXPECT_TRUE(expectVerdict(Incomplete, unnumbered, createAssignment(createTextbookExample(Textbook::Cs188)))
                  .isCorrectSoFar());
  expectVerdict(Correct, table + "Final: w = (1, 1), b = -3");
}

TEST(Verdicts, RowsAfterASentenceAreGraded) {
  for (const QString sentence :
       {"Now the second pass.", "Epoch 2", "Epoch 2 (w = [2, 2], b = 0)", "# second epoch"}) {
    for (const QString& separator : {sentence + '\n', '\n' + sentence + "\n\n" + tableHeader}) {
      expectVerdict(Correct, tableHeader + firstRows + separator + laterRows);
      const QString text = tableHeader + firstRows + separator + "3\t3\t(99, 99)\t99";
      EXPECT_EQ(expectVerdict(Incorrect, text).findFirstIncorrectLine(), text.count('\n') + 1);
    }
  }
}

TEST(Verdicts, AnUnverifiableCalculationIsUnreadable) {
  for (const QString line :
       {"Then the weights become 9 and 9.", "check: 3*3 + 1 = 11", "so score = 99",
        "Next we get w = (9, 9), b = 9", "# 8 1 9 9 9", "It converges after 99 updates."}) {
    EXPECT_EQ(expectVerdict(Unreadable, fullTable + line).errorLine, 9U);
  }
  expectVerdict(Unreadable, tableHeader + firstRows + "Epoch 2 (w = [9, 9], b = 0)\n" + laterRows);
  expectVerdict(Unreadable, tableHeader + firstRows + "...\n7\t3\t(1, 1)\t-3");
  expectVerdict(Unreadable, "step,point,w1,w2,b\n#DIV/0!,1,3,3,1\n2,3,2,2,0");
  expectVerdict(Unreadable, fullTable + "A second attempt:\n" + firstRows);
  expectVerdict(Unreadable, "First w becomes (3, 3), with w = (3, 3).\nThen it turns into w = (2, 2).");
  expectVerdict(Unreadable, "point\tw\tb\tline\n1\t(3,3)\t1\t9u + 9v\n3\t(2,2)\t0\t9u - 9v");
}

TEST(Verdicts, RemarksAndTheRestatedProblemAreIgnored) {
  for (const QString line :
       {"Homework 3, due 2027-01-09", "Name: A. Student, ID 20270109", "Initial w = (0, 0), b = 0, η = 1",
        "Points: x1 = (3,3), x2 = (4,3) with y = +1, and x3 = (1,1) with y = -1", "Start with all weights 0.",
        "y = +1 if w·x + b > 0.2, and −1 if it is below.",
        "If y(w·x + b) <= 0, then w = w + ηyx and b = b + ηy.", "习题 2.1，初值 w0 = 0，b0 = 0"})
    expectVerdict(Correct, line + '\n' + fullTable);
  for (const QString line : {"It converges after 7 updates in 6 epochs.", "No point is misclassified.",
                             "共更新 7 次。", "If point 2 came first, the result would differ."})
    expectVerdict(Correct, fullTable + line);
}

TEST(Verdicts, TheStatedDecisionBoundaryIsChecked) {
  const std::vector<std::pair<QString, QString>> conclusions{
      {"So the final line is x1 + x2 - 3 = 0.", "So the final line is x1 + x2 + 3 = 0."},
      {"Final boundary: y = -x + 3", "Final boundary: y = x + 3"},
      {"Thus 2x1 + 2x2 = 6", "Thus 2x1 + 2x2 = 3"},
      {"The final weights are (1, 1) and the bias is -3.", "The final weights are (1, 1) and the bias is 3."},
      {"所以 f(x) = sign(x⁽¹⁾ + x⁽²⁾ − 3)", "所以 f(x) = sign(x⁽¹⁾ − x⁽²⁾ − 3)"},
      {"Answer: $w^* = (1, 1)^T$, $b = -3$", "Answer: $w^* = (0, 0)^T$, $b = 0$"}};
  for (const QString& table : {fullTable, QString(fullTable).replace('\t', "   ")}) {
    for (const auto& [correct, incorrect] : conclusions) {
      expectVerdict(Correct, table + correct);
      EXPECT_EQ(expectVerdict(Incorrect, table + incorrect, createLiHangAssignment(), "Line 9 does not agree")
                    .findFirstIncorrectLine(),
                9U);
    }
  }
  const QString latex = QString(fullTable).replace('\t', " & ").replace('\n', " \\\\\n");
  expectVerdict(Incorrect, "\\begin{tabular}{cccc}\n" + latex + "\\end{tabular}\nSo $w = (9, 9)$.");
}

TEST(Verdicts, ARoundedValueKeepsASignificantDigitAndShowsTheUpdate) {
  const Assignment smallRateAssignment =
      createLiHangAssignment([](Settings& settings) { settings.learningRate = 0.01; });
  expectVerdict(Incorrect, "point w b\n1 (0.0, 0.0) 0.0\n3 (0.0, 0.0) 0.0", smallRateAssignment);
  EXPECT_TRUE(gradeAnswerText("point w b\n1 (0.03, 0.03) 0.01\n3 (0.02, 0.02) 0.0", smallRateAssignment)
                  .isCorrectSoFar());
  const Assignment nonzeroStartAssignment = createLiHangAssignment(
      [](Settings& settings) { settings.learningRate = 0.001, settings.initialWeights = {0.5, 0.5, 0.5}; });
  expectVerdict(Incorrect, "point w b\n3 (0.5, 0.5) 0.5\n3 (0.5, 0.5) 0.5", nonzeroStartAssignment);
  const Assignment adaline = createLiHangAssignment(
      [](Settings& settings) { settings.learningRate = 0.001, settings.algorithm = Algorithm::Adaline; });
  expectVerdict(Incorrect, "point w b\n1 (0.00, 0.00) 0.00\n2 (0.00, 0.00) 0.00", adaline);
}

TEST(Verdicts, AHeadingDeterminesTheColumnRole) {
  Assignment gate = createAndGateAssignment();
  gate.settings.tiePolicy = TiePolicy::Positive;
  // The outputs are 1, 0, 0 and 0.
  const QString rows = "\n0 0 0 %1 0 0 -1\n0 1 0 0 0 0 -1\n1 0 0 0 0 0 -1\n1 1 1 %2 1 1 0";
  for (const QString header :
       {"x1 x2 t y w1 w2 b", "x1 x2 Target (t) y w1 w2 b", "x1 x2 Target (t) Output (y) w1 w2 Bias (b)",
        "x1 x2 d a w1 w2 b", "# x1 x2 t y w1 w2 b"}) {
    EXPECT_TRUE(expectVerdict(Incomplete, header + rows.arg(1).arg(0), gate).isCorrectSoFar());
    EXPECT_EQ(expectVerdict(Incorrect, header + rows.arg(0).arg(1), gate).findFirstIncorrectLine(), 2U);
  }
  expectVerdict(Correct, QString(fullTable).replace("\tw\tb", "\tPesos\tBias (b)"));
  EXPECT_TRUE(
      expectVerdict(Incomplete, "#   point   w1   w2   Bias (b)\n1   1   3   3   1\n2   3   2   2   0")
          .isCorrectSoFar());
  EXPECT_TRUE(
      expectVerdict(Incomplete, "point\told b\tw\tbias\n1\t0\t(3,3)\t1\n3\t1\t(2,2)\t0").isCorrectSoFar());
  // "a" cannot be the score, because "n" is.
  expectVerdict(Incorrect, "point n a w b\n1 0 0 (3,3) 1\n3 7 7 (2,2) 0\n3 4 1 (1,1) -1");
  expectVerdict(Correct, QString(fullTable).replace("step", "#").replace('\t', ' '));
  expectVerdict(Incorrect, QString(fullTable).replace("step", "#").replace("\n4\t", "\n3\t"));
}

TEST(Verdicts, AnAmbiguousHeadingIsUnreadable) {
  // As the point, i is wrong in one row. As the number of the row it would be right.
  expectVerdict(Unreadable, "i w b\n1 (3,3) 1\n2 (2,2) 0\n3 (1,1) -1");
  // Under an unknown heading, a column that is nearly the margin may be something else.
  expectVerdict(Unreadable, "point valor w b\n1 0 (3,3) 1\n3 -7 (2,2) 0\n3 -4 (1,1) -1\n3 5 (0,0) -2");
  // The third column contains the sample times its label, which equals the update only where there is one.
  expectVerdict(Unreadable,
                "step old_w yx new_w\n1 [0,0,0] [3,3,1] [3,3,1]\n2 [3,3,1] [4,3,1] [3,3,1]\n3 [3,3,1] "
                "[-1,-1,-1] [2,2,0]");
  // This table has a row for each point, with its final α.
  expectVerdict(Unreadable, "i αi\n1 2\n2 0\n3 5");
  // The error may be defined as the output minus the target.
  expectVerdict(Unreadable, "point error w b\n1 -1 (3,3) 1\n3 2 (2,2) 0");
}

TEST(Verdicts, AnEpochRowIsComparedWithTheEndOfThatEpoch) {
  for (const QString table : {"Epoch 1: w = %1, b = %2\nEpoch 2: w = %3, b = %4",
                              "Epoch 1 %1 %2\nEpoch 2 %3 %4", "\tw\tb\nEpoch 1\t%1\t%2\nEpoch 2\t%3\t%4",
                              "epoch w b\n1 %1 %2\n2 %3 %4", "Epoch 1\n%1 %2\nEpoch 2\n%3 %4"}) {
    EXPECT_TRUE(expectVerdict(Incomplete, table.arg("(2,2)", "0", "(1,1)", "-1")).isCorrectSoFar());
    expectVerdict(Incorrect, table.arg("(3,3)", "1", "(2,2)", "0"), createLiHangAssignment(),
                  "not where this pass ends");
  }
  expectVerdict(Incorrect, "Epoch 1: w = (3,3), b = 1");
}

TEST(Verdicts, DetectsFloatingPointRounding) {
  const Assignment assignment = createAssignment(createTextbookExample(Textbook::Threshold));
  // 0.3 − 0.1 is just below 0.2 in floating point, so the tie in epoch 2 goes the other way.
  const GradedAnswer graded = expectVerdict(Incorrect, "Epoch 1: w = [0.3 0. ]\nEpoch 2: w = [0.3 0.1]",
                                            assignment, "Floating-point rounding");
  ASSERT_FALSE(graded.matchingConventions.empty());
  EXPECT_EQ(graded.matchingConventions.front().arithmetic, Arithmetic::Double);
}

TEST(Verdicts, AConclusionWithWrongTotalsIsUnreadable) {
  for (const QString line :
       {"The algorithm made 9 mistakes.", "Converged after nine updates.", "共迭代9次。",
        "Converged in 3 epochs.", "Number of epochs: 2", "It took 12 iterations.", "Training accuracy: 50%",
        "So it does not converge.", "So the classifier predicts +1 when x1 + x2 < 3."})
    expectVerdict(Unreadable, fullTable + line);
  for (const QString line :
       {"The algorithm made seven mistakes.", "共迭代7次。", "Training accuracy: 100%",
        "All 3 points are classified correctly.", "With another order we get w = (2, 1), b = -5."})
    expectVerdict(Correct, fullTable + line);
  expectVerdict(Incorrect, fullTable + "So f(x) = sign(-x1 - x2 + 3).");
}

TEST(Verdicts, AStatementAboutOtherWeightsIsNotIncorrect) {
  expectVerdict(Unreadable, fullTable + "The final normalised weights are w = (0.707, 0.707), b = -2.121.");
  expectVerdict(Unreadable, "Starting with x1 gives w = (3, 3), b = 1.\n" + fullTable);
  expectVerdict(Incorrect, "Initial weights: w = (3, 3), b = 1.\n" + fullTable);
  expectVerdict(Correct, "Gram matrix: [[18, 21, 6], [21, 25, 7], [6, 7, 2]]\n" + fullTable);
}

TEST(Verdicts, NumbersInARowRemarkMustMatchThatRow) {
  for (const QString table : {"1 (3,3) 1  # margin 0\n3 (2,2) 0  # margin %1",
                              "point\tw\tb\tnote\n1\t(3,3)\t1\tmargin 0\n3\t(2,2)\t0\tmargin %1"}) {
    EXPECT_TRUE(expectVerdict(Incomplete, table.arg(-7)).isCorrectSoFar());
    expectVerdict(Unreadable, table.arg(-9));
  }
  expectMissingWork("point\tscore\tw\tb\n1\t\t(3,3)\t1\n3\t\t(2,2)\t0", "no value for score");
}

TEST(Verdicts, AHeadingDeterminesTheComponentOrder) {
  EXPECT_TRUE(expectVerdict(Incomplete, "k\t(b, w1, w2)\n1\t(1, 3, 3)\n2\t(0, 2, 2)").isCorrectSoFar());
  expectVerdict(Incorrect, "k\t(b, w1, w2)\n1\t(3, 3, 1)\n2\t(2, 2, 0)");
  // The indices of an array do not determine which entry is the bias.
  EXPECT_TRUE(expectVerdict(Incomplete, "k w0 w1 w2\n1 3 3 1\n2 2 2 0\n3 1 1 -1").isCorrectSoFar());
  EXPECT_TRUE(expectVerdict(Incomplete, "k w0 w1 w2\n0 3 3 1\n1 2 2 0\n2 1 1 -1").isCorrectSoFar());
  expectVerdict(Incorrect, "k w0 w1 w2\n0 3 3 1\n1 2 2 0\n2 1 1 -2");
}

TEST(Verdicts, AColumnWithAnotherDefinitionIsUnreadable) {
  expectVerdict(Unreadable, "epoch w b updates\n1 (2,2) 0 2\n2 (1,1) -1 3\n3 (0,0) -2 4");
  expectVerdict(Unreadable, "point\tnew w\tnew b\tnew score\n1\t(3,3)\t1\t19\n3\t(2,2)\t0\t4");
}

TEST(Verdicts, CorrectWeightsInAnotherLayoutAreNotIncorrect) {
  EXPECT_TRUE(expectVerdict(Incomplete, "iter w1 w2 b\n0 3 3 1\n1 2 2 0\n2 1 1 -1").isCorrectSoFar());
  EXPECT_TRUE(expectVerdict(Incomplete,
                            "point weights update\n1 (0,0,0) (3,3,1)\n3 (3,3,1) (2,2,0)\n3 (2,2,0) (1,1,-1)")
                  .isCorrectSoFar());
  expectVerdict(Unreadable, "point w θ\n1 (3,3) 1\n3 (2,2) 0\n3 (1,1) -1");
  expectVerdict(Unreadable,
                "point w b score\n1 (3,3) 1 19\n3 (2,2) 0 4\n3 (1,1) -1 1\n3 (0,0) -2 -2\n1 (3,3) -1 17");
}

TEST(Verdicts, AParenthesisedNumberHasAnAmbiguousSign) {
  expectVerdict(Unreadable, QString(fullTable).replace("\t-3", "\t(3)"), createLiHangAssignment(),
                "accounting format");
}

TEST(Verdicts, ALineWithTooManyNumbersIsRejectedByTheLimit) {
  for (const char* separator : {" ", ",", "\t"})
    expectVerdict(Unreadable, (QString("1") + separator).repeated(499'000), createLiHangAssignment(),
                  "5,000 rows");
}

}  // namespace perceptron::ui
