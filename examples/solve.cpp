// Gives every move its exact score and best line: solve "BOARD OR MOVES"
#include <iostream>
#include <kaeshi/kaeshi.hpp>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: " << argv[0] << " POSITION\n";
    return 2;
  }
  try {
    kaeshi::Limits limits;
    limits.goal = kaeshi::Goal::Exact;
    limits.lines = 64;
    const kaeshi::Result result = kaeshi::Engine().search(kaeshi::Position::parse(argv[1]), limits);
    for (const kaeshi::Line& line : result.lines) {
      std::cout << std::showpos << line.score;
      for (const kaeshi::Move move : line.pv) std::cout << ' ' << kaeshi::moveName(move);
      std::cout << '\n';
    }
  } catch (const kaeshi::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}
