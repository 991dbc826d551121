#include "tests/ui/application/grading.h"

namespace perceptron::ui {
namespace {

using testing::AllOf;
using testing::Not;

Assignment createDualAssignment() {
  return createLiHangAssignment([](Settings& s) { s.algorithm = Algorithm::Dual; });
}

auto ReportsCorrectAndFinished() {
  return AllOf(ContainsText("Every row is right"), ContainsText("separates the points"),
               Not(ContainsText("not checked")));
}

const QString thresholdTable = R"(pass  x1 x2 target net output error w1 w2
1 0 0 0 0 0 0 0.3 -0.1
0 1 0 -0.1 0 0 0.3 -0.1
1 0 0 0.3 1 -1 0.2 -0.1
1 1 1 0.1 0 1 0.3 0
2 0 0 0 0 0 0 0.3 0
0 1 0 0 0 0 0.3 0
1 0 0 0.3 1 -1 0.2 0
)";

}  // namespace

TEST(Grading, ReadsLiHangsTableAsTheBookPrintsIt) {
  EXPECT_THAT(gradeAndDescribe(R"(迭代次数 误分类点 w b w·x+b
0 0 0 0
1 x1 (3,3)^T 1 3x^(1)+3x^(2)+1
2 x3 (2,2)^T 0 2x^(1)+2x^(2)
3 x3 (1,1)^T −1 x^(1)+x^(2)−1
4 x3 (0,0)^T −2 −2
5 x1 (3,3)^T −1 3x^(1)+3x^(2)−1
6 x3 (2,2)^T −2 2x^(1)+2x^(2)−2
7 x3 (1,1)^T −3 x^(1)+x^(2)−3
8 0 (1,1)^T −3 x^(1)+x^(2)−3)",
                               createLiHangAssignment()),
              AllOf(ReportsCorrectAndFinished(), ContainsText("7 updates")));
}

TEST(Grading, ReadsTheDualTableInBothOrientations) {
  const QString transposedTable =
      "k 0 1 2 3 4 5 6 7\n x1 x3 x3 x3 x1 x3 x3\nα1 0 1 1 1 1 2 2 2\nα2 0 0 0 0 0 0 0 0\n"
      "α3 0 0 1 2 3 3 4 5\nb 0 1 0 -1 -2 -1 -2 -3";
  const QString rowTable =
      "1 (1,0,0) 1\n3 (1,0,1) 0\n3 (1,0,2) -1\n3 (1,0,3) -2\n1 (2,0,3) -1\n3 (2,0,4) -2\n3 (2,0,5) -3";
  for (const Assignment& assignment : {createLiHangAssignment(), createDualAssignment()}) {
    EXPECT_THAT(gradeAndDescribe(transposedTable, assignment), ReportsCorrectAndFinished());
    EXPECT_THAT(gradeAndDescribe(rowTable, assignment), ReportsCorrectAndFinished());
  }
  const GradedAnswer graded =
      gradeAnswerText(QString(transposedTable).replace("3 3 4 5", "3 4 4 5"), createDualAssignment());
  ASSERT_TRUE(graded.hasIncorrectCell());
  EXPECT_EQ(graded.firstIncorrectCell().line, 5U);
  EXPECT_EQ(graded.grading->firstError->category, ErrorCategory::WrongAlpha);
}

TEST(Grading, ReadsCommonTableFormats) {
  const std::vector<QString> tables{
      "1 (3,3) 1\n3 (2,2) 0",
      "1 3 3 1\n3 2 2 0",
      "1,3,3,1\r\n3,2,2,0\r\n",
      "1 1 3 3 1\n2 3 2 2 0",
      "1 (3,3) 1\n2 (2,2) 0",
      "(3,3) 1\n(2,2) 0",
      "1 (3, 3, 1)\n3 (2, 2, 0)",
      "x1 (3,3) 1\nx3 2 2 0",
      "step point w b\n0 - (0,0) 0\n1 x1 (3, 3) 1\n2\tx3\t(2，2)\t0",
      "1 w = (3, 3), b = 1\n3 w = (2, 2), b = 0",
      "步骤\t样本\t权值\t偏置\n１\tｘ１\t【３，３】\t１\n２\tｘ３\t（2、2）\t0。0",
      "step\tpoint\tw1\tw2\tb\tnote\n0\t\t0\t0\t0\t\n1\t1\t3\t3\t1\t\n2\t3\t2\t2\t0\t\n",
      "point;w1;w2;b\n1;3,0;3,0;1,0\n3;2,0;2;0",
      R"(| k | point | $w$ | $b$ |
|---|---|---|---|
| 1 | $x_1$ | $(3,3)^\top$ | **1** |
| 2 | $x_3$ | $(2,2)^T$ | $0$ |)",
      R"(\begin{tabular}{|c|c|c|}\hline
$x_i$ & $\mathbf{w}$ & $b$ \\ \hline
$x_1$ & $\begin{bmatrix} 3 \\ 3 \end{bmatrix}$ & $\frac{2}{2}$ \\
$x_3$ & $\left(2, \frac42\right)$ & $0$ \\ \hline
\end{tabular})",
      "Step 1: w = [3 3], b = 1\nStep 2: w = [2 2], b = 0",
      "w = [0. 0.], b = 0\nIteration 1: w=[3. 3.] b=1\nIteration 2: w=[2. 2.] b=0",
      "第1次迭代：误分类点x1，w=(3,3)，b=1\n第2次迭代：误分类点x3，w=(2,2)，b=0",
      "(array([3., 3.]), np.float64(1.0))\n(array([2., 2.]), np.float64(0.0))",
      "step,point,w1,w2,b\n-,-,-,-,-\n1,1,3,3,1\n2,3,2,2,0",
      "Epoch 1/10 - errors: 2 - weights: [2. 2.] - bias: 0",
      "step | point | w | b\n1 | x1 | (0,0) → (3,3) | 0 → 1\n2 | x3 | (3,3) → (2,2) | 1 → 0",
      "x y label w1 w2 b\n3 3 1 3 3 1\n4 3 1 3 3 1\n1 1 -1 2 2 0",
      "step\tpoint\tw\tb\n1\tx1\t(3,3)\t1\n2\tx3\t(2,2)\t0\n所以 w=(2,2), b=0",
      "My answer:\n\nstep point y(w·x + b) w b\n1 1 0 ≤ 0 (0,0)+(3,3)=(3,3) 1\n2 3 -7 ≤ 0 (2,2) 0",
      "point w b\n1 3 3 1\n3 2 2 0",
      "point w1 w2 b\n1 (3,3) 1\n3 (2,2) 0",
      "iter idx w0 w1 b\n0 0 3 3 1\n1 2 2 2 0",
      "i x y margin w b\n1 (3,3) + 0 (3,3) 1\n3 (1,1) - -7 (2,2) 0",
      "Epoch 1\nx1 yes (3,3) 1\nx2 no (3,3) 1\nx3 yes (2,2) 0",
      "epoch updates w b\n1 2 (2,2) 0",
      "point old_w old_b new_w new_b\n1 (0,0) 0 (3,3) 1\n3 (3,3) 1 (2,2) 0",
      "point\tw\tb\n1\t(3,3)\t1\n2\tsame\tsame\n3\t(2,2)\t0"};
  for (const QString& table : tables)
    EXPECT_THAT(gradeAndDescribe(table, createLiHangAssignment()),
                ContainsText("Every row is right: 2 updates"))
        << table.toStdString();
}

TEST(Grading, ChecksTheInitialAndFinalRows) {
  EXPECT_THAT(gradeAndDescribe("0 (5,5) 9\n1 (3,3) 1", createLiHangAssignment()),
              ContainsText("Row 0: That is not the start"));
  EXPECT_THAT(gradeAndDescribe("0 (5,5) 9", createLiHangAssignment()),
              ContainsText("Row 0: That is not the start"));
  EXPECT_THAT(gradeAndDescribe("1 x1 (3,3) 1\n2 0 (3,3) 1", createLiHangAssignment()),
              ContainsText("Row 2: The run is not over"));
}

TEST(Grading, CategorisesEachErrorAndPropagatesIt) {
  const Assignment halfRateAssignment =
      createLiHangAssignment([](Settings& s) { s.learningRate = 0.5, s.initialWeights = {3, 3, 1}; });
  const std::vector<std::pair<QString, ErrorCategory>> cases{
      {"x1 (4.5,4.5) 1.5", ErrorCategory::AlreadyCorrect},
      {"x3 (3.5,3.5) 1.5", ErrorCategory::WrongSign},
      {"x3 (2.5,2.5) 1.5", ErrorCategory::WrongBiasSign},
      {"x3 (2,2) 0", ErrorCategory::MissingLearningRate},
      {"x3 (2.5,2.5) 0", ErrorCategory::MissingLearningRate},
      {"x3 (2.5,2.5) 1", ErrorCategory::MissingBiasUpdate},
      {"x3 (2.5,2.5) 7", ErrorCategory::WrongBias},
      {"x3 (2.5,9) 0.5", ErrorCategory::WrongWeights},
      {"x9 (2.5,2.5) 0.5", ErrorCategory::PointMismatch},
      {"point margin w b\nx3 -6 (2.5,2.5) 0.5", ErrorCategory::ScoreLacksBias},
      {"point margin w b\nx3 -5.5 (2.5,2.5) 0.5", ErrorCategory::ScoreFromNewWeights},
      {"point y w b\nx3 5 (2.5,2.5) 0.5", ErrorCategory::DatasetMismatch}};
  for (const auto& [text, errorCategory] : cases) {
    const GradedAnswer graded = gradeAnswerText(text, halfRateAssignment);
    ASSERT_TRUE(graded.hasIncorrectCell()) << gradeAndDescribe(text, halfRateAssignment).toStdString();
    EXPECT_EQ(graded.grading->firstError->category, errorCategory)
        << gradeAndDescribe(text, halfRateAssignment).toStdString();
  }
  EXPECT_THAT(gradeAndDescribe("1 (3,3) 1\n3 (2,2) 1\n3 (1,1) 0", createLiHangAssignment()),
              AllOf(ContainsText("Row 2: You forgot b"), ContainsText("expected 0 and not 1"),
                    ContainsText("every later row follows")));
}

TEST(Grading, AcceptsRoundingButNotToAnInteger) {
  const Assignment eighthRateAssignment = createLiHangAssignment([](Settings& s) { s.learningRate = 0.125; });
  for (const char* correct :
       {"1 (0.375,0.375) 0.125", "1 (0.38,0.38) 0.13", "1 (0.4,0.4) 0.1", "1 (3/8,3/8) 1/8"})
    EXPECT_THAT(gradeAndDescribe(correct, eighthRateAssignment), ContainsText("Every row is right"))
        << correct;
  for (const char* incorrect :
       {"1 (0.375,0.375) 0", "1 (0.40,0.40) 0.125", "1 (0.36,0.38) 0.125", "1 (2/5,2/5) 1/8"})
    EXPECT_THAT(gradeAndDescribe(incorrect, eighthRateAssignment), ContainsText("Row 1:")) << incorrect;
  // Later rows may continue from either the rounded or the exact value.
  EXPECT_THAT(gradeAndDescribe("1 (0.38,0.38) 0.13\n3 (0.255,0.255) 0.005", eighthRateAssignment),
              ContainsText("Every row is right"));
}

TEST(Grading, ADifferentSampleOrderIsReportedOrRejected) {
  Assignment assignment = createLiHangAssignment();
  const QString updates = "2 (4,3) 1\n3 (3,2) 0";
  const QString visits = "point update? w b\n2 yes (4,3) 1\n1 no (4,3) 1\n3 yes (3,2) 0";
  for (const QString& table : {updates, visits})
    EXPECT_THAT(
        gradeAndDescribe(table, assignment),
        AllOf(ContainsText("Every row is right"), ContainsText("in row 1 the pick rule takes point 1")));
  assignment.requireOrder = true;
  for (const QString& table : {updates, visits})
    EXPECT_THAT(gradeAndDescribe(table, assignment),
                ContainsText("Row 1: Point 2 is out of turn: the order calls for point 1"));
}

TEST(Grading, DetectsADifferentTiePolicy) {
  const Assignment assignment = createAssignment(createTextbookExample(Textbook::Threshold));
  EXPECT_THAT(gradeAndDescribe(thresholdTable + "1 1 1 0.2 1 0 0.2 0", assignment),
              ContainsText("Every row is right"));
  const QString incorrectTable = thresholdTable + "1 1 1 0.2 0 1 0.3 0.1";
  EXPECT_THAT(gradeAndDescribe(incorrectTable, assignment),
              AllOf(ContainsText("Row 8: An exact tie: w·x = θ, and these rules then output 1"),
                    ContainsText("The rest of the row follows"),
                    ContainsText("same table results if a tie outputs 0")));
  EXPECT_EQ(gradeAnswerText(incorrectTable, assignment).firstIncorrectValue().column, 5U);
  // Without a header, the column roles are inferred from the values.
  const GradedAnswer headerless = gradeAnswerText(incorrectTable.section('\n', 1), assignment);
  ASSERT_TRUE(headerless.hasIncorrectCell())
      << gradeAndDescribe(incorrectTable.section('\n', 1), assignment).toStdString();
  EXPECT_EQ(headerless.firstIncorrectCell().line, 8U);
}

TEST(Grading, RecognisesOtherTextbookConventions) {
  SavedScene mit = createTextbookExample(Textbook::Mit);
  mit.scene = applyTextbookToScene(mit.scene, Textbook::LiHang);
  mit.scene.data = PointSet(Dataset::fromRows({{-1, -1, 1}, {1, 0, -1}, {-1, 10, 1}}));
  EXPECT_THAT(gradeAndDescribe("1 (-1,-1) 0\n3 (-2,9) 0", createAssignment(mit)),
              AllOf(ContainsText("if there is no bias"), ContainsText("MIT")));
  EXPECT_THAT(gradeAndDescribe("3 (-2,-2) -2\n1 (4,4) 0", createLiHangAssignment()),
              ContainsText("an update adds η(y − ŷ)x"));
  EXPECT_THAT(gradeAndDescribe("1 (3,3) 1\n3 (2,2) 7", createLiHangAssignment()),
              Not(ContainsText("Every row is right if")));
}

TEST(Grading, RecognisesTheOnlyTextbookThatFitsTheColumns) {
  SavedScene saved =
      createSceneFromData(Dataset::fromRows({{1, 2, 1}, {2, 1, -1}, {-1, 1, 1}, {1, -1, -1}, {2, 3, 1}}));
  saved.scene = applyTextbookToScene(saved.scene, Textbook::Cornell);
  EXPECT_THAT(gradeAndDescribe(R"(i x y y(w.x) update? w
1 (1,2) +1 0 yes (1,2)
2 (2,1) -1 -4 yes (-1,1)
3 (-1,1) +1 2 no (-1,1)
4 (1,-1) -1 2 no (-1,1)
5 (2,3) +1 1 no (-1,1))",
                               createAssignment(saved)),
              ContainsText("That is the rule of “MIT 6.036”"));
}

TEST(Grading, SupportsZeroOneOutputsWithTheBiasFirst) {
  const QString table = R"(x1 x2 y z h error w0 w1 w2
0 0 0 0 1 -1 -1 0 0
0 1 1 -1 0 1 0 0 1
1 0 1 0 1 0 0 0 1
1 1 1 1 1 0 0 0 1)";
  SavedScene saved = createTextbookExample(Textbook::RussellNorvig);
  EXPECT_THAT(gradeAndDescribe(table, createAssignment(saved)),
              ContainsText("Every row is right: 2 updates"));
  saved.scene = applyTextbookToScene(saved.scene, Textbook::Raschka);
  EXPECT_THAT(gradeAndDescribe(table, createAssignment(saved)), ContainsText("if the outputs are 0 and 1"));
}

TEST(Grading, ReadsPreUpdateWeightsInCs188Notation) {
  const QString table =
      "step | Weights | Score | Correct? | Update\n1 | [-1, 0, 0] | -1·1 + 0·1 + 0·1 = -1 | yes | none\n"
      "2 | [-1, 0, 0] | -1 | no | +[1, 3, 2]\n3 | [0, 3, 2] | 14 | yes | none\n4 | [0, 3, 2] | 17 | yes | "
      "none\n"
      "5 | [0, 3, 2] | 12 | no | -[1, 2, 3]\n6 | [-1, 1, -1] | | |";
  const Assignment assignment = createAssignment(createTextbookExample(Textbook::Cs188));
  EXPECT_THAT(gradeAndDescribe(table, assignment), ContainsText("Every row is right"));
  EXPECT_THAT(gradeAndDescribe(QString(table).replace("[-1, 1, -1]", "[1, 5, 5]"), assignment),
              ContainsText("Row 6: Wrong sign"));
}

TEST(Grading, ReadsNegnevitskysInitialAndFinalWeights) {
  const QString table =
      "Epoch\tInputs\t\tDesired output\tInitial weights\t\tActual output\tError\tFinal weights\t\n"
      "\tx1\tx2\tYd\tw1\tw2\tY\te\tw1\tw2\n1\t0\t0\t0\t0.3\t-0.1\t0\t0\t0.3\t-0.1\n"
      "\t0\t1\t0\t0.3\t-0.1\t0\t0\t0.3\t-0.1\n\t1\t0\t0\t0.3\t-0.1\t1\t-1\t0.2\t-0.1\n"
      "\t1\t1\t1\t0.2\t-0.1\t0\t1\t0.3\t0.0\n";
  EXPECT_THAT(gradeAndDescribe(table, createAssignment(createTextbookExample(Textbook::Threshold))),
              ContainsText("Every row is right: 2 updates"));
}

TEST(Grading, NeverGradesAnUnidentifiedColumn) {
  const QString table = "point foo w b\n1 17 (3,3) 1\n3 42 (2,2) 0\n3 5 (1,1) -1";
  const GradedAnswer graded = gradeAnswerText(table, createLiHangAssignment());
  EXPECT_FALSE(graded.grading);
  EXPECT_THAT(graded.schema.uncertainColumns, testing::ElementsAre(1));

  ColumnOverrides overrides{graded.shapes, graded.schema.roles};
  overrides.roles[1].clear();
  EXPECT_THAT(
      createFeedback(gradeAnswerText(table, createLiHangAssignment(), overrides), createLiHangAssignment())
          .toPlainText(),
      AllOf(ContainsText("Every row is right"), ContainsText("not checked: 2")));
  overrides.roles[1] = ColumnRole{Field{Quantity::Margin}};
  EXPECT_TRUE(gradeAnswerText(table, createLiHangAssignment(), overrides).hasIncorrectCell());
  EXPECT_FALSE(
      gradeAnswerText(table, createLiHangAssignment(), {}, {"point", "-", "w", "b"}).hasIncorrectCell());
  EXPECT_FALSE(gradeAnswerText("7 8 9 10 11 12\n5 4 3 2 1 0", createLiHangAssignment()).grading);
}

TEST(Grading, AmbiguousHeadingsAreResolvedByTheValues) {
  const auto createCase = [](Textbook textbook, Dataset data, const std::vector<double>& start, double rate) {
    SavedScene saved = createSceneFromData(std::move(data));
    saved.scene = applyTextbookToScene(saved.scene, textbook);
    saved.scene.settings.initialWeights = start;
    saved.scene.settings.learningRate = rate;
    return createAssignment(saved);
  };
  const Dataset andGateData = Dataset::fromRows({{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}});
  const Dataset cs188Data = Dataset::fromRows({{1, 1, -1}, {3, 2, 1}, {2, 4, 1}});
  const std::vector<std::pair<QString, Assignment>> answers{
      {"step Weights Score Correct?\n1 [-1,0,0] -1 yes\n2 [-1,0,0] -1 no\n3 [0,3,2] 14 yes",
       createCase(Textbook::Cs188, cs188Data, {0, 0, -1}, 1)},
      {"A B Target Output w1 w2\n0 0 0 0 1.2 0.6\n0 1 0 0 1.2 0.6\n1 0 0 1 0.7 0.6\n1 1 1 1 0.7 0.6",
       createCase(Textbook::Threshold, andGateData, {1.2, 0.6, -1}, 0.5)},
      {"epoch,y,y_hat,update,w1,w2,b\n1,1,1,0,0,0,0\n1,1,1,0,0,0,0\n1,-1,1,-0.2,-0.2,-0.2,-0.2",
       createCase(Textbook::Raschka, *createBookExample().scene.data, {}, 0.1)},
      {"迭代次数 样本 w b\n1 x1 (3,3) 1\n1 x2 (3,3) 1\n1 x3 (2,2) 0\n2 x1 (2,2) 0",
       createLiHangAssignment()}};
  for (const auto& [text, assignment] : answers)
    EXPECT_THAT(gradeAndDescribe(text, assignment), ContainsText("Every row is right"));
}

TEST(Grading, ExtraCellContentIsCheckedOrReportedAsUnchecked) {
  EXPECT_TRUE(gradeAnswerText("point w b\nx1=(3,3) (3,3) 1\nx3=(4,3) (2,2) 0", createLiHangAssignment())
                  .hasIncorrectCell());
  EXPECT_THAT(gradeAndDescribe("point w b\nx1 (0,0)+(3,3)=(3,3) 1", createLiHangAssignment()),
              ContainsText("only the result is checked"));
  const QString visitCounterTable =
      "t point w b\n1 1 (3,3) 1\n3 3 (2,2) 0\n6 3 (1,1) -1\n9 3 (0,0) -2\n10 1 (3,3) -1";
  EXPECT_THAT(gradeAnswerText(visitCounterTable, createLiHangAssignment()).schema.uncertainColumns,
              testing::ElementsAre(0));
}

TEST(Grading, AnUnreadableLineIsShownWithAnExample) {
  const std::vector<std::pair<QString, std::size_t>> texts{{"1 (3,3) 1\n\n3 (2,z) 0", 3},
                                                           {"1 (3,3) 1\n3 (2,2,2,2,2) 0\n3 (1,1) -1", 2},
                                                           {"hello there", 1},
                                                           {"1 3 3 1\n3 2 2\n3 1 1 -1", 2},
                                                           {"1 (3,3) 1\nand so on\n3 (1,1) -1", 2}};
  for (const auto& [text, line] : texts) {
    EXPECT_EQ(gradeAnswerText(text, createLiHangAssignment()).errorLine, line)
        << gradeAndDescribe(text, createLiHangAssignment()).toStdString();
    EXPECT_THAT(gradeAndDescribe(text, createLiHangAssignment()),
                AllOf(ContainsText(QString("Line %1").arg(line)), ContainsText("(2, 5)")));
  }
  EXPECT_THAT(gradeAndDescribe(QString("1 (3,3) 1\n").repeated(5001), createLiHangAssignment()),
              ContainsText("5,000 rows"));
}

}  // namespace perceptron::ui
