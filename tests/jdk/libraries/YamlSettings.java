import java.math.BigDecimal;
import java.util.*;
import org.yaml.snakeyaml.*;
import org.yaml.snakeyaml.constructor.Constructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Loads and dumps YAML with SnakeYAML: plain data, anchors, beans, several documents and errors. */
public class YamlSettings {
    public enum Role { WEB, STORE }

    public static class Server {
        public Role role;
        public List<Integer> ports;
        private String name;

        public String getName() { return name; }

        public void setName(String name) { this.name = name; }

        public String toString() { return "server " + name; }
    }

    public static class Site {
        public BigDecimal budget;
        public Date opened;
        public List<Server> servers;
        public Map<String, Boolean> flags;
    }

    public static void main(String[] args) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        Yaml plain = new Yaml(options);
        Map<String, Object> data = plain.load("""
                base: &base {retries: 0x10, ratio: 1.5e3, never: .inf, none: ~}
                live:
                  <<: *base
                  big: 123456789012345678901234567890
                  when: 2001-12-14T21:59:43.10-05:00
                  key: !!binary AQID
                  tags: !!set {a, b}
                note: >
                  folded caf\u00e9
                  text
                """);
        System.out.print(plain.dump(data));
        Site site = new Yaml(new Constructor(Site.class)).load("""
                budget: 1200.50
                opened: 2020-09-13
                flags: {cache: yes, debug: off}
                servers:
                  - {name: alpha, role: WEB, ports: [80, 443]}
                  - {name: beta, role: STORE, ports: []}
                """);
        System.out.println(site.servers.get(0).getName() + " " + site.opened.getTime() + " " + site.flags);
        System.out.print(plain.dump(site));
        for (Object each : plain.loadAll("--- 1\n--- [a, 'b c']\n--- {x: 1:30}\n")) System.out.println(each);
        for (String bad : List.of("a: [1, 2", "colour: red")) {
            try {
                new Yaml().loadAs(bad, Server.class);
            } catch (YAMLException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }
}
