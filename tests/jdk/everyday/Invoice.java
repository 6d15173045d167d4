import java.math.*;
import java.text.*;
import java.util.*;

public class Invoice {
    public static void main(String[] args) throws ParseException {
        BigDecimal price = new BigDecimal("19.99"), total = price.multiply(BigDecimal.valueOf(1234))
                .setScale(2, RoundingMode.HALF_UP);
        System.out.println(NumberFormat.getCurrencyInstance(Locale.US).format(total));
        System.out.println(new DecimalFormat("#,##0.000")
                .format(total.divide(new BigDecimal(7), MathContext.DECIMAL64)));
        System.out.println(NumberFormat.getPercentInstance().format(0.256));
        System.out.println(MessageFormat.format("{0} items cost {1,number,#.#}", 3, 4.56));
        SimpleDateFormat f = new SimpleDateFormat("dd/MM/yyyy");
        Calendar c = Calendar.getInstance(); c.setTime(f.parse("31/01/2024")); c.add(Calendar.MONTH, 1);
        System.out.println(f.format(c.getTime()) + " " + c.getTime());
        System.out.printf(Locale.GERMANY, "%,.2f%n", total);
        try {
            BigDecimal.ONE.divide(new BigDecimal(3));
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
    }
}
