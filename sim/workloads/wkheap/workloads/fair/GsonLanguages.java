package wkheap.workloads.fair;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Binds the world's languages from JSON to objects, shelves them by kind, and saves and restores each shelf. */
public final class GsonLanguages {
    private static final int LANGUAGES = 600;

    enum Kind {
        @SerializedName("L") LIVING,
        @SerializedName("E") EXTINCT,
        @SerializedName("A") ANCIENT,
        @SerializedName("H") HISTORICAL,
        @SerializedName("C") CONSTRUCTED,
        @SerializedName("S") SPECIAL
    }

    static final class Language {
        @SerializedName("alpha_3") String code;
        @SerializedName("alpha_2") String shortCode;
        @SerializedName("inverted_name") String invertedName;
        String name;
        char scope;
        Kind type;

        String sortName() {
            return invertedName == null ? name : invertedName;
        }
    }

    private static List<Language> read(Gson gson, int limit) throws IOException {
        List<Language> languages = new ArrayList<>();
        try (JsonReader in = gson.newJsonReader(Input.text("iso_639-3.json"))) {
            in.beginObject();
            in.nextName();
            in.beginArray();
            while (languages.size() < limit && in.hasNext()) {
                languages.add(gson.fromJson(in, Language.class));
            }
        }
        return languages;
    }

    public static void main(String[] args) throws IOException {
        Gson gson = new GsonBuilder().disableHtmlEscaping().create();
        List<Language> languages = read(gson, Input.amount(args, LANGUAGES));
        Map<Kind, List<Language>> shelves = languages.stream()
                .sorted(Comparator.comparing(Language::sortName))
                .collect(Collectors.groupingBy(language -> language.type, TreeMap::new, Collectors.toList()));

        Type listType = new TypeToken<List<Language>>() {}.getType();
        Digest out = new Digest();
        for (Map.Entry<Kind, List<Language>> shelf : shelves.entrySet()) {
            List<Language> restored = gson.fromJson(gson.toJsonTree(shelf.getValue(), listType), listType);
            gson.toJson(restored, listType, out);
            System.out.println(shelf.getKey() + ": " + restored.size() + ", from " + restored.get(0).code);
        }
        System.out.println(languages.size() + " languages, saved: " + out);
    }
}
