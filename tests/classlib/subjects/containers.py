"""Collections, their views and their iterators."""

from classlib.exercises import Subject

NO_NULLS = {"Object": "item()"}


def collection(name, type, *ways, arguments=(), **options):
    arguments = {"new/int": "between(-1, 40)", "new/float": "oneOf(0.75f, 2f, 0f)", **dict(arguments)}
    # What a sort leaves when it throws is not specified.
    arguments["sort/0"] = "Comparator.nullsFirst(order())"
    arguments.setdefault("equals/0", "oneOf(it, items(), new HashSet(items()), null)")
    return Subject(name, f"util/{type}", ways, arguments, **options)


def view(name, type, *ways, **options):
    options = {"state": "new Object[] {it, base}", "detail": "FAMILIES", "calls": 10, "steps": 12, **options}
    if type != "Collection":
        options["also"] = ("it.hashCode()", "it.equals(base)", "it.equals(it)", "it.equals(items())")
    return collection(name, type, *ways, own_methods=False, **options)


def walk(name, type, *ways, also=("((Collection) base).add(below(99))",), **options):
    """An iterator, whose collection now and then changes behind its back."""
    also = (*(f"below(6) == 0 && {change}" for change in also), "it.next()", "it.next()")
    options = {"state": "base", "calls": 40 * len(ways), "steps": 14, "skip": "forEach", **options}
    return Subject(name, f"util/{type}", ways, also=also, **options)


def small_keyed(name, type, **options):
    """A map whose keys are small boxes, which are shared and never collected."""
    small = "Unordered.small(pairs())"
    return collection(
        name,
        type,
        f"new {type.rpartition('/')[2]}({small})",
        arguments={
            "Object": "below(12)",
            "Map": small,
            "new/int": "between(1, 9)",
            "new/float": "1f",
            "replaceAll/0": "(a, b) -> hash(a) + hash(b)",
        },
        also=("it.keySet().remove(below(12))", "it.values().removeIf(a -> hash(a) == 2)"),
        **options,
    )


def filled(*names, source="items()"):
    return [f"on(new {name}({source}))" for name in names]


LISTS = filled("ArrayList", "LinkedList", "Vector")
MAPS = filled("HashMap", "LinkedHashMap", "Hashtable", "TreeMap", source="pairs()")
TREE = "on(new TreeMap(pairs()))"
RANGES = [".descendingMap()", ".subMap(2, coin(), 9, coin())", ".descendingMap().headMap(3, coin())"]
GROWING = ("it.put(bits(), 1)", "it.put(text(), 2)", "it.merge(below(99), 1, (a, b) -> 3)") * 3
DAYS = {"Class": "Day.class", "Enum": "Day.any()", "Object": "oneOf(Day.any(), Day.any(), null)"}

COLLECTIONS = [
    collection("ArrayList", "ArrayList", "new ArrayList(items())", "new ArrayList()"),
    collection("LinkedList", "LinkedList", "new LinkedList(items())"),
    collection(
        "Vector",
        "Vector",
        "new Vector(items())",
        "new Vector(2, 3)",
        arguments={"(setSize|ensure)/0": "between(-1, 12)"},
    ),
    collection(
        "Stack", "Stack", "new Stack()", also=("it.push(item())",) * 3, skip=r"(?!push|pop|peek|empty|search)"
    ),
    collection("ArrayDeque", "ArrayDeque", "new ArrayDeque(items())", "new ArrayDeque(1)"),
    collection(
        "PriorityQueue",
        "PriorityQueue",
        "new PriorityQueue(items())",
        "new PriorityQueue(order())",
        arguments={"PriorityQueue": "it"},
        also=("it.add(item())",) * 4,
        calls=20,
    ),
    collection("HashSet", "HashSet", "new HashSet(items())", "new HashSet(2)", calls=20),
    collection("LinkedHashSet", "LinkedHashSet", "new LinkedHashSet(items())"),
    collection("TreeSet", "TreeSet", "new TreeSet(items())", "new TreeSet(order())", arguments=NO_NULLS),
    collection(
        "HashMap",
        "HashMap",
        "new HashMap(pairs())",
        "new HashMap()",
        "new HashMap(1, 2f)",
        also=GROWING,
        steps=60,
        calls=20,
    ),
    collection(
        "LinkedHashMap",
        "LinkedHashMap",
        "new LinkedHashMap(pairs())",
        "new LinkedHashMap(4, 1f, true)",
        calls=20,
    ),
    collection(
        "Hashtable", "Hashtable", "new Hashtable(pairs())", "new Hashtable(1)", also=GROWING, steps=60
    ),
    collection(
        "TreeMap",
        "TreeMap",
        "new TreeMap(pairs())",
        "new TreeMap(order())",
        arguments=NO_NULLS,
        also=("it.put(below(99), 1)",) * 9,
        steps=50,
    ),
    collection(
        "EnumSet",
        "EnumSet",
        "EnumSet.allOf(Day.class)",
        arguments={
            **DAYS,
            "EnumSet": "it",
            "Collection": "Day.some()",
            "Enum[]": "Day.some().toArray(new Day[0])",
            "Object[]": "new Day[3]",
            "IntFunction": "n -> new Day[n]",
            "Predicate": "a -> a == Day.TUE",
        },
        skip="hashCode",
    ),
    collection(
        "EnumMap",
        "EnumMap",
        "new EnumMap(Day.class)",
        arguments={
            **DAYS,
            "EnumMap": "it",
            "Map": "Day.pairs()",
            "Function": "a -> 1",
            "BiFunction": "(a, b) -> b",
        },
        skip=r"hashCode|put\(Enum",
        also=("it.put(Day.any(), item())",) * 5,
    ),
    view("SubList", "List", *(f"{base}.subList(0, ((List) base).size() / 2)" for base in LISTS)),
    view("ArrayView", "List", "Arrays.asList(items().toArray())", skip="(add|remove|retain)All|removeIf"),
    view("KeySet", "Set", *(f"{base}.keySet()" for base in MAPS), arguments=NO_NULLS),
    view("Values", "Collection", *(f"{base}.values()" for base in MAPS), arguments=NO_NULLS),
    view(
        "EntrySet",
        "Set",
        *(f"{base}.entrySet()" for base in MAPS),
        arguments={"Object": "Map.entry(item(), below(5))", "Collection": "pairs().entrySet()"},
        skip=r"toArray\(\w|add",
    ),
    view("TreeRange", "NavigableMap", *(TREE + part for part in RANGES), arguments=NO_NULLS),
    view(
        "TreeRangeKeys",
        "NavigableSet",
        *(f"{TREE}{part}.navigableKeySet()" for part in RANGES),
        arguments=NO_NULLS,
    ),
    view(
        "ReadOnlyList",
        "List",
        *(f"Collections.unmodifiableList({base})" for base in LISTS),
        "List.copyOf(items())",
        arguments=NO_NULLS,
    ),
    view(
        "ReadOnlySet",
        "Set",
        "Collections.unmodifiableSet(new HashSet(items()))",
        "Set.of(item())",
        arguments=NO_NULLS,
    ),
    view(
        "ReadOnlyMap",
        "Map",
        "Collections.unmodifiableMap(pairs())",
        "Map.of(item(), item())",
        arguments=NO_NULLS,
    ),
    view("LockedList", "List", *(f"Collections.synchronizedList({base})" for base in LISTS[:2]), calls=6),
    view("LockedSet", "Set", "Collections.synchronizedSet(new HashSet(items()))", calls=4),
    view("LockedMap", "Map", "Collections.synchronizedMap(pairs())", calls=6),
    collection(
        "CopyOnWrite",
        "concurrent/CopyOnWriteArrayList",
        "new CopyOnWriteArrayList(items())",
        detail="FAMILIES",
        skip="subList",
    ),
    small_keyed("Concurrent", "concurrent/ConcurrentHashMap"),
    small_keyed("Weak", "WeakHashMap"),
    small_keyed(
        "Identity",
        "IdentityHashMap",
        skip=r"new\(Map|forEach|toString|hashCode|equals",
        state="Unordered.sorted(it)",
        result="Unordered.sorted({})",
    ),
    walk("ListIterator", "ListIterator", *(f"{base}.listIterator()" for base in LISTS)),
    walk(
        "Iterator",
        "Iterator",
        *(f"{base}.iterator()" for base in [*LISTS, *filled("HashSet", "TreeSet", "PriorityQueue")]),
    ),
    walk(
        "DequeIterator",
        "Iterator",
        *(f"{filled('ArrayDeque')[0]}.{way}()" for way in ("iterator", "descendingIterator")),
        also=(),
    ),
    walk(
        "MapIterator",
        "Iterator",
        *(f"{base}.entrySet().iterator()" for base in MAPS),
        also=("((Map) base).put(below(99), 1) == null",),
    ),
]
