#include <gtest/gtest.h>

#include "core/support/message.h"
#include "core/support/random.h"

namespace perceptron {

TEST(Message, DoesNotExpandPlaceholdersInArguments) {
  EXPECT_EQ(Message::tr("%1 and %2").arg("%2").arg("b").text(), "%2 and b");
}

TEST(Random, MatchesStandardMersenneTwisterOutput) {
  Random random(5489);  // The standard fixes the 10,000th output for this seed: 9981545732273789042.
  for (int k = 1; k < 10'000; ++k) random.nextInt(2);
  EXPECT_EQ(random.nextInt(1000), 42U);
}

}  // namespace perceptron
