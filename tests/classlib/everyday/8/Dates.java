import java.util.*;
import java.util.regex.*;

public class Dates {
    public static void main(String[] args) {
        Matcher m =
            Pattern.compile("(?<y>\\d{4})-(\\d\\d)-(\\d\\d)").matcher("from 2004-02-28 to 2005-01-01");
        StringBuffer out = new StringBuffer();
        while (m.find()) {
            Calendar day = new GregorianCalendar(Integer.parseInt(m.group("y")),
                Integer.parseInt(m.group(2)) - 1, Integer.parseInt(m.group(3)));
            day.add(Calendar.DAY_OF_MONTH, 2);
            m.appendReplacement(
                out, String.format("%02d/%02d", day.get(Calendar.DAY_OF_MONTH), day.get(Calendar.MONTH) + 1));
        }
        System.out.println(m.appendTail(out));
    }
}
