package wkheap.workloads.fair;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;

/** Runs a template library in JavaScript, which writes a page of countries for each letter. */
public final class JsTemplates {
    private static final int COUNTRIES = 40;
    private static final String SCRIPT = String.join("\n",
            "var countries = [];",
            "function add(json) { countries.push(JSON.parse(json)); }",
            "var page = '<h1>{{letter}}</h1><ul>{{#list}}{{> item}}{{/list}}</ul>';",
            "var item = '<li id=\"{{alpha_2}}\">{{name}}{{#official_name}} ({{.}}){{/official_name}}</li>';",
            "function pages() {",
            "  var lists = {};",
            "  countries.forEach(function (each) {",
            "    (lists[each.alpha_3[0]] = lists[each.alpha_3[0]] || []).push(each);",
            "  });",
            "  return Object.keys(lists).sort().map(function (letter) {",
            "    var list = lists[letter].sort(function (a, b) { return a.numeric - b.numeric; });",
            "    return Mustache.render(page, {letter: letter, list: list}, {item: item});",
            "  }).join('\\n');",
            "}");

    /** In the file, each country's braces have lines of their own. */
    private static void addCountries(Context js, Scriptable scope, int limit) throws IOException {
        Function add = (Function) scope.get("add", scope);
        StringBuilder country = new StringBuilder();
        try (BufferedReader in = Input.lines("iso_3166-1.json")) {
            for (String line; limit > 0 && (line = in.readLine()) != null; ) {
                if (line.equals("    {")) {
                    country.setLength(0);
                }
                if (line.startsWith("    }")) {
                    add.call(js, scope, scope, new Object[] {country + "}"});
                    limit--;
                }
                country.append(line);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        int limit = Input.amount(args, COUNTRIES);
        try (Context js = Context.enter(); Reader library = Input.text("mustache.min.js")) {
            js.setOptimizationLevel(-1);
            Scriptable scope = js.initSafeStandardObjects();
            js.evaluateReader(scope, library, "mustache.min.js", 1, null);
            js.evaluateString(scope, SCRIPT, "pages.js", 1, null);
            addCountries(js, scope, limit);

            Digest out = new Digest();
            out.write(Context.toString(js.evaluateString(scope, "pages()", "call", 1, null)));
            System.out.println(Context.toString(js.evaluateString(scope, "countries.length", "call", 1, null))
                    + " countries, pages: " + out);
        }
    }
}
