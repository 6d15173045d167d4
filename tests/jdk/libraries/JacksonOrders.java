import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.core.*;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.*;

/** Binds orders to JSON and back with Jackson: beans, records, subtypes, trees and tokens. */
public class JacksonOrders {
    enum State { OPEN, @JsonProperty("sent") SHIPPED }

    record Line(String item, int count, BigDecimal price) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({@JsonSubTypes.Type(value = Card.class, name = "card"), @JsonSubTypes.Type(Cash.class)})
    interface Payment {}

    record Card(String holder, @JsonProperty("last4") int digits) implements Payment {}

    record Cash(double given) implements Payment {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public static class Order {
        public UUID id;
        public Date placed;
        public State state;
        public String note;
        public byte[] signature;
        public List<Line> lines = new ArrayList<>();
        public List<Payment> payments = new ArrayList<>();
        @JsonIgnore public int secret = 7;
        private final Map<String, Object> rest = new TreeMap<>();

        @JsonAnyGetter public Map<String, Object> rest() { return rest; }

        @JsonAnySetter public void put(String key, Object value) { rest.put(key, value); }
    }

    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = new ObjectMapper()
                .registerModule(new SimpleModule().addSerializer(LocalDate.class, ToStringSerializer.instance))
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS);
        Order order = new Order();
        order.id = new UUID(42, 43);
        order.placed = new Date(1_600_000_000_000L);
        order.state = State.SHIPPED;
        order.signature = new byte[] {1, 2, 3, -4};
        order.lines.addAll(List.of(new Line("th\u00e9", 2, new BigDecimal("3.50")),
                new Line("pot", 1, BigDecimal.TEN)));
        order.payments.addAll(List.of(new Card("Ada", 1234), new Cash(2.5)));
        order.put("due", LocalDate.of(2020, 10, 1));
        String json = mapper.writerWithDefaultPrettyPrinter().writeValueAsString(order);
        System.out.println(json);
        Order back = mapper.readValue(mapper.writeValueAsBytes(order), Order.class);
        System.out.println(back.id + " " + back.placed.getTime() + " " + back.lines + back.payments + back.rest());
        System.out.println(mapper.readValue("{\"a\":[1,2],\"b\":[]}", new TypeReference<Map<String, Set<Long>>>() {}));
        System.out.println(mapper.convertValue(order.lines.get(0), Map.class));

        ObjectNode tree = (ObjectNode) mapper.readTree(json);
        tree.put("total", tree.at("/lines/0/price").asDouble() * 2).putArray("tags").add("gift").add(1e100);
        System.out.println(tree.retain("total", "tags", "state"));

        StringWriter copy = new StringWriter();
        try (JsonParser in = mapper.createParser(json); JsonGenerator out = mapper.createGenerator(copy)) {
            while (in.nextToken() != null) out.copyCurrentEvent(in);
        }
        System.out.println(copy);
        for (String bad : List.of("{\"count\": \"many\"}", "{\"item\": ", "{\"colour\": 1}")) {
            try {
                mapper.readValue(bad, Line.class);
            } catch (JsonProcessingException refused) {
                System.out.println(refused.getClass().getSimpleName() + ": " + refused.getOriginalMessage());
            }
        }
    }
}
