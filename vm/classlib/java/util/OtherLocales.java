package java.util;

/** Locale inherits these fields, so that only a program that reads one pays for them. */
interface OtherLocales {
    Locale CHINESE = new Locale("zh");
    Locale FRENCH = new Locale("fr");
    Locale GERMAN = new Locale("de");
    Locale ITALIAN = new Locale("it");
    Locale JAPANESE = new Locale("ja");
    Locale KOREAN = new Locale("ko");
    Locale CANADA = new Locale("en", "CA");
    Locale CANADA_FRENCH = new Locale("fr", "CA");
    Locale FRANCE = new Locale("fr", "FR");
    Locale GERMANY = new Locale("de", "DE");
    Locale ITALY = new Locale("it", "IT");
    Locale JAPAN = new Locale("ja", "JP");
    Locale KOREA = new Locale("ko", "KR");
    Locale SIMPLIFIED_CHINESE = new Locale("zh", "CN");
    Locale TRADITIONAL_CHINESE = new Locale("zh", "TW");
    Locale CHINA = SIMPLIFIED_CHINESE;
    Locale PRC = SIMPLIFIED_CHINESE;
    Locale TAIWAN = TRADITIONAL_CHINESE;
}
