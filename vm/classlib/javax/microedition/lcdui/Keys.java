package javax.microedition.lcdui;

/** The keypad. Keys without a character have the negative codes that most phones gave them. */
final class Keys {
    static final int UP = -1, DOWN = -2, LEFT = -3, RIGHT = -4, FIRE = -5, SOFT1 = -6, SOFT2 = -7, CLEAR = -8;

    private Keys() {}

    private static void check(int code) {
        if (code == 0 || code < CLEAR || code > Character.MAX_VALUE) throw new IllegalArgumentException();
    }

    static int gameAction(int code) {
        check(code);
        switch (code) {
            case UP: case '2': return Canvas.UP;
            case DOWN: case '8': return Canvas.DOWN;
            case LEFT: case '4': return Canvas.LEFT;
            case RIGHT: case '6': return Canvas.RIGHT;
            case FIRE: case '5': return Canvas.FIRE;
            case '1': return Canvas.GAME_A;
            case '3': return Canvas.GAME_B;
            case '7': return Canvas.GAME_C;
            case '9': return Canvas.GAME_D;
            default: return 0;
        }
    }

    static int code(int gameAction) {
        switch (gameAction) {
            case Canvas.UP: return UP;
            case Canvas.DOWN: return DOWN;
            case Canvas.LEFT: return LEFT;
            case Canvas.RIGHT: return RIGHT;
            case Canvas.FIRE: return FIRE;
            case Canvas.GAME_A: return '1';
            case Canvas.GAME_B: return '3';
            case Canvas.GAME_C: return '7';
            case Canvas.GAME_D: return '9';
            default: throw new IllegalArgumentException();
        }
    }

    static String name(int code) {
        check(code);
        switch (code) {
            case UP: return "UP";
            case DOWN: return "DOWN";
            case LEFT: return "LEFT";
            case RIGHT: return "RIGHT";
            case FIRE: return "SELECT";
            case SOFT1: return "SOFT1";
            case SOFT2: return "SOFT2";
            case CLEAR: return "CLEAR";
            default: return String.valueOf((char) code);
        }
    }

    static boolean isArrow(int code) {
        return code <= UP && code >= RIGHT;
    }
}
