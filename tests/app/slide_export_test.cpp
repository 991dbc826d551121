#include <QFileInfo>
#include <QImage>

#include "tests/app/command_line.h"

namespace perceptron::ui {

class SlideExportTest : public CommandLine {
 protected:
  SlideExportTest() { temporaryDirectory.write("xor.csv", "u,v,y\n0,0,-1\n0,1,1\n1,0,1\n1,1,-1\n"); }
};

TEST_F(SlideExportTest, EachChapterIsOneSmallWebPage) {
  for (const QString chapter : {"model", "learning", "convergence", "dual", "no-line", "relatives"}) {
    ASSERT_EQ(runCommand("export --lesson " + chapter + " -o a.html").exitCode, 0);
    EXPECT_LT(QFileInfo(temporaryDirectory.path("a.html")).size(), 3'000'000);
  }
}

TEST_F(SlideExportTest, APaperFigureHasTheRequestedSizeAndOmitsExcludedParts) {
  ASSERT_EQ(
      runCommand("export xor.csv --step 3 --figure canvas --size 8.5x6cm --without heading,legend -o a.pdf")
          .exitCode,
      0);
  EXPECT_THAT(runProgram(temporaryDirectory, "pdfinfo", {"a.pdf"}), ContainsText("241 x 170 pts"));
  EXPECT_THAT(runProgram(temporaryDirectory, "pdftotext", {"a.pdf", "-"}), testing::Not(ContainsText("tep")));
  ASSERT_EQ(runCommand("export xor.csv --step 3 --figure arithmetic --size 2x2in -o a.png").exitCode, 0);
  EXPECT_EQ(QImage(temporaryDirectory.path("a.png")).size(), QSize(600, 600));
  EXPECT_THAT(runCommand("export xor.csv --size 1x1cm -o a.pdf").standardError, ContainsText("4 to 100 cm"));
  EXPECT_THAT(runCommand("export xor.csv --speed 2 -o a.png").standardError, ContainsText(".gif"));
  EXPECT_THAT(runCommand("export xor.csv --size 16384x16384 -o a.gif").standardError,
              ContainsText("3840x2160"));
  ASSERT_EQ(runCommand("export xor.csv --size 8.5x6cm -o a.pdf").exitCode, 0);
  EXPECT_THAT(runProgram(temporaryDirectory, "pdftotext", {"a.pdf", "-"}),
              testing::Not(ContainsText("Loss")));
}

TEST_F(SlideExportTest, DerivedFeaturesAreSavedInTheModelAndUnknownOnesRejected) {
  const QJsonObject result =
      runJsonCommand("train xor.csv --add-features x1*x2,x1^2+x2^2 --start 0,0,0,0,1 --save m.json");
  EXPECT_EQ(result["stop"], "converged");
  EXPECT_EQ(result["features"].toArray(), (QJsonArray{"u", "v", "x1*x2", "x1^2+x2^2"}));
  EXPECT_EQ(runJsonCommand("predict m.json xor.csv")["mistakes"], 0);
  EXPECT_EQ(
      runJsonCommand("train xor.csv --add-features x1*x2 --rescale standardise --test xor.csv")["test_error"],
      0);
  EXPECT_THAT(runCommand("train xor.csv --add-features x1^3").standardError,
              ContainsText("x1*x2, x1^2, x2^2, x1^2+x2^2"));
  EXPECT_EQ(runCommand("export xor.csv --add-features x1*x2 --figure 3d -o a.svg").exitCode, 0);
  EXPECT_EQ(runCommand("export xor.csv --add-features x1*x2 --figure vectors -o a.svg").exitCode, 2);
}

}  // namespace perceptron::ui
