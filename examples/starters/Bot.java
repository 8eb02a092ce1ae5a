// A Zmeika bot in Java 11 or later. Edit the method move, which is called once a tick.
// Print your own notes to System.err. The replay shows them on their tick.
import java.io.*;
import java.util.*;

public class Bot {
    static final String[] DIRECTIONS = {"up", "right", "down", "left"};
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {-1, 0, 1, 0};

    /** Moves to the free cell nearest to the apple. This bot does not yet avoid dead ends. */
    static String move(View view) {
        Cell head = view.me.body.get(0);
        Cell goal = view.apple != null ? view.apple : head;
        String best = view.me.heading;
        int shortest = view.width + view.height;
        for (int i = 0; i < DIRECTIONS.length; i++) {
            Cell next = new Cell(head.x + DX[i], head.y + DY[i]);
            int distance = Math.abs(goal.x - next.x) + Math.abs(goal.y - next.y);
            if (isFree(view, next) && distance < shortest) {
                best = DIRECTIONS[i];
                shortest = distance;
            }
        }
        return best;
    }

    static boolean isFree(View view, Cell cell) {
        if (cell.x < 0 || cell.y < 0 || cell.x >= view.width || cell.y >= view.height) return false;
        for (Snake snake : view.snakes) if (snake.body.contains(cell)) return false;
        return !view.walls.contains(cell) && !view.hunters.contains(cell);
    }

    static class View {
        int tick, ticksLeft, width, height;
        Cell apple; // This is null while there is no apple.
        List<Cell> walls, hunters;
        List<Snake> snakes = new ArrayList<>(); // Your own snake is one of these.
        Snake me;
    }

    static class Snake {
        List<Cell> body; // The head comes first. The body is empty while the snake is off the board.
        String heading;
        int score;
    }

    /** The top left cell is (0, 0), and moving up subtracts 1 from y. */
    static class Cell {
        final int x, y;

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell && ((Cell) other).x == x && ((Cell) other).y == y;
        }

        @Override
        public int hashCode() {
            return x * 1000 + y;
        }
    }

    // The code below reads each view from a line of JSON. You do not need to change it.

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            // The texts in a view hold no spaces or punctuation, so quotes can be skipped like commas.
            StringTokenizer words = new StringTokenizer(line.replaceAll("[{}\\[\\]]", " $0 "), " \",:");
            Json json = new Json(words.nextToken(), words);
            if (!json.get("mode").text.equals("match")) {
                System.err.println("This bot plays only matches.");
                System.exit(1);
            }
            System.out.println(move(viewOf(json)));
        }
    }

    static View viewOf(Json json) {
        View view = new View();
        view.tick = json.number("tick");
        view.ticksLeft = json.number("ticksLeft");
        view.width = json.number("width");
        view.height = json.number("height");
        view.apple = json.get("apple").text.equals("null") ? null : json.get("apple").cell();
        view.walls = json.cells("walls");
        view.hunters = json.cells("hunters");
        for (Json item : json.get("snakes").items) {
            Snake snake = new Snake();
            snake.body = item.cells("body");
            snake.heading = item.get("heading").text;
            snake.score = item.number("score");
            view.snakes.add(snake);
            if (item.get("id").text.equals(json.get("you").text)) view.me = snake;
        }
        return view;
    }

    static class Json {
        final String text;
        final List<String> keys = new ArrayList<>();
        final List<Json> items = new ArrayList<>();

        Json(String first, StringTokenizer words) {
            text = first;
            if (!first.equals("{") && !first.equals("[")) return;
            for (String word; !"}]".contains(word = words.nextToken()); ) {
                keys.add(word);
                items.add(new Json(first.equals("{") ? words.nextToken() : word, words));
            }
        }

        Json get(String key) {
            return items.get(keys.indexOf(key));
        }

        int number(String key) {
            return Integer.parseInt(get(key).text);
        }

        Cell cell() {
            return new Cell(number("x"), number("y"));
        }

        List<Cell> cells(String key) {
            List<Cell> cells = new ArrayList<>();
            for (Json item : get(key).items) cells.add(item.cell());
            return cells;
        }
    }
}
