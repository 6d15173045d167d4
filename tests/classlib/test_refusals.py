"""Where the library has not got the JDK's answer, the result names the gap, even if the error is caught."""

import pytest

from oracle import compile_java, run_vm
from wkheap_vm import Config, open_program

REFUSED = {
    'TimeZone.getTimeZone("SystemV/EST5")': "the time zone SystemV/EST5",
    'String.format("%tZ", Calendar.getInstance(TimeZone.getTimeZone("Asia/Dubai")))': (
        "the short name of the time zone Asia/Dubai"
    ),
    'Calendar.getInstance(new Locale("th", "TH"))': "the calendar of the locale th_TH",
    "new GregorianCalendar(1582, 9, 1).roll(Calendar.DATE, 5)": (
        "Calendar.roll of a day, a week or a month in 1582"
    ),
    'Locale.forLanguageTag("sr-Latn-RS")': "the locale sr-Latn-RS",
    'String.format(Locale.FRANCE, "%tB", 0L)': "the names of days and months in the locale 'fr_FR'",
    'String.format(Locale.CANADA, "%tb", 0L)': "the names of days and months in the locale 'en_CA'",
    'String.format(Locale.UK, "%tZ", 0L)': "the names of zones in the locale 'en_GB'",
    'String.format("%a", 1.0)': "the format conversion %a",
    r'Pattern.compile("\\X")': r"\X in regular expressions",
    'Pattern.compile("a", Pattern.CANON_EQ)': "canonical equivalence in regular expressions",
}
NOTED = {
    'System.getenv("HOME")': "the environment variable HOME",
    'System.getProperty("user.home")': "the system property user.home",
    "new Object() { protected void finalize() {} }; System.gc()": "finalizers",
}
CASES = REFUSED | NOTED
SOURCE = "\n".join(
    [
        "import java.util.*; import java.util.regex.*;",
        "public class Asking { public static void main(String[] args) {",
        'System.getProperty("no.such.key"); TimeZone.getTimeZone("No/Such_Zone");',
        "try { switch (Integer.parseInt(args[0])) {",
        *(f"case {number}: {statement}; break;" for number, statement in enumerate(CASES)),
        "}} catch (UnsupportedOperationException e) { System.out.print(e.getMessage()); }}}",
    ]
)


@pytest.mark.parametrize(("number", "gap"), list(enumerate(CASES.values())))
def test_the_gap_is_named_without_a_jdk(number, gap, hide_the_jdk):
    program = open_program(compile_java({"Asking.java": SOURCE}), main_class="Asking", args=[str(number)])
    hide_the_jdk()
    run = run_vm(program, Config(memory="flat"))
    assert run.outcome.lacking == (gap,)
    said = run.stdout.partition("(Asking.java:")[0]
    assert said == (f"wkheap lacks {gap}, needed by Asking.main" if gap in REFUSED.values() else "")
