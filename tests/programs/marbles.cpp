// A submission for 13460 that is right with -DLIMIT=10.
#include <iostream>
#include <string>

std::string grid[10];
int best = LIMIT + 1;

int roll(int &y, int &x, int dy, int dx) {
  int distance = 0;
  for (; grid[y + dy][x + dx] != '#' && grid[y][x] != 'O'; distance++) y += dy, x += dx;
  return distance;
}

void search(int redY, int redX, int blueY, int blueX, int tilts, int lastAxis) {
  for (int way = 0; way < 4 && tilts < best; way++) {
    if (way / 2 == lastAxis) continue;
    int sign = way % 2 * 2 - 1, dy = way / 2 * sign, dx = (1 - way / 2) * sign;
    int ry = redY, rx = redX, by = blueY, bx = blueX;
    int red = roll(ry, rx, dy, dx), blue = roll(by, bx, dy, dx);
    if (grid[by][bx] == 'O') continue;
    if (grid[ry][rx] == 'O') best = tilts;
    if (ry == by && rx == bx) red > blue ? (ry -= dy, rx -= dx) : (by -= dy, bx -= dx);
    search(ry, rx, by, bx, tilts + 1, way / 2);
  }
}

int main() {
  int n, m, ry = 0, rx = 0, by = 0, bx = 0;
  std::cin >> n >> m;
  for (int y = 0; y < n; y++) {
    std::cin >> grid[y];
    for (int x = 0; x < m; x++) {
      if (grid[y][x] == 'R') ry = y, rx = x;
      if (grid[y][x] == 'B') by = y, bx = x;
    }
  }
  search(ry, rx, by, bx, 1, -1);
  std::cout << (best > LIMIT ? -1 : best) << "\n";
}
