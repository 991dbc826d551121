#include <core/training/train.h>

#include <iostream>

int main() {
  const auto run = perceptron::train(perceptron::Dataset::fromRows({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}));
  const auto [w, b] = run->weightsAt(run->updates());
  std::cout << run->updates() << " updates: w = (" << w[0].str() << ", " << w[1].str() << "), b = " << b.str()
            << '\n';
}
