package wkheap.workloads;

import java.util.Random;

/** A spreadsheet: each edit is parsed by recursive descent into a tree, and the sheet is recalculated. */
public final class Parser {
    private static final int COLUMNS = 8;
    private static final int ROWS = 12;
    private static final int EDITS = 600;

    private interface Expression {
        long evaluate(Cell[][] sheet);
    }

    private static final class Cell {
        final String text;
        final Expression formula;
        long value;

        Cell(String text) {
            this.text = text;
            formula = new Parser(text).formula();
        }
    }

    private static final class Constant implements Expression {
        final int value;

        Constant(int value) {
            this.value = value;
        }

        @Override
        public long evaluate(Cell[][] sheet) {
            return value;
        }
    }

    private static final class Reference implements Expression {
        final int row;
        final int column;

        Reference(int row, int column) {
            this.row = row;
            this.column = column;
        }

        @Override
        public long evaluate(Cell[][] sheet) {
            return sheet[row][column].value;
        }
    }

    private static final class Sum implements Expression {
        final Reference first;
        final Reference last;

        Sum(Reference first, Reference last) {
            this.first = first;
            this.last = last;
        }

        @Override
        public long evaluate(Cell[][] sheet) {
            long sum = 0;
            for (int row = first.row; row <= last.row; row++) {
                for (int column = first.column; column <= last.column; column++) {
                    sum += sheet[row][column].value;
                }
            }
            return sum;
        }
    }

    private static final class Operation implements Expression {
        final char operator;
        final Expression left;
        final Expression right;

        Operation(char operator, Expression left, Expression right) {
            this.operator = operator;
            this.left = left;
            this.right = right;
        }

        @Override
        public long evaluate(Cell[][] sheet) {
            long a = left.evaluate(sheet);
            long b = right.evaluate(sheet);
            switch (operator) {
                case '+':
                    return a + b;
                case '-':
                    return a - b;
                case '*':
                    return a * b;
                default:
                    return a / b;
            }
        }
    }

    private final String text;
    private int position;

    private Parser(String text) {
        this.text = text;
    }

    private char peek() {
        while (position < text.length() && text.charAt(position) == ' ') {
            position++;
        }
        return position < text.length() ? text.charAt(position) : '\0';
    }

    private char take() {
        char next = peek();
        position++;
        return next;
    }

    private void expect(char wanted) {
        if (take() != wanted) {
            throw new IllegalArgumentException("column " + position + " of " + text);
        }
    }

    private Expression formula() {
        Expression formula = sum();
        expect('\0');
        return formula;
    }

    private Expression sum() {
        Expression left = product();
        while (peek() == '+' || peek() == '-') {
            left = new Operation(take(), left, product());
        }
        return left;
    }

    private Expression product() {
        Expression left = atom();
        while (peek() == '*' || peek() == '/') {
            left = new Operation(take(), left, atom());
        }
        return left;
    }

    private Expression atom() {
        if (Character.isDigit(peek())) {
            return new Constant(number());
        }
        if (peek() == '(') {
            take();
            Expression inner = sum();
            expect(')');
            return inner;
        }
        if (text.startsWith("SUM(", position)) {
            position += 4;
            Reference first = reference();
            expect(':');
            Reference last = reference();
            expect(')');
            return new Sum(first, last);
        }
        return reference();
    }

    private Reference reference() {
        int column = take() - 'A';
        return new Reference(number() - 1, column);
    }

    private int number() {
        int start = position;
        while (position < text.length() && Character.isDigit(text.charAt(position))) {
            position++;
        }
        return Integer.parseInt(text.substring(start, position));
    }

    private static String cellName(int row, int column) {
        return (char) ('A' + column) + Integer.toString(row + 1);
    }

    /** What a user might type into a row. It refers only to the rows above, so there are no cycles. */
    private static String typed(Random random, int row, int depth) {
        switch (row == 0 ? 0 : depth == 0 ? random.nextInt(3) : 2 + random.nextInt(5)) {
            case 0:
                return Integer.toString(random.nextInt(1000));
            case 1:
            case 2:
                return cellName(random.nextInt(row), random.nextInt(COLUMNS));
            case 3:
                int column = random.nextInt(COLUMNS);
                return "SUM(" + cellName(random.nextInt(row), column) + ":" + cellName(row - 1, column) + ")";
            case 4:
                return "(" + typed(random, row, depth - 1) + ") * " + (1 + random.nextInt(150)) + " / 100";
            case 5:
                return typed(random, row, depth - 1) + " - " + typed(random, row, depth - 1);
            default:
                return typed(random, row, depth - 1) + " + " + typed(random, row, depth - 1);
        }
    }

    private static long recalculate(Cell[][] sheet) {
        long total = 0;
        for (Cell[] row : sheet) {
            for (Cell cell : row) {
                cell.value = cell.formula.evaluate(sheet);
                total += cell.value;
            }
        }
        return total;
    }

    public static void main(String[] args) {
        int edits = EDITS * Scale.of(args);
        Random random = new Random(3);
        Cell[][] sheet = new Cell[ROWS][COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                sheet[row][column] = new Cell(typed(random, row, 3));
            }
        }
        long totals = 0;
        for (int edit = 1; edit <= edits; edit++) {
            int row = random.nextInt(ROWS);
            sheet[row][random.nextInt(COLUMNS)] = new Cell(typed(random, row, 3));
            if (edit % 10 == 0) {
                totals += recalculate(sheet);
            }
        }
        for (int column = 0; column < COLUMNS; column++) {
            Cell cell = sheet[ROWS - 1][column];
            System.out.println(cellName(ROWS - 1, column) + " = " + cell.text + " = " + cell.value);
        }
        System.out.println(edits + " edits, sum of all recalculations " + totals);
    }
}
