#include <core/files/model_file.h>
#include <core/reading/selection.h>
#include <core/training/train.h>

#include <iostream>

using namespace perceptron;

int main() try {
  const Table table = readTable("hours,sleep,result\n3,3,pass\n4,3,pass\n1,1,fail\n");
  const Choice choice = choose(table, {.columns = {}, .label = "result", .positive = "pass", .negative = {}});
  const auto run = train(select(table, choice).data);

  // The same text as `perceptron-lab train --save` writes to its file.
  const std::string saved = encodeModel({run->result(), recipeOf(table, choice)});

  const Model model = decodeModel(saved);
  const Table fresh = readTable("sleep,hours\n2,5\n1,0\n");
  const Names& names = model.recipe.names;
  for (const int y : model.predict(select(fresh, match(fresh, model.recipe)).data))
    std::cout << (y > 0 ? names.positive : names.negative) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
