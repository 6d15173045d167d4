import java.util.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;

public class Payroll {
    enum Dept { SALES, IT, HR }
    record Employee(String name, Dept dept, int age, double pay) {}

    public static void main(String[] args) {
        var staff = List.of(new Employee("Ann", Dept.IT, 31, 72000), new Employee("Bob", Dept.SALES, 45, 51000.5),
            new Employee("Cy", Dept.IT, 28, 65000), new Employee("Di", Dept.HR, 52, 58000));
        System.out.println("" + staff.stream().collect(groupingBy(Employee::dept, TreeMap::new,
                averagingDouble(Employee::pay))));
        System.out.println(staff.stream().collect(partitioningBy(e -> e.age() > 40,
                mapping(Employee::name, joining("/")))));
        System.out.println(staff.stream().mapToDouble(Employee::pay).summaryStatistics());
        staff.stream().sorted(Comparator.comparing(Employee::dept)
                .thenComparing(Employee::pay, Comparator.reverseOrder()))
            .forEach(e -> System.out.printf("%-6s|%5s|%,12.2f%n", e.name(), e.dept(), e.pay()));
        System.out.println("" + staff.stream().collect(teeing(counting(), summingInt(Employee::age), (n, s) -> s / n)));
        System.out.println(staff.stream().filter(e -> e.age() > 60).findFirst().map(Employee::name)
                .or(() -> Optional.of("none")).get());
        try {
            staff.stream().collect(toMap(Employee::dept, Employee::name));
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(IntStream.rangeClosed(1, 20).boxed()
                .collect(groupingBy(i -> i % 3, toCollection(LinkedList::new))));
    }
}
