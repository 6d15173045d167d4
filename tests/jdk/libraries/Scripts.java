import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import org.mozilla.javascript.*;

/** Evaluates each paragraph of standard input with Rhino, at the optimisation level of its argument. */
public class Scripts {
    public static class Account {
        public static final int LIMIT = 100;
        public String owner = "nobody";
        private double balance;

        public double getBalance() { return balance; }
        public void setBalance(double balance) { this.balance = balance; }
        public String pay(int amount) { return "int " + amount; }
        public String pay(String amount, Object... notes) { return "text " + amount + Arrays.toString(notes); }
        public void fail() throws IOException { throw new IOException("refused"); }
    }

    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        try (Context js = Context.enter()) {
            js.setOptimizationLevel(Integer.parseInt(args[0]));
            js.setLanguageVersion(Context.VERSION_ES6);
            Scriptable scope = js.initStandardObjects();
            scope.put("account", scope, Context.javaToJS(new Account(), scope));
            for (String script : input.split("\n\n")) {
                try {
                    System.out.println(Context.toString(js.evaluateString(scope, script, "script.js", 1, null)));
                } catch (RhinoException e) {
                    System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
                }
            }
        }
    }
}
