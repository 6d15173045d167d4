import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.*;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Indexes a few texts in memory with Lucene, changes and merges the index, and searches it. */
public class LuceneSearch {
    static final String[] TEXTS = {
        "The collector marks the living objects and compacts the heap",
        "Compressed pages are decompressed when a program reads them",
        "A small heap is collected often, and a large heap seldom",
        "Dictionaries of recent words compress pointers well",
        "The interpreter reads bytecodes and allocates objects",
        "Zero pages need no memory at all",
    };

    static Document document(int id, String text) {
        Document document = new Document();
        document.add(new StringField("id", "d" + id, Field.Store.YES));
        document.add(new TextField("body", text, Field.Store.YES));
        document.add(new IntPoint("year", 2000 + id));
        document.add(new NumericDocValuesField("length", text.length()));
        return document;
    }

    static void show(IndexSearcher searcher, Object title, TopDocs found) throws Exception {
        System.out.println(title + ": " + found.totalHits);
        for (ScoreDoc hit : found.scoreDocs) {
            Document document = searcher.doc(hit.doc);
            System.out.printf("  %s %.4f %s%n", document.get("id"), hit.score, document.get("body"));
        }
    }

    public static void main(String[] args) throws Exception {
        try (Analyzer analyzer = new EnglishAnalyzer(); Directory directory = new ByteBuffersDirectory()) {
            try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
                for (int i = 0; i < TEXTS.length; i++) writer.addDocument(document(i, TEXTS[i]));
                writer.commit();
                writer.updateDocument(new Term("id", "d5"), document(5, "Zero pages compress to nothing"));
                writer.deleteDocuments(new Term("id", "d4"));
                writer.forceMerge(1);
            }
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                System.out.println(reader.numDocs() + " documents in " + reader.leaves().size() + " segment");
                IndexSearcher searcher = new IndexSearcher(reader);
                QueryParser parser = new QueryParser("body", analyzer);
                for (String text : new String[] {"heap", "compress -zero", "\"small heap\"", "coll*", "poimter~1"}) {
                    Query query = parser.parse(text);
                    show(searcher, query, searcher.search(query, 3));
                }
                Query years = IntPoint.newRangeQuery("year", 2001, 2003);
                show(searcher, years,
                        searcher.search(years, 3, new Sort(new SortField("length", SortField.Type.LONG))));
                Query heap = parser.parse("heap");
                System.out.print(searcher.explain(heap, searcher.search(heap, 1).scoreDocs[0].doc));
            }
        }
    }
}
