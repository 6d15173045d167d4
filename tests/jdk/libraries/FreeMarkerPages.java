import freemarker.cache.StringTemplateLoader;
import freemarker.template.*;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.*;

/** Fills FreeMarker templates from beans and maps: macros, built-ins, formats, escaping and errors. */
public class FreeMarkerPages {
    public static class Product {
        private final String name;
        private final BigDecimal price;

        Product(String name, String price) {
            this.name = name;
            this.price = new BigDecimal(price);
        }

        public String getName() { return name; }

        public BigDecimal getPrice() { return price; }

        public boolean isCheap() { return price.intValue() < 10; }

        public BigDecimal times(int count) { return price.multiply(BigDecimal.valueOf(count)); }
    }

    public static void main(String[] args) throws Exception {
        StringTemplateLoader templates = new StringTemplateLoader();
        templates.putTemplate("parts.ftlh", """
                <#macro box title><div title="${title}"><#nested></div></#macro>
                <#function mean xs><#local sum = 0><#list xs as x><#local sum += x></#list>
                <#return sum / xs?size></#function>
                """);
        templates.putTemplate("shop.ftlh", """
                <#import "parts.ftlh" as parts>
                <h1>Welcome, ${user?cap_first}! ${motto!"No motto"}</h1>
                <@parts.box title="Tea & more">
                <#list products?sort_by("name") as p>
                  ${p?counter}. ${p.name?upper_case} ${p.price?string.currency} ${p.times(3)}<#if p.cheap> cheap</#if>
                </#list>
                </@parts.box>
                ${parts.mean(products?map(p -> p.price))?string("0.000")} ${(1..9)?filter(n -> n % 2 == 0)?join("+")}
                ${opened?datetime} ${opened?string("EEEE, d MMMM yyyy")} ${opened?datetime?iso_utc}
                <#list stock as item, count>${item?right_pad(6, ".")}${count}<#sep>, </#list>
                ${"a1b22"?replace("[0-9]+", "#", "r")} ${"x y/z"?url("UTF-8")} ${"1 + 2"?eval}
                <#setting locale="de_DE">${1234567.891} ${opened?date?string.long}
                """);
        templates.putTemplate("missing.ftl", "${user.address.street}");
        templates.putTemplate("broken.ftl", "<#if user>never closed");
        Configuration configuration = new Configuration(Configuration.VERSION_2_3_31);
        configuration.setTemplateLoader(templates);
        configuration.setDefaultEncoding("UTF-8");
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        configuration.setLogTemplateExceptions(false);

        Map<String, Object> model = new HashMap<>();
        model.put("user", "ada <admin>");
        model.put("products", List.of(new Product("tea", "3.5"), new Product("samovar", "1249.99")));
        model.put("opened", new Date(1_600_000_000_000L));
        model.put("stock", new TreeMap<>(Map.of("tea", 12000, "pot", 3)));
        for (String name : List.of("shop.ftlh", "missing.ftl", "broken.ftl")) {
            try {
                StringWriter page = new StringWriter();
                configuration.getTemplate(name).process(model, page);
                System.out.print(page);
            } catch (TemplateException | freemarker.core.ParseException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }
}
