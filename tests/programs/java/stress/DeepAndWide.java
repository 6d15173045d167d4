import static support.Out.*;

/** Graphs that overflow a bounded mark stack: a comb, a wide array, and cycles through both. */
public class DeepAndWide {
    static class Node { Node left, right; int value; }

    public static void main(String[] args) {
        Node spine = null;
        for (int i = 0; i < 300; i++) {
            Node joint = new Node(), tooth = new Node();
            tooth.value = i; tooth.left = joint;
            joint.left = i % 2 == 0 ? spine : tooth;
            joint.right = i % 2 == 0 ? tooth : spine;
            spine = joint;
        }
        Object[] wide = new Object[400];
        for (int i = 0; i < wide.length; i++) wide[i * 7 % wide.length] = new Object[] {wide, new int[] {i}};
        for (int round = 0; round < 3; round++) {
            support.Heap.churn();
            Node joint = spine;
            for (int i = 299; i >= 0; i--) {
                Node tooth = i % 2 == 0 ? joint.right : joint.left;
                fold(tooth.value); fold(tooth.left == joint);
                joint = i % 2 == 0 ? joint.left : joint.right;
            }
            for (Object o : wide) { fold(((Object[]) o)[0] == wide); fold(((int[]) ((Object[]) o)[1])[0]); }
            row("round " + round);
        }
    }
}
