// A Zmeika bot in C++17. Edit the function move, which is called once a tick.
// Print your own notes to std::cerr. The replay shows them on their tick.
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

// The top left cell is (0, 0), and moving up subtracts 1 from y.
struct Cell { int x, y; };
// The head comes first. The body is empty while the snake is off the board.
struct Snake { std::vector<Cell> body; std::string heading; int score; };
struct View {
  int tick, ticksLeft, width, height;
  std::optional<Cell> apple;
  std::vector<Cell> walls, hunters;
  std::vector<Snake> snakes;  // Your own snake is one of these.
  Snake me;
};
bool isFree(const View& view, Cell cell);

// Moves to the free cell nearest to the apple. This bot does not yet avoid dead ends.
std::string move(const View& view) {
  struct Step { std::string direction; int dx, dy; };
  const Step steps[] = {{"up", 0, -1}, {"right", 1, 0}, {"down", 0, 1}, {"left", -1, 0}};
  Cell head = view.me.body[0];
  Cell goal = view.apple.value_or(head);
  std::string best = view.me.heading;
  int shortest = view.width + view.height;
  for (const Step& step : steps) {
    Cell next = {head.x + step.dx, head.y + step.dy};
    int distance = std::abs(goal.x - next.x) + std::abs(goal.y - next.y);
    if (isFree(view, next) && distance < shortest) {
      best = step.direction;
      shortest = distance;
    }
  }
  return best;
}

bool contains(const std::vector<Cell>& cells, Cell cell) {
  for (Cell each : cells)
    if (each.x == cell.x && each.y == cell.y) return true;
  return false;
}

bool isFree(const View& view, Cell cell) {
  if (cell.x < 0 || cell.y < 0 || cell.x >= view.width || cell.y >= view.height) return false;
  for (const Snake& snake : view.snakes)
    if (contains(snake.body, cell)) return false;
  return !contains(view.walls, cell) && !contains(view.hunters, cell);
}

// The code below reads each view from a line of JSON. You do not need to change it.

struct Json {
  std::string key, text;
  std::vector<Json> items;

  const Json& operator[](const std::string& wanted) const {
    static const Json missing{};
    for (const Json& item : items)
      if (item.key == wanted) return item;
    return missing;
  }
  int number() const { return std::atoi(text.c_str()); }
};

// The texts in a view hold no spaces or punctuation, so quotes can be skipped like commas.
Json readJson(const std::string& line, size_t& at) {
  Json json;
  at = line.find_first_not_of(" \",:", at);
  char first = line.at(at);
  if (first != '{' && first != '[') {
    size_t start = at;
    at = line.find_first_of(" \",]}", at);
    json.text = line.substr(start, at - start);
    return json;
  }
  at++;
  while (at = line.find_first_not_of(" \",", at), line.at(at) != '}' && line.at(at) != ']') {
    std::string key = first == '{' ? readJson(line, at).text : "";
    json.items.push_back(readJson(line, at));
    json.items.back().key = key;
  }
  at++;
  return json;
}

Cell cellOf(const Json& json) { return {json["x"].number(), json["y"].number()}; }

std::vector<Cell> cellsOf(const Json& json) {
  std::vector<Cell> cells;
  for (const Json& item : json.items) cells.push_back(cellOf(item));
  return cells;
}

View viewOf(const Json& json) {
  View view{};
  view.tick = json["tick"].number();
  view.ticksLeft = json["ticksLeft"].number();
  view.width = json["width"].number();
  view.height = json["height"].number();
  if (json["apple"].text != "null") view.apple = cellOf(json["apple"]);
  view.walls = cellsOf(json["walls"]);
  view.hunters = cellsOf(json["hunters"]);
  for (const Json& snake : json["snakes"].items) {
    view.snakes.push_back({cellsOf(snake["body"]), snake["heading"].text, snake["score"].number()});
    if (snake["id"].text == json["you"].text) view.me = view.snakes.back();
  }
  return view;
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    size_t at = 0;
    Json json = readJson(line, at);
    if (json["mode"].text != "match") {
      std::cerr << "This bot plays only matches.\n";
      return 1;
    }
    const View view = viewOf(json);
    std::cout << ::move(view) << std::endl;
  }
}
